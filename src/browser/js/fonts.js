// The typeface. On a slow connection every byte of it would delay the first screen, so that is drawn
// in the system's own.

const PATIENCE_MS = 3000;

/** @type {Promise<unknown> | undefined} */
let fontsLoaded;

/** @returns {Promise<unknown>} settled once each weight has come, or failed */
export function loadFonts() {
  fontsLoaded ??= Promise.allSettled(
    Object.entries(BUILD.fonts).map(([weight, url]) => {
      const face = new FontFace("Vazirmatn", `url("${url}")`, { weight, display: "swap" });
      document.fonts.add(face);
      return face.load();
    }),
  );
  return fontsLoaded;
}

/** Gives up waiting for a font that has stalled. */
export function loadFontsPatiently() {
  return Promise.race([loadFonts(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
}
