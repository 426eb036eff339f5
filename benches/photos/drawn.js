// The pictures that the benchmark makes for itself, in `target/bench-photos/`.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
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
 * @returns {import("./score.js").Case[]}
 */
export function drawn(seed, count, kind) {
  return puzzlesOf(seed, count).map((puzzle, index) => {
    const dice = new Dice(1000 * seed + index);
    const file = `${FOLDER}/${kind}-${seed}-${index}.${kind === "screen" ? "png" : "jpg"}`;
    writeFileSync(file, kind === "screen" ? screenshot(dice, puzzle) : photograph(dice, puzzle, kind));
    return { file, givens: puzzle, digits: puzzle, numerals: kind === "screen" ? "western" : kind };
  });
}
