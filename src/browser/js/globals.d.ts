/** What scripts/site/assemble.js knows of one build. */
declare const BUILD: {
  /** The public address given at build time, or "". */
  address: string;
  /** The service worker's address, or "" in the single file. */
  hasPages: boolean;
  serviceWorker: string;
  /** Where each weight of the typeface is. */
  fonts: { normal: string; bold: string };
  /** Each module's two files and their size, in the order in which they are fetched ahead. */
  modules: Record<string, { wasm: string; script: string; bytes: number; firstWorker?: string }>;
  /** The first is where an empty link leads. */
  screens: string[];
  /** The parameters that lead to another screen, the strongest first. */
  routes: [param: string, screen: string][];
};

/** For the service worker: the files of one release, each with its integrity hash, and the release's name. */
declare const FILES: Record<string, string>;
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
