// The typefaces that training leaves out.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { GlobalFonts } from "@napi-rs/canvas";

export const DIGITS = { western: "0123456789", "arabic-indic": "٠١٢٣٤٥٦٧٨٩", persian: "۰۱۲۳۴۵۶۷۸۹" };
/** @typedef {keyof typeof DIGITS} Numerals */

/**
 * Sets a regular or a bold face, at the size that makes its digits `height` pixels tall.
 * @param {import("@napi-rs/canvas").SKRSContext2D} context
 * @param {import("./dice.js").Dice} dice
 * @param {Numerals} numerals
 * @returns {(digit: number, x: number, y: number, height: number) => void} writes a digit around a point
 */
export function anyTypeface(context, dice, numerals) {
  const [group, subset] = numerals === "western" ? ["western", "latin"] : ["eastern", "arabic"];
  if (!existsSync("scripts/train/node_modules"))
    execFileSync("npm", ["ci", "--prefix", "scripts/train", "--silent"]);
  const family = dice.pick(
    JSON.parse(readFileSync("scripts/train/typefaces.json", "utf8"))[`unseen-${group}`],
  );
  const name = `${family}-${subset}-${dice.pick([400, 400, 700])}-normal`;
  if (!GlobalFonts.has(name))
    GlobalFonts.registerFromPath(
      `scripts/train/node_modules/@fontsource/${family}/files/${name}.woff2`,
      name,
    );
  context.font = `100px "${name}"`;
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(
    DIGITS[numerals][8],
  );
  return (digit, x, y, height) => {
    const scale = height / (above + below);
    Object.assign(context, { font: `${100 * scale}px "${name}"`, textAlign: "center" });
    context.fillText(DIGITS[numerals][digit], x, y + (scale * (above - below)) / 2);
  };
}
