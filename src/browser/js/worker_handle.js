// One worker, seen from the window.

/** @type {Map<string, string>} the address of each module's script */
const addresses = new Map();

export class WorkerHandle {
  /** @type {(reply: Uint8Array | null) => void} gets `null` for any failure */
  onReply = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  idleTimer;

  /**
   * @param {string} name
   * @param {import("./downloads.js").Module} module
   */
  constructor(name, { code, script }) {
    this.name = name;
    // A worker from a blob obeys the page's Content-Security-Policy, and needs no network.
    const address =
      addresses.get(name) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    addresses.set(name, address);
    this.worker = new Worker(address);
    this.worker.onerror = () => this.onReply(null);
    this.worker.onmessageerror = () => this.onReply(null);
    this.worker.onmessage = ({ data }) => this.onReply(data);
    this.worker.postMessage(code);
  }
}
