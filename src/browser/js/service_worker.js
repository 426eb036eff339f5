// The service worker. It keeps the files of its release, and of those that open pages still run.
//
// A new release takes over only once all of it is stored. An open page goes on undisturbed, and the
// next visit gets the new release.

import { XzReadableStream } from "xz-decompress";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Two copies of the page may share an origin.
const PREFIX = `waraqa ${scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * @param {string} name
 * @param {RequestInit} options
 * @returns {Promise<Blob>} a copy, since a browser will not open a page from a response that was redirected
 */
async function download(name, options) {
  const response = await fetch(scope + name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.blob();
}

/**
 * A module is kept unpacked, so that later visits need not wait for that.
 * @param {OfflineFile} file
 * @returns {Promise<[string, Blob]>}
 */
async function downloadFile({ name, integrity, unpackedAs }) {
  const again = () => download(name, { integrity, cache: "reload" });
  const file = await download(name, { integrity, cache: "force-cache" }).catch(again);
  if (!unpackedAs) return [name, file];
  return [unpackedAs, await new Response(new XzReadableStream(file.stream())).blob()];
}

/**
 * Some hosts rewrite HTML, so the page is known by its release's name, not by a hash.
 * @param {string} name
 * @param {RequestCache} cache
 * @returns {Promise<[string, Blob]>}
 */
async function downloadPage(name, cache) {
  const page = await download(name, { cache });
  if (!(await page.text()).includes(RELEASE)) throw new Error("another release's page");
  return ["index.html", page];
}

/** Takes what the visit has just loaded from the browser's own cache, if it is of this release. */
async function store() {
  const page = await downloadPage("", "force-cache").catch(() => downloadPage("index.html", "reload"));
  const files = [page];
  for (const file of FILES) files.push(await downloadFile(file));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, file]) => cache.put(scope + name, new Response(file))));
}

/**
 * A page has named its release, and is told this one. If they are the same, the cache is looked
 * after: the browser may have emptied it since the last visit.
 * @param {ExtendableMessageEvent} event
 */
async function greet({ source, data }) {
  source?.postMessage(RELEASE);
  if (data !== RELEASE) return;
  await tidy();
  const stored = await (await caches.open(CACHE)).keys();
  if (stored.length <= FILES.length) await store();
}

/** Drops the earlier releases, unless a page is open that might still ask for one of their modules. */
async function tidy() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Those after this one belong to a release that is being installed.
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname === scope ? `${scope}index.html` : origin + pathname;
  const own = await caches.match(url, { cacheName: CACHE });
  // A module's name changes with its content, so any release's copy is the right one.
  return own ?? (/\.(wasm|js)$/.test(url) ? await caches.match(url) : undefined) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(greet(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event.request));
  }
});
