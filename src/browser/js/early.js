// Runs before anything is drawn, in ES5, so that even a very old browser is told that it is too old.
// It also guesses from the link what to download first, and in which language to say "loading".

/** A module with one function type, from `externref` to `v128`: both features that the page needs. */
var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123];

var root = document.documentElement;
var link = location.hash || location.search;
var isLesson = /[#&?;](learn|drill)=|screen=learn|#help-/i.test(link);
/** @type {Window["waraqaStart"]} */
var start = {
  isSupported: false,
  first: isLesson ? "learn" : /[#&?;]solve=|screen=solve/i.test(link) ? "tutor" : "page",
  downloads: {},
};
window.waraqaStart = start;

function sayTooOld() {
  var note = document.getElementById("no-wasm");
  if (note) note.removeAttribute("hidden");
}

/** @param {string} name */
function download(name) {
  start.downloads[name] = fetch(MODULES[name]);
  // The module's user reports a failure.
  start.downloads[name].catch(Boolean);
}

if (/[#&?;]lang=en\b/i.test(link)) {
  root.lang = "en";
  root.dir = "ltr";
}
try {
  download(start.first);
  if (!isLesson) download(start.first === "page" ? "maker" : "engine");
  // Compiling, not validating: a browser that ignores `wasm-unsafe-eval` in the policy fails only here.
  start.isSupported = Boolean(new WebAssembly.Module(new Uint8Array(PROBE)));
} catch (_unsupported) {
  document.addEventListener("DOMContentLoaded", sayTooOld);
}
if (start.isSupported) root.className = "scripted";
