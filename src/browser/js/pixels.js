// A decoded picture as pixels, in a worker or in the window.

/**
 * Four times `MOST_PIXELS` of `src/photo/`, which shrinks the rest of the way. Halving is all that
 * is asked of the browser: at any other ratio its sampling may step over a thin line.
 */
const MOST_UNHALVED = 8_000_000;
/** Rows that are drawn at a time, since a phone allows no large canvas. */
const BAND = 512;

/**
 * @param {CanvasImageSource} picture
 * @param {{ width: number, height: number }} size
 * @param {() => OffscreenCanvas | HTMLCanvasElement} newCanvas
 * @returns {Pixels}
 */
export function pixelsOf(picture, size, newCanvas) {
  let factor = 1;
  while ((size.width * size.height) / factor ** 2 > MOST_UNHALVED) factor *= 2;
  const [width, height] = [size.width, size.height].map((side) => Math.max(Math.floor(side / factor), 1));
  // Each is half as large as the one before, and the last is to the scale of the result.
  const stages = [];
  for (let scale = Math.max(factor / 2, 1); scale >= 1; scale /= 2) {
    const canvas = Object.assign(newCanvas(), { width: width * scale, height: (BAND / factor) * scale });
    const context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    context.globalCompositeOperation = "copy";
    stages.push(context);
  }
  const [first, last] = [stages[0], stages[stages.length - 1]];
  const step = Math.min(factor, 2);
  const data = new Uint8Array(width * height * 4);
  for (let top = 0; top < height; top += BAND / factor) {
    first.drawImage(picture, 0, (-top * factor) / step, size.width / step, size.height / step);
    stages.reduce((from, to) => {
      to.drawImage(from.canvas, 0, 0, to.canvas.width, to.canvas.height);
      return to;
    });
    data.set(last.getImageData(0, 0, width, Math.min(BAND / factor, height - top)).data, top * width * 4);
  }
  return { width, height, data };
}
