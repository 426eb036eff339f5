// Says so plainly where the page cannot start or go on.

const SLOW_SECONDS = 20;

/**
 * Shows one of the faults that `index.html` has words for, in place of any other.
 * @param {"no-download" | "no-module" | "slow" | "crash" | null} name
 */
function showFault(name) {
  const shown = document.getElementById("fault");
  if (shown?.dataset.name === "crash") return;
  shown?.remove();
  const words = name && document.getElementById(name);
  if (!(words instanceof HTMLTemplateElement)) return;
  const fault = Object.assign(document.createElement("p"), { id: "fault", className: "alert" });
  fault.setAttribute("role", "alert");
  fault.setAttribute("data-name", words.id);
  fault.append(words.content.cloneNode(true));
  words.before(fault);
}

/**
 * Waits for something that the user is waiting for, under the loading note.
 * @template T
 * @param {Promise<T>} loading
 * @param {"no-download" | "no-module"} failure
 * @returns {Promise<T | undefined>} nothing if it failed
 */
// biome-ignore lint/correctness/noUnusedVariables: the files of this folder are joined into one script
async function awaited(loading, failure) {
  const note = document.getElementById("loading");
  note?.removeAttribute("hidden");
  const slow = setTimeout(() => showFault("slow"), SLOW_SECONDS * 1000);
  const loaded = await loading.catch((error) => void console.error(error));
  clearTimeout(slow);
  note?.setAttribute("hidden", "");
  showFault(loaded ? null : failure);
  return loaded;
}

/** @param {unknown} error */
function onError(error) {
  if (error instanceof WebAssembly.RuntimeError) showFault("crash");
}

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));
