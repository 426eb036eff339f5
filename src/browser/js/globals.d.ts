/** What scripts/site/assemble.js knows of one build. */
declare const BUILD: {
  /** The public address given at build time, or "". */
  address: string;
  /** Whether the pages without scripts are beside it. */
  hasPages: boolean;
  /** The service worker's address, or "" in the single file. */
  serviceWorker: string;
  /** Where each weight of the typeface is. */
  fonts: { normal: string; bold: string };
  /** In the order in which they are fetched ahead. */
  modules: Record<string, ModuleFiles>;
  /** The first is where an empty link leads. */
  screens: string[];
  /** The parameters that lead to another screen, the strongest first. */
  routes: [param: string, screen: string][];
};

/** `packed` is `wasm` in the xz format, which a release has too. `bytes` counts `wasm` and `script`. */
type ModuleFiles = { wasm: string; packed?: string; script: string; bytes: number; firstWorker?: string };

/** For the service worker: a file to download, with its hash. A packed module is kept as its `wasm`. */
type OfflineFile = { name: string; integrity: string; unpackedAs?: string };

/** For the service worker: the files of one release, and the release's name. */
declare const FILES: OfflineFile[];
declare const RELEASE: string;

type Init = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

/** wasm-bindgen's bindings to a screen's module. */
type ScreenBindings = { default: Init; shell(): void; mount(): void };

/** wasm-bindgen's bindings to a worker's module. */
declare module "bindings" {
  const init: Init;
  export default init;
  export function answer(request: Uint8Array): Uint8Array | undefined;
  export function prepare(width: number, height: number, rgba: Uint8Array): Uint8Array | undefined;
}

/** Red, green, blue and alpha, row by row. */
type Pixels = { width: number; height: number; data: Uint8Array };

/** What a worker is sent: an encoded request, or a picture to prepare. */
type Errand = Uint8Array | Blob | Pixels;

interface Window {
  waraqaHost: { run(module: string, request: Errand, group: string): Promise<Uint8Array> };
  /** Set by the script of the screen that was loaded last. */
  waraqaScreen: ScreenBindings;
  /** The Navigation API, where the browser has it. */
  navigation?: EventTarget;
}

interface Navigator {
  /** On iOS, whether the page was opened from the home screen. */
  standalone?: boolean;
}
