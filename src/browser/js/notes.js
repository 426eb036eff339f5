// Shows the notes that `index.html` has words for.

/** A wait that is over sooner than this shows no bar. */
const BAR_DELAY_MS = 300;

/** The script runs in the head, so that the first download starts before the body has come. */
export const pageParsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

/**
 * @param {string} id
 * @returns {Promise<HTMLElement>}
 */
async function element(id) {
  await pageParsed;
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** @type {(id: string, isShown: boolean) => Promise<void>} */
export async function toggleNote(id, isShown) {
  const note = await element(id);
  note.toggleAttribute("hidden", !isShown);
  const close = note.querySelector("button");
  if (close) close.onclick = () => toggleNote(id, false);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let barTimer;

/** @param {{ share: number, isFailing: boolean } | undefined} wait what the screen on show waits for */
export async function showWait(wait) {
  const bar = await element("download");
  toggleNote("no-connection", wait?.isFailing ?? false);
  if (wait) {
    bar.setAttribute("value", String(wait.share));
    barTimer ??= setTimeout(() => bar.removeAttribute("hidden"), BAR_DELAY_MS);
  } else {
    clearTimeout(barTimer);
    barTimer = undefined;
    bar.toggleAttribute("hidden", true);
  }
}

/** Offers the page's address to open in another browser. It never holds a typed puzzle. */
export async function offerLink() {
  const link = /** @type {HTMLInputElement} */ (await element("embedded-link"));
  link.value = location.href;
  link.onfocus = () => link.select();
  toggleNote("embedded", true);
}

/** @param {unknown} details */
export function crash(details) {
  console.error(details);
  toggleNote("crash", true);
}

/** @param {unknown} error */
function onError(error) {
  if (error instanceof WebAssembly.RuntimeError) toggleNote("crash", true);
}

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));
