// The ways out of the page: its printer, its downloads and the system's share sheet.

/** How long printing waits for a font that has stalled. */
const FONT_PATIENCE_MS = 3000;
const DOWNLOAD_PATIENCE_MS = 60_000;

/** The browsers inside apps, where printing and downloads may fail without a word. */
const EMBEDDED = /; wv\)|FBAN|FBAV|Instagram|Snapchat|musical_ly|\bLine\/|MicroMessenger/;

/** In an app's browser, offers the link to open elsewhere. */
function warnIfEmbedded() {
  const note = document.getElementById("embedded");
  const [link, close] = [note?.querySelector("input"), note?.querySelector("button")];
  if (!note || !link || !close || !EMBEDDED.test(navigator.userAgent)) return;
  link.value = location.href;
  link.onfocus = () => link.select();
  close.onclick = () => note.toggleAttribute("hidden", true);
  note.toggleAttribute("hidden", false);
}

// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
const outlet = {
  async print() {
    warnIfEmbedded();
    await Promise.race([loadFonts(), new Promise((done) => setTimeout(done, FONT_PATIENCE_MS))]);
    window.print();
  },

  /** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  save(name, type, bytes) {
    warnIfEmbedded();
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },

  /**
   * Tells whether the file was shared, or nothing where it cannot be.
   * @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => Promise<boolean | undefined>}
   */
  async share(name, type, bytes) {
    const files = [new File([bytes], name, { type })];
    if (!navigator.canShare?.({ files })) return undefined;
    // Without a recent press the sheet will not open, and the page asks for another.
    if (navigator.userActivation?.isActive === false) return false;
    return navigator.share({ files }).then(
      () => true,
      () => false,
    );
  },
};
