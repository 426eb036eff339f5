// Starts each screen from its module when it is first spoken to, and carries the messages between
// the screens and the shell.

/** @type {Record<ScreenName, string>} */
const SCREEN_MODULES = { make: "page", solve: "tutor", learn: "learn" };

/** @type {Map<string, Promise<Bindings>>} */
const instances = new Map();
/** @type {Map<string, (message: Uint8Array) => void>} */
const listeners = new Map();
/** @type {[string, Uint8Array][]} what has not been delivered, in order */
let mail = [];
/** @type {Set<string>} */
const starting = new Set();

/**
 * A module's instance in the window.
 * @param {string} name
 * @returns {Promise<Bindings>}
 */
function instantiate(name) {
  const start = async () => {
    const module = await loadModule(name);
    // The policy knows both by their hashes. They take effect at once, before the module draws.
    for (const kind of /** @type {const} */ (["style", "script"])) {
      const textContent = carriedBy(module, kind);
      const element = Object.assign(document.createElement(kind), { textContent });
      if (textContent) document.getElementById("print-style")?.before(element);
    }
    const bindings = self.waraqaModule.load();
    await bindings({ module_or_path: module });
    return bindings;
  };
  const instance = instances.get(name) ?? start();
  instances.set(name, instance);
  instance.catch(() => instances.delete(name));
  return instance;
}

/** @param {ScreenName} screen */
async function startScreen(screen) {
  if (starting.has(screen)) return;
  starting.add(screen);
  const bindings = await awaited(instantiate(SCREEN_MODULES[screen]), "no-module");
  if (!bindings) return void starting.delete(screen);
  bindings[screen]();
  deliver();
}

function deliver() {
  const ready = mail.filter(([to]) => listeners.has(to));
  mail = mail.filter(([to]) => !listeners.has(to));
  for (const [to, message] of ready) listeners.get(to)?.(message);
}

// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
const postOffice = {
  /**
   * Never at once, so that no machine is entered twice.
   * @param {ScreenName | "shell"} to
   * @param {Uint8Array} message
   */
  post(to, message) {
    mail.push([to, message.slice()]);
    if (to === "shell" || listeners.has(to)) queueMicrotask(deliver);
    else startScreen(to);
  },

  /** @type {(name: string, listener: (message: Uint8Array) => void) => void} */
  listen: (name, listener) => void listeners.set(name, listener),
};
