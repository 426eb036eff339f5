// Real photos, in folders that each have a `labels.csv`.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A third of the puzzles are kept out of training. `scripts/train/photos.py` has the same rule.
 * @type {(puzzle: string) => boolean}
 */
const isHeldOut = (puzzle) => [...puzzle].reduce((sum, digit) => sum + Number(digit), 0) % 3 === 0;

/**
 * @param {string} folder
 * @returns {import("./score.js").Case[]} those that training leaves out
 */
export function realPhotos(folder) {
  const sets = readdirSync(folder).filter((set) => existsSync(join(folder, set, "labels.csv")));
  return sets.flatMap((set) => {
    const [names, ...rows] = readFileSync(join(folder, set, "labels.csv"), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    return rows
      .map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])))
      .filter(({ givens, digits }) => isHeldOut(givens || digits))
      .map(({ file, givens, digits }) => ({ file: join(folder, set, file), givens, digits }));
  });
}
