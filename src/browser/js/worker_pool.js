// The workers. Each serves one module. One that fails or falls silent is replaced, and its job alone
// is rejected, so that nobody waits for ever. A job starts only once its module has come.

import { load, loaded, stopWaiting, waitFor } from "./downloads.js";
import { WorkerHandle } from "./worker_handle.js";

/**
 * @typedef {object} Job
 * @property {string} name its module
 * @property {string} screen
 * @property {Errand} request
 * @property {string} group jobs that are cancelled together
 * @property {(reply: Uint8Array) => void} resolve
 * @property {() => void} reject
 * @property {() => void} [abandon] set while it is under way; stops its worker
 */

/** No job comes near this, even on a slow phone. Ticks, not a clock: a sleeping tab has none. */
const PATIENCE_SECONDS = 20;
/** A cancelled job gets this long to finish, which is cheaper than a new worker. */
const GRACE_MS = 30;
/** A module's memory never shrinks, so an idle worker is ended after this long. */
const IDLE_MS = 30_000;
const SIZE = Math.min(navigator.hardwareConcurrency || 2, 4);

/** @type {Set<Job>} */
const waiting = new Set();
/** @type {Set<Job>} */
const running = new Set();
/** @type {Set<WorkerHandle>} */
const idle = new Set();
let onIdle = () => {};

/**
 * @param {string} name a module
 * @param {Errand} request
 * @param {string} group the name of the screen that asks, a space, and the request's id
 * @returns {Promise<Uint8Array>}
 */
export function run(name, request, group) {
  return new Promise((resolve, reject) => {
    const [screen] = group.split(" ");
    // Rust lends its bytes only for the call.
    const own = request instanceof Uint8Array ? request.slice() : request;
    const job = { name, screen, request: own, group, resolve, reject };
    waiting.add(job);
    if (loaded.has(name)) dispatch();
    else waitFor(job).then(dispatch);
  });
}

/** @param {string} group */
export function cancel(group) {
  for (const job of [...waiting, ...running].filter((job) => job.group === group)) {
    waiting.delete(job);
    stopWaiting(job);
    job.resolve = () => {};
    job.reject = () => {};
    setTimeout(() => job.abandon?.(), GRACE_MS);
  }
}

/**
 * Starts workers ahead of their first jobs. If that fails, the first job tries again and reports it.
 * @param {string} name a module
 * @param {number} count
 */
export function warm(name, count) {
  load(name)
    .then((module) => {
      const present = [...idle, ...running].filter((other) => other.name === name).length;
      for (let i = present; i < Math.min(count, SIZE); i++) rest(new WorkerHandle(name, module));
    })
    .catch(console.warn);
}

/** @returns {Promise<void>} once no job is left */
export function whenIdle() {
  return new Promise((resolve) => {
    onIdle = resolve;
    dispatch();
  });
}

/** A group with nothing under way goes at once, so a hint never waits behind a long sheet. */
function dispatch() {
  for (const job of waiting) {
    const isFresh = ![...running].some(({ group }) => group === job.group);
    const module = loaded.get(job.name);
    if (module && (isFresh || running.size < SIZE)) start(job, module);
  }
  if (waiting.size + running.size === 0) onIdle();
}

/** @type {(job: Job, module: import("./downloads.js").Module) => Promise<void>} */
async function start(job, module) {
  waiting.delete(job);
  running.add(job);
  try {
    const handle = [...idle].find(({ name }) => name === job.name) ?? new WorkerHandle(job.name, module);
    const reply = await attempt(job, handle);
    job.resolve(reply);
  } catch {
    job.reject();
  }
  running.delete(job);
  dispatch();
}

/** @type {(job: Job, handle: WorkerHandle) => Promise<Uint8Array>} */
function attempt(job, handle) {
  idle.delete(handle);
  clearTimeout(handle.idleTimer);
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const watch = setInterval(() => ++seconds >= PATIENCE_SECONDS && settle(null), 1000);
    /** @param {Uint8Array | null} reply */
    const settle = (reply) => {
      clearInterval(watch);
      job.abandon = undefined;
      if (reply) {
        rest(handle);
        resolve(reply);
      } else {
        end(handle);
        reject();
      }
    };
    job.abandon = () => settle(null);
    handle.onReply = settle;
    handle.worker.postMessage(job.request);
  });
}

/** @param {WorkerHandle} handle */
function rest(handle) {
  idle.add(handle);
  handle.onReply = () => end(handle);
  handle.idleTimer = setTimeout(() => end(handle), IDLE_MS);
}

/** @param {WorkerHandle} handle */
function end(handle) {
  idle.delete(handle);
  handle.worker.terminate();
}
