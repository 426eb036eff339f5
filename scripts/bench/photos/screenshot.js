// Made-up screenshots of sudoku programs, light and dark.

import { createCanvas } from "@napi-rs/canvas";
import { anyTypeface } from "./typefaces.js";

/** The colours of the page, a cell, a cell in line with the chosen one, the chosen one and its digit,
 * the thin and the thick lines, and the digits. */
const THEMES = [
  ["#fff", "#fff", "#e2ebf3", "#bbdefb", "#345", "#c0c6d4", "#345", "#345"],
  ["#f4f4f4", "#fff", "#f6f1dc", "#2a62c9", "#fff", "#e2e2e2", "#999", "#111"],
  ["#e9dcc0", "#f7eed9", "#ecdcb2", "#f5c242", "#321", "#b59f77", "#654", "#321"],
  ["#121212", "#1e1e22", "#2c2f38", "#28507a", "#fff", "#444", "#aaa", "#eee"],
  ["#17171c", "#2a2a33", "#20202a", "#1b4a7e", "#ccd", "#15151a", "#000", "#9aa0b0"],
  ["#000", "#000", "#1c1c1c", "#f0c040", "#000", "#333", "#777", "#fff"],
];

/**
 * With a chosen cell and a row of keys. Some have pencil marks, no border, or tiles for cells.
 * @param {import("./dice.js").Dice} dice
 * @param {string} puzzle
 * @returns {Buffer} a PNG
 */
export function screenshot(dice, puzzle) {
  const [width, height, side] = dice.pick([
    [1080, 2340, 1060],
    [750, 1334, 750],
    [360, 640, 340],
    [1920, 1080, 500],
    [1366, 768, 380],
  ]);
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  const write = anyTypeface(context, dice, "western");
  const [ground, plain, inLine, chosen, onChosen, thin, thick, ink] = dice.pick(THEMES);
  /** @type {(fillStyle: string) => typeof context} */
  const using = (fillStyle) => Object.assign(context, { fillStyle });
  const [cell, left, top] = [side / 9, (width - side) / 2, height * 0.15];
  const [cursor, size] = [Math.floor(dice.between(0, 81)), dice.between(0.4, 0.62) * cell];
  const [hasMarks, hasBorder, hasTiles] = [0.4, 0.7, 0.2].map((chance) => dice.happens(chance));

  using(ground).fillRect(0, 0, width, height);
  if (hasTiles) using(thin).fillRect(left, top, side, side);
  [...puzzle].forEach((digit, i) => {
    const [column, row] = [i % 9, Math.floor(i / 9)];
    const [x, y, gap] = [left + column * cell, top + row * cell, hasTiles ? cell / 25 : 0];
    const isInLine = column === cursor % 9 || row === Math.floor(cursor / 9);
    using(i === cursor ? chosen : isInLine ? inLine : plain).beginPath();
    context.roundRect(x + gap, y + gap, cell - 2 * gap, cell - 2 * gap, 3 * gap);
    context.fill();
    using(i === cursor ? onChosen : ink);
    if (digit !== "0") write(Number(digit), x + cell / 2, y + cell / 2, size);
    for (let mark = 0; hasMarks && digit === "0" && mark < 9; mark++) {
      const [u, v] = [mark % 3, Math.floor(mark / 3)].map((third) => (0.2 + 0.3 * third) * cell);
      if (dice.happens(0.3)) write(mark + 1, x + u, y + v, 0.19 * cell);
    }
  });
  for (const line of [1, 2, 4, 5, 7, 8, 3, 6, ...(hasBorder ? [0, 9] : [])]) {
    const weight = Math.max(1, Math.round(cell / 55)) * (line % 3 ? 1 : 2);
    using(line % 3 ? thin : thick);
    context.fillRect(Math.round(left + line * cell - weight / 2), top, weight, side);
    context.fillRect(left, Math.round(top + line * cell - weight / 2), side, weight);
  }
  using(ink);
  for (let key = 1; key <= 9; key++) write(key, left + (key - 0.5) * cell, top + side + cell, 0.6 * cell);
  return canvas.toBuffer("image/png");
}
