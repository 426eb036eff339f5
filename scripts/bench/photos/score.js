// Runs `examples/scan` on pictures, and compares what it reads with what they hold.

import { spawnSync } from "node:child_process";

/**
 * @typedef {object} Case
 * @property {string} file
 * @property {string} givens empty if the label does not tell print from handwriting
 * @property {string} digits printed or written
 * @property {string} [numerals]
 * @property {string[]} [others] more puzzles in the picture, any of which is a right reading
 * @typedef {{ areGivensRight: boolean, isRight: boolean, marked: number }} Score
 */

/**
 * @param {Case[]} cases
 * @returns {Score[]}
 */
export function scores(cases) {
  if (cases.length === 0) return [];
  const files = cases.map(({ file }) => file);
  const { stdout, error } = spawnSync("target/release/examples/scan", files, { encoding: "utf8" });
  if (error) throw error;
  const lines = stdout.split("\n");
  return cases.map((truth, index) => {
    const [givens, entries, numerals, doubtful] = lines[index].split(" ");
    const digits = [...givens].map((digit, i) => (digit === "0" ? entries[i] : digit)).join("");
    const other = truth.others?.find((puzzle) => puzzle === givens);
    const areGivensRight = !truth.givens || givens === (other ?? truth.givens);
    const isRight =
      areGivensRight && digits === (other ?? truth.digits) && numerals === (truth.numerals ?? "western");
    // To find no grid is wrong, but not silent.
    const marked = givens === "-" ? 81 : doubtful === "-" ? 0 : doubtful.split(",").length;
    return { areGivensRight, isRight, marked };
  });
}
