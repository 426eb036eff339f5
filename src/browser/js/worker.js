/**
 * All that a worker runs. It gets its compiled module, and then one request at a time; `null`
 * answers one that failed. Its source follows the module's own script, and may use nothing else.
 */
// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
function work() {
  const bindings = self.waraqaModule.load();
  /** @type {Promise<unknown> | undefined} */
  let started;

  /** @param {MessageEvent<WebAssembly.Module | Errand>} event */
  self.onmessage = async ({ data }) => {
    if (!started) {
      started = bindings({ module_or_path: /** @type {WebAssembly.Module} */ (data) });
      return;
    }
    const reply = started.then(() =>
      data instanceof Uint8Array
        ? bindings.answer(data)
        : self.waraqaModule.take?.(bindings, /** @type {Blob | Pixels} */ (data)),
    );
    self.postMessage((await reply.catch(console.error)) ?? null);
  };
}
