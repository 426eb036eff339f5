// The page's side of the offline copy, which `service_worker.js` keeps.

import { prefetch } from "./downloads.js";
import { toggleNote } from "./notes.js";

/** How often an open page looks for a new release, besides whenever it comes back into sight. */
const CHECK_MS = 3_600_000;
/** How soon a copy that could not be stored is first tried again. Each pause is twice the last. */
const FIRST_RETRY_MS = 5000;

/** Takes every module in hand, so that an open page outlives its release on the server. */
export async function keepOfflineCopy() {
  const allLoaded = Promise.all(Object.keys(BUILD.modules).map(prefetch));
  const { serviceWorker } = navigator;
  if (!BUILD.serviceWorker || !serviceWorker) return;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  // The service worker answers with its release, and refills its cache if the browser has emptied it.
  const greet = () => serviceWorker.controller?.postMessage(release);
  serviceWorker.addEventListener("controllerchange", greet);
  let newest = release;
  serviceWorker.onmessage = ({ data }) => {
    if (data !== newest) toggleNote("update", data !== release);
    newest = data;
  };
  // The first copy is made of what the page has downloaded, so it must not compete with that.
  if (!serviceWorker.controller) await allLoaded;
  for (let retry = FIRST_RETRY_MS; ; retry = Math.min(retry * 2, CHECK_MS)) {
    greet();
    await serviceWorker
      .register(BUILD.serviceWorker)
      .then((registration) => registration?.update())
      .catch(console.warn);
    await pause(serviceWorker.controller ? CHECK_MS : retry);
  }
}

/**
 * Ends early when the line or the user comes back.
 * @param {number} ms
 */
async function pause(ms) {
  const over = new AbortController();
  const { signal } = over;
  await new Promise((done) => {
    setTimeout(done, ms);
    addEventListener("online", done, { signal });
    document.addEventListener("visibilitychange", (event) => document.hidden || done(event), { signal });
  });
  over.abort();
}
