/**
 * All that a worker runs. It gets its compiled module, and then one request at a time; `null`
 * answers one that failed. Its source follows the module's own script, and may use nothing else.
 */
// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
function work() {
  const bindings = self.waraqaModule.load();
  /** @type {Promise<unknown>} */
  let started;

  /** @param {MessageEvent<WebAssembly.Module | Uint8Array>} event */
  self.onmessage = async ({ data }) => {
    if (data instanceof Uint8Array) {
      const reply = started.then(() => bindings.answer(data));
      self.postMessage((await reply.catch(console.error)) ?? null);
    } else {
      started = bindings({ module_or_path: data });
    }
  };
}
