// What a worker of the `photo` module does with a picture's file, or with pixels from the window.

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
 * @param {Bindings} bindings
 * @param {Blob | Pixels} source
 * @returns {Promise<Uint8Array | undefined>} no bytes if the file cannot be decoded here
 */
async function take(bindings, source) {
  const pixels = source instanceof Blob ? await decode(source).catch(() => undefined) : source;
  return pixels ? bindings.prepare(pixels.width, pixels.height, pixels.data) : new Uint8Array();
}

Object.assign(self.waraqaModule, { take });
