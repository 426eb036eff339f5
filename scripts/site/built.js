// What Trunk built.

import { readFileSync } from "node:fs";

/** @type {(name: string) => Buffer} */
export const output = (name) => readFileSync(`target/built/${name}`);

/** @type {Map<string, string>} */
const serials = new Map();

/**
 * wasm-bindgen gives each import a long name with a hash, in the module and in its script alike.
 * Serial numbers of the same length serve as well, and gzip to almost nothing.
 * @param {string} name
 * @returns {Buffer}
 */
export function renumbered(name) {
  const text = output(name)
    .toString("latin1")
    .replace(/__wbg_(\w+?_[0-9a-f]{16})/g, (_, name) => {
      serials.set(name, serials.get(name) ?? String(serials.size).padStart(name.length, "0"));
      return `__wbg_${serials.get(name)}`;
    });
  return Buffer.from(text, "latin1");
}

/** The script's side of Leptos's stream bindings, which `index.html` has wasm-opt take out of the module. */
const STREAM_BINDINGS =
  /^ {4}(class IntoUnderlying[\s\S]*?^ {4}exports\.|const IntoUnderlying[\s\S]*?new ).*\n/gm;

/**
 * The source of a function that gives a module's bindings.
 * @param {string} module
 * @returns {string}
 */
export const loader = (module) =>
  `() => {\n${String(renumbered(`${module}.js`)).replace(STREAM_BINDINGS, "")}\nreturn wasm_bindgen;\n}`;

/** @type {(value: number) => number[]} as LEB128 */
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/**
 * A custom section, to append to a module. `src/browser/js/modules.js` reads it.
 * @param {string} name in ASCII
 * @param {string} text
 * @returns {Buffer}
 */
export function section(name, text) {
  const body = Buffer.concat([Buffer.from(varint(name.length)), Buffer.from(name + text)]);
  return Buffer.concat([Buffer.from([0, ...varint(body.length)]), body]);
}

/** @returns {Promise<string>} the help, for the page to carry before any script runs */
export async function staticHelp() {
  const bindings = new Function(`return ${loader("learn")}`)()();
  await bindings({ module_or_path: new WebAssembly.Module(new Uint8Array(renumbered("learn_bg.wasm"))) });
  return bindings.static_help();
}
