// Files that are dropped or pasted, anywhere on the page, go to Solve. Its module may not be here yet.

/** What comes with a copied file or picture: its name or its address. Any other text is what was meant. */
const NAME_OR_NOTHING = /^(.*\.[a-z]{3,4}|[a-z]+:\S+)?$/i;

/** @type {File | undefined} */
let waitingFile;
let showSolve = () => {};
/** @type {(file: File) => void} */
let takeFile = (file) => {
  waitingFile = file;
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
  takeFile(file);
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
  if (waitingFile) listener();
}

/** @param {(file: File) => void} listener */
export function onFile(listener) {
  takeFile = listener;
  if (waitingFile) listener(waitingFile);
  waitingFile = undefined;
}
