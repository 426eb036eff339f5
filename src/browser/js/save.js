// The ways out of the page: its printer, its downloads and the system's share sheet.

import { loadFontsPatiently } from "./fonts.js";
import { offerLink } from "./notes.js";

const DOWNLOAD_PATIENCE_MS = 60_000;

/** How the browsers inside apps name themselves. */
const APPS =
  /; wv\)|FBAN|FBAV|FB_IAB|MetaIAB|Instagram|Snapchat|musical_ly|\bLine\/|MicroMessenger|WA4A\/|WAiOS\/|\bGSA\//;
/** Telegram's has an ordinary name, but adds one of these to the window. */
const TELEGRAM = ["TelegramWebview", "TelegramWebviewProxy", "TelegramWebviewProxyProto"];

/** Inside an app, printing and downloads may fail without a word. */
function isInApp() {
  const { userAgent } = navigator;
  // A page on the home screen lacks Safari's name too.
  const isAppleView =
    /iPhone|iPad|iPod/.test(userAgent) && !userAgent.includes("Safari/") && !navigator.standalone;
  return APPS.test(userAgent) || isAppleView || TELEGRAM.some((name) => name in window);
}

/** A desktop's share dialog offers no way to save, and on Windows it reports success at once. */
function isHandheld() {
  return matchMedia("(pointer: coarse)").matches && !navigator.userAgent.includes("Windows");
}

/** WebKit ignores the sizes of `@page` before Safari 18.2, and `landscape` always. Chromium bears its name too. */
export function canChoosePaper() {
  return !navigator.userAgent.includes("AppleWebKit/") || navigator.userAgent.includes("Chrome/");
}

export async function print() {
  if (isInApp()) offerLink();
  await loadFontsPatiently();
  window.print();
}

/** @type {(bytes: Uint8Array<ArrayBuffer>) => Blob} */
export const blobOf = (bytes) => new Blob([bytes]);

/** @type {(name: string, type: string, pieces: Blob[]) => void} */
export function save(name, type, pieces) {
  if (isInApp()) offerLink();
  const href = URL.createObjectURL(new Blob(pieces, { type }));
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * Tells whether the file was shared, or nothing where it is to be downloaded.
 * @type {(name: string, type: string, pieces: Blob[]) => Promise<boolean | undefined>}
 */
export async function share(name, type, pieces) {
  const files = [new File(pieces, name, { type })];
  if (!isHandheld() || !navigator.canShare?.({ files })) return undefined;
  // Without a recent press the sheet will not open, and the page asks for another.
  if (navigator.userActivation?.isActive === false) return false;
  return navigator.share({ files }).then(
    () => true,
    () => false,
  );
}
