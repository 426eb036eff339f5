// Waraqa's own PDF pages as pictures, drawn by Poppler.

import { execFileSync } from "node:child_process";
import { inPage } from "../page.js";
import { FOLDER, puzzlesOf } from "./drawn.js";

/**
 * Each layout in both numerals, plain and with printed candidates, at 100 and at 200 dots an inch.
 * @param {string} url of the site
 * @returns {Promise<import("./score.js").Case[]>}
 */
export async function ownPages(url) {
  const cases = [];
  let sheet = 0;
  for (const perPage of [1, 2, 4, 6]) {
    for (const numerals of ["western", "arabic"]) {
      for (const extras of ["", "&candidates=1&qr=1&name-date=1&paper=a5"]) {
        const link = `#sheet=${++sheet}&level=mixed&count=12&per-page=${perPage}&numerals=${numerals}${extras}`;
        const name = `${FOLDER}/sheet-${sheet}`;
        await inPage(url + link, async (page) => {
          const [file] = await Promise.all([page.waitForEvent("download"), page.click("[data-action=pdf]")]);
          await file.saveAs(`${name}.pdf`);
        });
        const others = puzzlesOf(sheet, 12);
        for (const [page, dots] of [
          ["1", "100"],
          ["2", "200"],
        ]) {
          const options = ["-png", "-singlefile", "-f", page, "-r", dots];
          execFileSync("pdftoppm", [...options, `${name}.pdf`, `${name}-${page}`]);
          const truth = { givens: others[0], digits: others[0], others };
          const script = numerals === "arabic" ? "arabic-indic" : numerals;
          cases.push({ ...truth, file: `${name}-${page}.png`, numerals: script });
        }
      }
    }
  }
  return cases;
}
