// All that a worker runs; it is bundled once with each module's bindings. It gets its compiled
// module, and then one request at a time. `null` answers one that failed.

import * as exported from "bindings";
import { pixelsOf } from "./pixels.js";

/** A copy, since only the `photo` module has `prepare`. */
const bindings = { ...exported };
/** @type {Promise<unknown> | undefined} */
let started;

/**
 * @param {Blob} file
 * @returns {Promise<Pixels>}
 */
async function decode(file) {
  const bitmap = await createImageBitmap(file);
  try {
    return pixelsOf(bitmap, bitmap, () => new OffscreenCanvas(1, 1));
  } finally {
    bitmap.close();
  }
}

/**
 * @param {Errand} errand
 * @returns {Promise<Uint8Array | undefined>} no bytes for a file that cannot be decoded here
 */
async function answer(errand) {
  await started;
  if (errand instanceof Uint8Array) return bindings.answer(errand);
  const pixels = errand instanceof Blob ? await decode(errand).catch(() => undefined) : errand;
  return pixels ? bindings.prepare(pixels.width, pixels.height, pixels.data) : new Uint8Array();
}

self.onmessage = async ({ data }) => {
  if (started) self.postMessage((await answer(data).catch(console.error)) ?? null);
  else started = bindings.default({ module_or_path: data });
};
