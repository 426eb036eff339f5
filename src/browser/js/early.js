// Runs before anything is drawn, in ES5, so that even a very old browser is told that it is too old.

/** A module with one function type, from `externref` to `v128`: both features that the page needs. */
var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123];

var root = document.documentElement;

function sayTooOld() {
  var note = document.getElementById("no-wasm");
  if (note) note.removeAttribute("hidden");
}

if (/[#&?;]lang=en\b/i.test(location.hash || location.search)) {
  root.lang = "en";
  root.dir = "ltr";
}
try {
  // Compiling, not validating: a browser that ignores `wasm-unsafe-eval` in the policy fails only here.
  new WebAssembly.Module(new Uint8Array(PROBE));
  root.className = "scripted";
} catch (_unsupported) {
  document.addEventListener("DOMContentLoaded", sayTooOld);
}
