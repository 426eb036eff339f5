// The pictures that the benchmark makes for itself, in `target/bench-photos/`.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Dice } from "./dice.js";
import { photograph } from "./photograph.js";
import { screenshot } from "./screenshot.js";

export const FOLDER = "target/bench-photos";
mkdirSync(FOLDER, { recursive: true });

/** @type {(sheet: number, count: number) => string[]} */
export const puzzlesOf = (sheet, count) =>
  execFileSync("target/release/examples/sheet", [sheet, "mixed", count].map(String), { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.slice(0, 81));

/**
 * @param {number} seed
 * @param {number} count
 * @param {import("./typefaces.js").Numerals | "screen"} kind
 * @returns {Promise<import("./score.js").Case[]>}
 */
export async function drawn(seed, count, kind) {
  const cases = [];
  for (const [index, puzzle] of puzzlesOf(seed, count).entries()) {
    const dice = new Dice(1000 * seed + index);
    const file = `${FOLDER}/${kind}-${seed}-${index}.${kind === "screen" ? "png" : "jpg"}`;
    // A canvas is freed only while the event loop turns.
    await writeFile(file, kind === "screen" ? screenshot(dice, puzzle) : photograph(dice, puzzle, kind));
    cases.push({ file, givens: puzzle, digits: puzzle, numerals: kind === "screen" ? "western" : kind });
  }
  return cases;
}
