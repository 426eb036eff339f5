// The workers. Each serves one module. One that fails or falls silent is replaced, and its job alone
// is rejected, so that nobody waits for ever.

/**
 * @typedef {object} Job
 * @property {string} module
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

// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
class Pool {
  size = Math.min(navigator.hardwareConcurrency || 2, 4);
  /** @type {Job[]} */
  waiting = [];
  /** @type {Set<Job>} */
  running = new Set();
  /** @type {Set<Hand>} */
  idle = new Set();

  /**
   * @param {string} module
   * @param {Errand} request
   * @param {string} group
   * @returns {Promise<Uint8Array>}
   */
  run(module, request, group) {
    return new Promise((resolve, reject) => {
      this.waiting.push({ module, request, group, resolve, reject });
      this.next();
    });
  }

  /** @param {string} group */
  cancel(group) {
    this.waiting = this.waiting.filter((job) => job.group !== group);
    for (const job of this.running) {
      if (job.group !== group) continue;
      job.resolve = job.reject = () => {};
      setTimeout(() => job.abandon?.(), GRACE_MS);
    }
  }

  /**
   * Starts workers ahead of their first jobs. If that fails, the first job tries again and reports it.
   * @param {string} module
   * @param {number} count
   */
  warm(module, count) {
    const ready = [...this.idle].filter((hand) => hand.module === module).length;
    for (let i = ready; i < Math.min(count, this.size); i++) this.rest(new Hand(module));
  }

  /** A group with nothing under way goes at once, so a hint never waits behind a long sheet. */
  next() {
    const busy = new Set([...this.running].map(({ group }) => group));
    const fresh = this.waiting.findIndex(({ group }) => !busy.has(group));
    if (fresh < 0 && this.running.size >= this.size) return;
    const [job] = this.waiting.splice(Math.max(fresh, 0), 1);
    if (!job) return;
    this.running.add(job);
    this.attempt(job)
      .then(
        (reply) => job.resolve(reply),
        () => job.reject(),
      )
      .finally(() => {
        this.running.delete(job);
        job.abandon = undefined;
        this.next();
      });
  }

  /**
   * @param {Job} job
   * @returns {Promise<Uint8Array>}
   */
  attempt(job) {
    return new Promise((resolve, reject) => {
      const hand = [...this.idle].find(({ module }) => module === job.module) ?? new Hand(job.module);
      this.idle.delete(hand);
      let seconds = 0;
      const watch = setInterval(() => ++seconds >= PATIENCE_SECONDS && settle(null), 1000);
      /** @param {Uint8Array | null} reply */
      const settle = (reply) => {
        clearInterval(watch);
        job.abandon = undefined;
        if (reply) {
          this.rest(hand);
          resolve(reply);
        } else {
          hand.end();
          reject();
        }
      };
      job.abandon = () => settle(null);
      hand.onReply = settle;
      hand.send(job.request);
    });
  }

  /** @param {Hand} hand */
  rest(hand) {
    this.idle.add(hand);
    hand.onReply = () => {
      hand.end();
      this.idle.delete(hand);
    };
  }
}
