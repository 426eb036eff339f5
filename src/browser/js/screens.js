// Starts each screen from its module when it is first spoken to, and carries the messages between
// the screens and the shell.

import { load, setShownScreen, waitFor } from "./downloads.js";
import { crash, pageParsed, toggleNote } from "./notes.js";

/** @type {Map<string, Promise<ScreenBindings>>} */
const instances = new Map();
/** @type {Set<string>} the screens that have been spoken to */
const addressed = new Set();
/** @type {Map<string, (message: Uint8Array) => void>} */
const listeners = new Map();
/** @type {[string, Uint8Array][]} what has not been delivered, in order */
let mail = [];
let shownScreen = "";

/**
 * @param {string} screen
 * @returns {Promise<ScreenBindings>}
 */
function instanceOf(screen) {
  const instance = instances.get(screen) ?? instantiate(screen);
  instances.set(screen, instance);
  return instance;
}

/** @param {string} screen */
async function instantiate(screen) {
  const { code, script } = await waitFor({ name: screen, screen });
  // The policy knows the script by its hash. It runs at once, and sets `waraqaScreen`.
  document.head.append(Object.assign(document.createElement("script"), { textContent: script }));
  const bindings = window.waraqaScreen;
  await Promise.all([bindings.default({ module_or_path: code }), pageParsed]);
  return bindings;
}

/** @param {string} screen */
async function mount(screen) {
  (await instanceOf(screen)).mount();
  show(shownScreen);
  deliver();
}

function deliver() {
  const ready = mail.filter(([to]) => listeners.has(to));
  mail = mail.filter(([to]) => !listeners.has(to));
  for (const [to, message] of ready) listeners.get(to)?.(message);
}

/** @type {Promise<unknown> | undefined} */
let lastMounted;

/**
 * Every screen's module has the shell, and the first to come starts it.
 * @param {string} screen
 * @returns {Promise<void>} once the screen that the link leads to is there
 */
export async function startShell(screen) {
  show(screen);
  const bindings = await instanceOf(screen);
  bindings.shell();
  await lastMounted;
}

/** @param {string} screen */
export function show(screen) {
  shownScreen = screen;
  setShownScreen(screen);
  toggleNote("loading", !listeners.has(screen));
}

/**
 * Never at once, so that no machine is entered twice.
 * @param {string} to a screen, or the shell
 * @param {Uint8Array} message
 */
export function post(to, message) {
  mail.push([to, message.slice()]);
  if (listeners.has(to)) {
    queueMicrotask(deliver);
  } else if (addressed.has(to)) {
    // Another press of its tab ends the rest after a failed download.
    load(to);
  } else {
    addressed.add(to);
    lastMounted = mount(to).catch(crash);
  }
}

/** @type {(name: string, listener: (message: Uint8Array) => void) => void} */
export function listen(name, listener) {
  listeners.set(name, listener);
}
