// The licences of all that goes into the page. Building fails on one that is not allowed.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import satisfies from "spdx-satisfies";

/** Permissive licences only: nothing under the GPL or the AGPL. */
const ALLOWED = [
  "0BSD",
  "Apache-2.0",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "BSL-1.0",
  "CC0-1.0",
  "ISC",
  "MIT",
  "Unicode-3.0",
  "Unlicense",
  "Zlib",
];

const NO_FILE = "The package holds no licence file; the licence's terms stand elsewhere in this one.";

/** @type {(author: string) => string} without the address */
const nameOf = (author) => author.replace(/\s*<.*>/, "");

/** @typedef {{ name: string, version: string, license: string | null, manifest_path: string, authors: string[] }} Crate */

/**
 * @param {string | null} licence an SPDX expression, or Cargo's older form with slashes
 * @returns {boolean}
 */
export function isAllowed(licence) {
  try {
    return satisfies((licence ?? "").replaceAll("/", " OR "), ALLOWED);
  } catch {
    return false;
  }
}

/** @type {(command: string) => string} */
const cargo = (command) =>
  execFileSync("cargo", [...command.split(" "), "--locked", "--all-features"], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });

/** @returns {Crate[]} the crates that are linked into the modules */
function shippedCrates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {Crate[]} */
  const all = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`)).packages;
  const refused = all.filter((crate) => !isAllowed(crate.license));
  if (refused.length > 0) {
    throw new Error(`Licences not allowed: ${refused.map((c) => `${c.name} (${c.license})`).join(", ")}`);
  }
  return all.filter((crate) => linked.has(`${crate.name} v${crate.version}`));
}

/**
 * A crate's licence files; where it offers MIT as a choice, that one alone.
 * @param {Crate} crate
 * @returns {string[]}
 */
function texts(crate) {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|unlicense)/i.test(entry.name))
    .map((entry) => entry.name);
  const mit = files.filter((name) => /mit|notice/i.test(name) && !crate.license?.includes(" AND "));
  const found = (mit.length > 0 ? mit : files).map((name) => readFileSync(join(folder, name), "utf8").trim());
  const authors = crate.authors.map(nameOf).join(", ");
  return found.length > 0 ? found : [`Under ${crate.license}, by ${authors || "its authors"}. ${NO_FILE}`];
}

/** @returns {[string, string[]]} the notice of the one npm package in the page, and its name */
function unpacker() {
  const folder = "node_modules/xz-decompress";
  const { name, version, license, author, main } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  if (!isAllowed(license)) throw new Error(`Licence not allowed: ${name} (${license})`);
  const [credits] = readFileSync(`${folder}/${main}`, "utf8").split("*/");
  const text = `Under ${license}, by ${nameOf(author)}.${credits.replace(/^(\/\*!| \*? ?)/gm, "")}${NO_FILE}`;
  return [text, [`${name} ${version} (${license})`]];
}

/** @returns {string} */
export function notices() {
  /** @type {Map<string, string[]>} */
  const holders = new Map([
    [readFileSync("assets/fonts/OFL.txt", "utf8").trim(), ["The Vazirmatn typeface (OFL-1.1)"]],
    [readFileSync("scripts/train/CREDITS.txt", "utf8").trim(), ["What the photo reader was trained on"]],
    unpacker(),
  ]);
  const crates = shippedCrates().sort((a, b) => Number(b.name === "waraqa") - Number(a.name === "waraqa"));
  for (const crate of crates) {
    for (const text of texts(crate)) {
      holders.set(text, [...(holders.get(text) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
    }
  }
  const opening =
    "Waraqa is built from the works below, and from Rust's standard library (MIT, the Rust Project Developers).";
  const parts = [...holders].map(([text, names]) => `${"=".repeat(72)}\n${names.join("\n")}\n\n${text}`);
  return `${[opening, ...parts].join("\n\n")}\n`;
}
