// Starts the page, and gives `src/browser/host.rs` what it imports.

/** The rest is fetched this long after the start, so that it does not compete with the first screen. */
const REST_DELAY_MS = 1500;

/** @returns {string | undefined} */
function publicAddress() {
  const served = /^https?:$/.test(location.protocol);
  return BUILD.address || (served ? location.origin + location.pathname : undefined);
}

/**
 * Takes every module in hand, so that an open page outlives its release on the server, and then has
 * the offline copy stored.
 */
async function loadTheRest() {
  loadFonts();
  await Promise.allSettled(Object.keys(MODULES).map(loadModule));
  const { serviceWorker } = navigator;
  if (!BUILD.offline || !serviceWorker) return;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  // The service worker answers with its release, and refills its cache if the browser has emptied it.
  const greet = () => serviceWorker.controller?.postMessage(release);
  serviceWorker.addEventListener("controllerchange", greet);
  serviceWorker.onmessage = ({ data }) => {
    document.getElementById("update")?.toggleAttribute("hidden", data === release);
  };
  greet();
  await serviceWorker.register(BUILD.offline).catch(console.warn);
}

async function startPage() {
  const { isSupported, first, downloads } = window.waraqaStart;
  if (!isSupported) return;
  const pool = new Pool();
  const waraqaHost = {
    /** @type {Pool["run"]} */
    run: (module, request, group) =>
      pool.run(module, request instanceof Uint8Array ? request.slice() : request, group),
    /** @type {Pool["warm"]} */
    warm: (module, count) => pool.warm(module, count),
    /** @type {Pool["cancel"]} */
    cancel: (group) => pool.cancel(group),
    site: publicAddress,
    /** @param {string} details */
    crash: (details) => {
      console.error(details);
      showFault("crash");
    },
    ...postOffice,
    ...view,
    ...inlet,
    ...outlet,
  };
  Object.assign(globalThis, { waraqaHost });
  if (first === "tutor") pool.warm("tutor", 1);
  if ("engine" in downloads) pool.warm("engine", 1);
  if ("maker" in downloads) pool.warm("maker", 2);
  // What is stored for offline use costs no time.
  if (navigator.serviceWorker?.controller) loadFonts();
  else loadFontsAfterFirstScreen();
  const bindings = await awaited(instantiate(first), "no-download");
  if (!bindings) return;
  document.getElementById("static-help")?.remove();
  bindings.shell();
  setTimeout(loadTheRest, REST_DELAY_MS);
}

startPage().catch((error) => {
  console.error(error);
  showFault("crash");
});
