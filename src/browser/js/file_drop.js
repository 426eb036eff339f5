// Files that are dropped or pasted, anywhere on the page, go to Solve. Its module may not be here yet.

/** What comes with a copied file or picture: its name or its address. Any other text is what was meant. */
const NAME_OR_NOTHING = /^(.*\.[a-z]{3,4}|[a-z]+:\S+)?$/i;

/** @typedef {[first: File, hasOthers: boolean]} Brought */

/** @type {Brought | undefined} */
let waiting;
let showSolve = () => {};
/** @type {(...brought: Brought) => void} */
let takeFile = (...brought) => {
  waiting = brought;
};

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function bring(event, data) {
  const file = data?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  showSolve();
  takeFile(file, data.files.length > 1);
}

/** @param {ClipboardEvent} event */
function bringPasted(event) {
  if (NAME_OR_NOTHING.test(event.clipboardData?.getData("text").trim() ?? ""))
    bring(event, event.clipboardData);
}

window.addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
window.addEventListener("drop", (event) => bring(event, event.dataTransfer), true);
window.addEventListener("paste", bringPasted, true);

/** @param {() => void} listener shows Solve */
export function onFileComing(listener) {
  showSolve = listener;
  if (waiting) listener();
}

/** @param {(...brought: Brought) => void} listener */
export function onFile(listener) {
  takeFile = listener;
  if (waiting) listener(...waiting);
  waiting = undefined;
}
