// Downloads and compiles the modules, one at a time, so that what the user waits for has the whole
// line. A download that fails or stalls is tried again until it comes.

import { XzReadableStream } from "xz-decompress";
import { showWait } from "./notes.js";

/** @typedef {{ code: WebAssembly.Module, script: string }} Module */
/** @typedef {{ name: string, screen: string }} Wait a screen cannot go on without a module */

/** How long a download may bring no byte. Ticks, not a clock: a sleeping tab has none. */
const STALL_SECONDS = 10;
const LONGEST_REST_SECONDS = 30;
/** From this share on, the next request may set off, so that the line is not idle while it travels. */
const NEARLY_DONE = 0.9;

class Download {
  isAskedFor = false;
  /** Bytes of the try under way. */
  received = 0;
  failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} set between a failure and the next try */
  rest;
  /** @type {(() => void) | undefined} set while a try is under way; ends it, without a failure */
  giveWay;
  /** @type {(module: Module) => void} */
  resolve = () => {};

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    /** @type {Promise<Module>} */
    this.done = new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  get share() {
    return this.received / BUILD.modules[this.name].bytes;
  }

  get isAwaited() {
    return [...waits].some(({ name, screen }) => name === this.name && screen === shownScreen);
  }

  get urgency() {
    return Number(this.isAskedFor) + Number(this.isAwaited);
  }

  wake() {
    clearTimeout(this.rest);
    this.rest = undefined;
  }
}

/** @type {Map<string, Module>} */
export const loaded = new Map();
/** @type {Map<string, Download>} in the order of asking */
const pending = new Map();
/** @type {Set<Wait>} */
const waits = new Set();
let shownScreen = "";

/**
 * Fetches a module once nothing else is asked for.
 * @param {string} name
 * @returns {Promise<Module>}
 */
export function prefetch(name) {
  const module = loaded.get(name);
  if (module) return Promise.resolve(module);
  const download = pending.get(name) ?? new Download(name);
  pending.set(name, download);
  queueMicrotask(next);
  return download.done;
}

/**
 * Fetches a module that will soon be needed.
 * @param {string} name
 * @returns {Promise<Module>}
 */
export function load(name) {
  const done = prefetch(name);
  const download = pending.get(name);
  if (download) {
    download.isAskedFor = true;
    download.wake();
  }
  return done;
}

/**
 * Fetches a module ahead of all others, and shows its progress, while the wait's screen is on show.
 * @param {Wait} wait
 * @returns {Promise<Module>}
 */
export function waitFor(wait) {
  waits.add(wait);
  return load(wait.name).finally(() => waits.delete(wait));
}

/** @param {Wait} wait */
export function stopWaiting(wait) {
  if (waits.delete(wait)) next();
}

/** @param {string} screen */
export function setShownScreen(screen) {
  shownScreen = screen;
  next();
}

/** Starts the most urgent download, for which a less urgent one gives way. */
function next() {
  const underWay = [...pending.values()].filter(({ giveWay }) => giveWay);
  const ready = [...pending.values()].filter(({ giveWay, rest }) => !giveWay && !rest);
  const [first] = ready.sort((a, b) => b.urgency - a.urgency);
  if (first) {
    const inTheWay = underWay.find(({ share }) => share < NEARLY_DONE || !first.isAskedFor);
    if (!inTheWay) attempt(first);
    else if (first.urgency > inTheWay.urgency) inTheWay.giveWay?.();
  }
  report();
}

function report() {
  const awaited = [...pending.values()].filter(({ isAwaited }) => isAwaited);
  const download = awaited.find(({ giveWay }) => giveWay) ?? awaited[0];
  showWait(
    download && {
      share: download.share,
      isFailing: download.failures > 0 && download.received === 0,
    },
  );
}

/** @param {Download} download */
async function attempt(download) {
  const controller = new AbortController();
  let hasGivenWay = false;
  download.giveWay = () => {
    hasGivenWay = true;
    controller.abort();
  };
  // A slow line gets more patience after a failure.
  const patience = download.failures > 0 ? 2 * STALL_SECONDS : STALL_SECONDS;
  let silence = 0;
  const watch = setInterval(() => ++silence >= patience && controller.abort(), 1000);
  // The browser's cache may hold the very bytes that failed.
  const cache = download.failures > 0 ? "reload" : "default";
  try {
    const module = await fetchModule(download.name, { signal: controller.signal, cache }, (bytes) => {
      silence = 0;
      download.received += bytes;
      next();
    });
    loaded.set(download.name, module);
    pending.delete(download.name);
    download.resolve(module);
  } catch (error) {
    controller.abort();
    download.received = 0;
    if (!hasGivenWay) restAfter(error, download);
  }
  clearInterval(watch);
  download.giveWay = undefined;
  next();
}

/** @type {(error: unknown, download: Download) => void} */
function restAfter(error, download) {
  console.warn(`The module ${download.name} did not come:`, error);
  const seconds = Math.min(2 ** download.failures++, LONGEST_REST_SECONDS);
  download.rest = setTimeout(() => {
    download.wake();
    next();
  }, seconds * 1000);
}

/**
 * @param {string} name
 * @param {{ signal: AbortSignal, cache: RequestCache }} options
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Module>}
 */
async function fetchModule(name, options, onBytes) {
  /** @type {(url: string) => Promise<ReadableStream<Uint8Array>>} */
  const bytesAt = async (url) => {
    const response = await fetch(url, options);
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    return response.body;
  };
  /** @type {(bytes: ReadableStream<Uint8Array>, type: string) => Response} */
  const counted = (bytes, type) => {
    const counter = new TransformStream({
      transform(chunk, stream) {
        onBytes(chunk.length);
        stream.enqueue(chunk);
        return nextTask();
      },
    });
    // One stream is unpacked at a time, so one that nobody reads any more must be cancelled.
    const body = bytes.pipeThrough(counter, { signal: options.signal });
    // Plain servers send the wrong media type, which would stop it from compiling as it arrives.
    return new Response(body, { headers: { "Content-Type": type } });
  };
  const files = BUILD.modules[name];
  // Packed, it is a fifth smaller than with gzip. The offline copy has it unpacked.
  const wasm =
    files.packed && !navigator.serviceWorker?.controller
      ? bytesAt(files.packed).then((bytes) => new XzReadableStream(bytes))
      : bytesAt(files.wasm);
  const [code, script] = await Promise.all([
    WebAssembly.compileStreaming(wasm.then((bytes) => counted(bytes, "application/wasm"))),
    bytesAt(files.script).then((bytes) => counted(bytes, "text/javascript").text()),
  ]);
  return { code, script };
}

/**
 * Lets the page answer the user between two chunks. A timer would be slowed in a hidden tab.
 * @returns {Promise<void>}
 */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((done) => {
    port1.onmessage = () => done(port1.close());
  });
}

addEventListener("online", () => {
  for (const download of pending.values()) download.wake();
  next();
});
