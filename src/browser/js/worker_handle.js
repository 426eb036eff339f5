// One worker, seen from the window. It starts once its module has come, since that carries its script.

/** @type {Record<string, string>} the address of each module's script */
const workerScripts = {};

// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
class Hand {
  /** @type {Worker | undefined} */
  worker;
  hasEnded = false;
  /** @type {(reply: Uint8Array | null) => void} gets `null` for any failure */
  onReply = () => {};

  /** @param {string} module */
  constructor(module) {
    this.module = module;
    this.started = this.start().catch(() => this.onReply(null));
  }

  async start() {
    const code = await loadModule(this.module);
    if (this.hasEnded) return;
    // A worker from a blob obeys the page's Content-Security-Policy, and needs no network.
    workerScripts[this.module] ??= URL.createObjectURL(
      new Blob([carriedBy(code, "script"), `(${work})()`], { type: "text/javascript" }),
    );
    this.worker = new Worker(workerScripts[this.module]);
    this.worker.onerror = this.worker.onmessageerror = () => this.onReply(null);
    this.worker.onmessage = ({ data }) => this.onReply(data);
    this.worker.postMessage(code);
  }

  /**
   * At once if it can be, so that the worker runs while the window draws.
   * @param {Errand} request
   */
  send(request) {
    if (this.worker) this.worker.postMessage(request);
    else this.started.then(() => this.worker?.postMessage(request));
  }

  end() {
    this.hasEnded = true;
    this.worker?.terminate();
  }
}
