// The row for a photo: from its file to the reading on the screen, beside the browser's own decoding.

import { readFileSync, writeFileSync } from "node:fs";
import { phonePhoto } from "../pictures.js";
import { inPage, median, peakMegabytes } from "./page.js";

const FILE = "target/bench-photo.jpg";
const VISITS = 7;

/** Runs in the page: times the next file from its `change` to the first frame with a reading. */
function watch() {
  const drawn = window.probe.drawn("[data-reading]");
  const started = new Promise((resolve) => {
    /** @param {Event} event */
    const note = ({ target }) =>
      resolve([performance.now(), /** @type {HTMLInputElement} */ (target).files?.[0]]);
    addEventListener("change", note, true);
  });
  return {
    async reading() {
      return (await drawn) - (await started)[0];
    },
    async decoding() {
      const [[, file], start] = [await started, performance.now()];
      (await createImageBitmap(file)).close();
      return performance.now() - start;
    },
  };
}

/**
 * The first picture of a visit, chosen with the page's own button.
 * @param {import("./page.js").Page} page
 * @param {string} puzzle
 */
async function visit(page, puzzle) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const timer = await page.evaluateHandle(watch);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.click("[data-action=gallery]"),
  ]);
  // Nobody finds a photo sooner.
  await page.waitForTimeout(500);
  await chooser.setFiles(FILE);
  const reading = await timer.evaluate((timer) => timer.reading());
  await page.locator(`[data-reading][data-givens="${puzzle}"][data-check]`).waitFor();
  const memory = await peakMegabytes();
  const decodings = [];
  for (const _ of [1, 2, 3]) decodings.push(await timer.evaluate((timer) => timer.decoding()));
  return { reading, decoding: median(decodings), memory };
}

/**
 * @param {string} url
 * @returns {Promise<[string, string, string, boolean]>}
 */
export async function pictureRow(url) {
  const [{ puzzle }] = JSON.parse(readFileSync("tests/vectors/verdicts.json", "utf8"));
  writeFileSync(FILE, phonePhoto(puzzle));
  const visits = [];
  while (visits.length < VISITS)
    visits.push(await inPage(`${url}#screen=solve`, (page) => visit(page, puzzle)));
  const reading = median(visits.map(({ reading }) => reading));
  const decoding = median(visits.map(({ decoding }) => decoding));
  const memory = Math.max(...visits.map(({ memory }) => memory));
  return [
    "A photo of 12 megapixels, from its file to the reading",
    `${reading.toFixed(0)} ms: ${(reading / decoding).toFixed(1)}× the browser's decoding; ${memory.toFixed(0)} MB`,
    "5×; 300 MB",
    reading <= 5 * decoding && memory < 300,
  ];
}
