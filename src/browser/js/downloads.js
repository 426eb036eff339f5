// The named WebAssembly modules, each downloaded and compiled once, when it is first needed.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/**
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(name) {
  const { downloads } = window.waraqaStart;
  const started = downloads[name] ?? fetch(MODULES[name]);
  delete downloads[name];
  const response = await started;
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Plain servers send the wrong media type, which would stop it from compiling as it arrives.
  return WebAssembly.compileStreaming(
    new Response(response.body, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/**
 * One that failed is tried again by the next call.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
function loadModule(name) {
  const module = compiled.get(name) ?? compile(name);
  compiled.set(name, module);
  module.catch(() => compiled.get(name) === module && compiled.delete(name));
  return module;
}

/**
 * The text that `scripts/site/assemble.js` has put in a module's file.
 * @param {WebAssembly.Module} module
 * @param {"script" | "style"} kind
 * @returns {string}
 */
// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
function carriedBy(module, kind) {
  return new TextDecoder().decode(WebAssembly.Module.customSections(module, kind)[0]);
}
