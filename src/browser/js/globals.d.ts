/** What scripts/site/assemble.js knows of one build. */
declare const BUILD: {
  /** The public address given at build time, or "". */
  address: string;
  /** The offline script's address, or "" in the single file. */
  offline: string;
  /** Where each weight of the typeface is. */
  fonts: { normal: string; bold: string };
};

/** Where each WebAssembly module is. */
declare const MODULES: Record<string, string>;

/** The files of one release, each with its integrity hash, and the release's name. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;

/** wasm-bindgen's bindings to a module. A screen's module has `shell`, and a function named after the screen. */
type Bindings = ((options: { module_or_path: WebAssembly.Module }) => Promise<unknown>) & {
  answer(request: Uint8Array): Uint8Array | undefined;
  /** The `photo` module's alone. */
  prepare(width: number, height: number, rgba: Uint8Array): Uint8Array | undefined;
} & Record<"shell" | ScreenName, () => void>;

type ScreenName = "make" | "solve" | "learn";

/** Red, green, blue and alpha, row by row. */
type Pixels = { width: number; height: number; data: Uint8Array };

/** What a worker is sent: an encoded request, or a picture for its module's script to take. */
type Errand = Uint8Array | Blob | Pixels;

interface Window {
  waraqaHost: { run(module: string, request: Errand, group: string): Promise<Uint8Array> };
  /** Set by the script that a module carries. */
  waraqaModule: {
    load(): Bindings;
    take?(bindings: Bindings, source: Blob | Pixels): Promise<Uint8Array | undefined>;
  };
  /** What early.js found, and the downloads that it started. */
  waraqaStart: { isSupported: boolean; first: string; downloads: Record<string, Promise<Response>> };
  /** The Navigation API, where the browser has it. */
  navigation?: EventTarget;
}
