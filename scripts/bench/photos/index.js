// How often a whole grid is read exactly right: the table of `docs/photos.md`.

import { drawn } from "./drawn.js";
import { ownPages } from "./pages.js";
import { realPhotos } from "./real.js";
import { scores } from "./score.js";

/** @typedef {import("./score.js").Score} Score */
/** @typedef {import("../reader.js").Row} Row */

/**
 * @param {string} measure
 * @param {Score[]} all
 * @param {(score: Score) => boolean} counts
 * @param {{ least?: number, under?: number }} target in percent
 * @returns {Row}
 */
function share(measure, all, counts, { least, under } = {}) {
  const target = least ? `${least}%` : under ? `under ${under}%` : "";
  if (all.length === 0) return [measure, "no such PHOTOS were given", target, undefined];
  const count = all.filter(counts).length;
  const percent = (100 * count) / all.length;
  const met = percent >= (least ?? 0) && percent < (under ?? Number.POSITIVE_INFINITY);
  return [measure, `${count} of ${all.length} (${percent.toFixed(1)}%)`, target, met];
}

/**
 * @param {string} url of the site
 * @param {string} [folder] of real photos
 * @returns {Promise<Row[]>}
 */
export async function photoRows(url, folder) {
  const real = folder ? realPhotos(folder) : [];
  const printed = scores(real.filter(({ givens, digits }) => givens === digits));
  const halfSolved = scores(real.filter(({ givens, digits }) => givens && givens !== digits));
  const unlabelled = scores(real.filter(({ givens }) => !givens));
  const screens = scores(await drawn(1, 150, "screen"));
  const pages = scores(await ownPages(url));
  const eastern = scores([...(await drawn(2, 75, "arabic-indic")), ...(await drawn(3, 75, "persian"))]);
  const western = scores(await drawn(4, 50, "western"));
  const allPrinted = [printed, screens, pages, eastern, western].flat();
  const isRight = (/** @type {Score} */ score) => score.isRight;
  return [
    share("Newspapers and books, printed digits", printed, isRight, { least: 97 }),
    share("Half solved by hand: the givens", halfSolved, (score) => score.areGivensRight, { least: 90 }),
    share("The same: every digit", halfSolved, isRight, { least: 75 }),
    share("Photos with only their digits labelled: every digit", unlabelled, isRight),
    share("Screenshots (synthetic)", screens, isRight, { least: 95 }),
    share("Waraqa's own PDF pages", pages, isRight, { least: 100 }),
    share("Arabic-Indic and Persian photos (synthetic)", eastern, isRight, { least: 97 }),
    share("Western photos (synthetic)", western, isRight),
    share(
      "Wrong with no cell marked, of all",
      [allPrinted, halfSolved, unlabelled].flat(),
      (score) => !score.isRight && score.marked === 0,
      { under: 1 },
    ),
    share(
      "Right with more than three cells marked, of the printed grids",
      allPrinted,
      (score) => score.isRight && score.marked > 3,
      { under: 10 },
    ),
  ];
}
