// What `src/browser/pictures.rs` imports.

import { pixelsOf } from "./pixels.js";
import { run } from "./worker_pool.js";

/** A drawing has no pixels of its own, so it is given this many along its longer side. */
const DRAWING_SIDE = 1600;

/**
 * The window knows more formats than a worker does, and a picture's size before it decodes it.
 * @template T
 * @param {Blob} file
 * @param {(image: HTMLImageElement, size: { width: number, height: number }) => T} use
 * @returns {Promise<T | undefined>} nothing if the browser cannot show the file
 */
function withImage(file, use) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }))
    .then(() => {
      const sides = [image.naturalWidth || 1, image.naturalHeight || 1];
      const scale = file.type === "image/svg+xml" ? DRAWING_SIDE / Math.max(...sides) : 1;
      const [width, height] = sides.map((side) => Math.ceil(side * scale));
      return use(image, { width, height });
    })
    .catch(() => undefined)
    .finally(() => URL.revokeObjectURL(image.src));
}

/** @param {Blob} file */
export const measure = (file) => withImage(file, (_, { width, height }) => Uint32Array.of(width, height));

/**
 * @param {Blob} file
 * @param {string} group
 * @returns {Promise<Uint8Array>} an encoded `Picture`, or no bytes if the browser cannot decode it
 */
export async function decode(file, group) {
  const reply = await run("photo", file, group);
  if (reply.length > 0) return reply;
  const newCanvas = () => document.createElement("canvas");
  const pixels = await withImage(file, (image, size) => pixelsOf(image, size, newCanvas));
  return pixels ? run("photo", pixels, group) : reply;
}

/**
 * A canvas is scaled by sampling, which breaks thin lines, so this averages down to near its size.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number, greys: Uint8Array) => void}
 */
export function paint(canvas, width, height, greys) {
  const fit = Math.floor(width / (canvas.clientWidth * devicePixelRatio));
  const step = Math.max(Math.min(fit, width, height, 8), 1);
  const image = new ImageData(Math.floor(width / step), Math.floor(height / step));
  const [pixels, across] = [new Uint32Array(image.data.buffer), image.width];
  for (let i = 0; i < pixels.length; i++) {
    const corner = (Math.floor(i / across) * width + (i % across)) * step;
    let sum = 0;
    for (let y = 0; y < step; y++) for (let x = 0; x < step; x++) sum += greys[corner + y * width + x];
    pixels[i] = 0xff000000 | (Math.round(sum / (step * step)) * 0x010101);
  }
  Object.assign(canvas, { width: across, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
}

/** @type {(element: Element, event: MouseEvent) => Float32Array} */
export function placeIn(element, { clientX, clientY }) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return Float32Array.of((clientX - x) / width, (clientY - y) / height);
}
