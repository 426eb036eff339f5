// What Trunk built, taken out of its staging folder to make room for the site.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

export const staging = process.env.TRUNK_STAGING_DIR ?? "";

const built = new Map(readdirSync(staging).map((name) => [name, readFileSync(join(staging, name))]));
for (const name of built.keys()) rmSync(join(staging, name));

/**
 * @param {string} name
 * @returns {Buffer}
 */
export function output(name) {
  const data = built.get(name);
  if (!data) throw new Error(`Trunk did not build ${name}`);
  return data;
}

/** @type {Map<string, string>} */
const serials = new Map();

/**
 * wasm-bindgen ends each import's name with a hash, in the module and in its script alike. Serial
 * numbers of the same length serve as well, and gzip to almost nothing.
 * @param {string} name
 * @returns {Buffer}
 */
export function renumbered(name) {
  const text = output(name)
    .toString("latin1")
    .replace(/(__wbg_\w+?_)([0-9a-f]{16})/g, (_, stem, hash) => {
      serials.set(hash, serials.get(hash) ?? String(serials.size).padStart(16, "0"));
      return stem + serials.get(hash);
    });
  return Buffer.from(text, "latin1");
}
