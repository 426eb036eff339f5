// The page's WebAssembly modules. Each is a program in `src/bin/`.

/**
 * In the order in which they are fetched ahead of use. The first is where an empty link leads.
 * `firstWorker` is the module that a link to a screen will need next.
 * @type {Record<string, { kind: keyof typeof KINDS, firstWorker?: string }>}
 */
export const MODULES = {
  make: { kind: "screen", firstWorker: "generator" },
  generator: { kind: "fastWorker" },
  solve: { kind: "screen", firstWorker: "engine" },
  engine: { kind: "fastWorker" },
  pdf: { kind: "smallWorker" },
  tutor: { kind: "smallWorker" },
  reader: { kind: "smallWorker" },
  files: { kind: "smallWorker" },
  learn: { kind: "screen" },
  course: { kind: "smallWorker" },
  photo: { kind: "fastWorker" },
};

/** The last two flags keep like functions together, so that they compress better. */
const SMALL = ["-Oz", "--skip-pass=merge-similar-functions", "--reorder-functions-by-name"];

/** Cargo's profile for a quick build and for a release, and a release's flags for wasm-opt. */
export const KINDS = {
  screen: { debug: "quick", release: "small", wasmOpt: SMALL },
  smallWorker: { debug: "quick-worker", release: "small", wasmOpt: SMALL },
  fastWorker: { debug: "quick-worker", release: "release", wasmOpt: ["-O3"] },
};
