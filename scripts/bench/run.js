// `make bench`: Waraqa beside qqwing, Solo and an earlier release in one run. `docs/performance.md`
// describes the measures. Where a row has four figures, they are for levels 1 to 4.

import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../tests/browser/support/server.js";
import { firstSheet, loadingRows, siteIn } from "./loading.js";
import { corpus, gradingTimes, LEVELS, nativePuzzles, qqwingTimes, soloRates } from "./native.js";
import {
  browser,
  change,
  inPage,
  inPagesAtRest,
  longestTask,
  median,
  megabytes,
  oneWorker,
  slowed,
} from "./page.js";
import { photoRows } from "./photos/index.js";
import { pictureRow } from "./picture.js";
import { growthRows, longListRow, speedRows } from "./reader.js";
import { solveRows } from "./solve.js";
import { tutorRows } from "./tutor.js";

const RATE_TARGETS = [100, 50, 20, 50];
const SHEETS = [11, 12, 13, 14, 15, 16, 17, 18, 19];
/** The lesson for `reveal`: the hardest puzzle that the project holds. */
const HARD = readFileSync("src/sudoku/technique/lessons.txt", "utf8")
  .split("reveal")[1]
  .replace(/\s/g, "")
  .slice(0, 81);

/** @type {(value: number) => string} */
const n = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : 0 });

/**
 * @param {string} measure
 * @param {string} result
 * @param {string} target
 * @param {boolean | undefined} met nothing if it could not be measured
 */
function row(measure, result, target, met) {
  const verdict = met === undefined ? "not measured" : met ? "met" : "missed";
  console.log(`| ${measure} | ${result} | ${target && `${target} (${verdict})`} |`);
}

/**
 * @template T
 * @param {number[]} items
 * @param {(item: number) => Promise<T>} measure
 * @returns {Promise<T[]>}
 */
async function each(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

/** @type {(values: number[], unit?: string) => string} */
const figures = (values, unit = "") => values.map((value) => n(value) + unit).join(", ");

/**
 * Puts off work that only some rows need.
 * @template T
 * @param {() => T} compute
 * @returns {() => T}
 */
function once(compute) {
  /** @type {T | undefined} */
  let value;
  return () => (value ??= compute());
}

async function firstVisit() {
  for (const measured of await loadingRows(process.env.BASELINE)) row(...measured);
}

async function making() {
  const rates = await each(LEVELS, async (level) => {
    const times = await inPage(url, (page) =>
      each([1, 2, 3, 4, 5], (sheet) => oneWorker(page, sheet, level, 1000)),
    );
    return 1e6 / median(times);
  });
  const ratios = rates.map((rate, i) => (rate * qqwing()[i]) / 1e6);
  const solo = soloRates();
  const soloRatios = rates.map((rate, i) => rate / solo[i]);
  row(
    "Making puzzles, one browser thread",
    `${figures(ratios, "×")} qqwing; ${figures(soloRatios, "×")} Solo`,
    `${figures(RATE_TARGETS, "×")} qqwing`,
    ratios.every((ratio, i) => ratio >= RATE_TARGETS[i]),
  );
}

function grading() {
  for (const [name, puzzles] of [
    /** @type {const} */ (["all four levels", mixed()]),
    ...corpus(process.env.CORPUS),
  ]) {
    if (puzzles.length === 0) continue;
    const { own, qqwing } = gradingTimes(puzzles);
    row(
      `Grading ${n(puzzles.length)} puzzles (${name}), native`,
      `${n(qqwing / own)}× qqwing`,
      "10×",
      qqwing / own >= 10,
    );
  }
}

async function reader() {
  const speeds = speedRows(HARD, corpus(process.env.CORPUS), process.env.BASELINE);
  for (const measured of [...speeds, ...(await growthRows()), await longListRow(url, mixed())])
    row(...measured);
}

async function longSheets() {
  const measured = await each(LEVELS, async (level) => {
    const open = (/** @type {number} */ count) =>
      inPage(`${url}#sheet=21&level=${level}&count=${count}`, async (page) => [
        await page.evaluate(() => window.firstSheet),
        await megabytes(),
      ]);
    const [short, long] = [await each([100, 100, 100], open), await each([1000, 1000, 1000], open)];
    const [hundred, thousand] = [short, long].map((runs) => median(runs.map(([ms]) => ms)));
    return { thousand, growth: thousand / hundred, memory: Math.max(...long.map(([, mb]) => mb)) };
  });
  const ratios = measured.map(({ thousand }, i) => qqwing()[i] / thousand);
  const [growth, memory] = [measured.map(({ growth }) => growth), measured.map(({ memory }) => memory)].map(
    (all) => Math.max(...all),
  );
  row(
    "A link to a sheet of 1,000",
    `${figures(ratios, "×")} qqwing; at most ${n(growth)}× the time of 100, and ${n(memory)} MB`,
    "10×; 12×, 300 MB",
    Math.min(...ratios) >= 10 && growth <= 12 && memory < 300,
  );
}

async function fairExperts() {
  const open = () => inPage(`${url}#sheet=21&level=4&count=1000&fair=1`, firstSheet);
  const ratio = qqwing()[3] / median(await each([1, 2, 3], open));
  row("A link to 1,000 fair experts", `${n(ratio)}× qqwing`, "5×", ratio >= 5);
}

async function shortSheets() {
  const { BASELINE } = process.env;
  const earlier = BASELINE ? await serve(siteIn(BASELINE)) : undefined;
  const measured = await each(LEVELS, async (level) => {
    const working = await inPagesAtRest([url], ([page]) =>
      each(SHEETS, (sheet) => oneWorker(page, sheet, level, 6)),
    );
    const links = [url, ...(earlier ? [earlier.url] : [])].map((site) => `${site}#sheet=10&level=${level}`);
    /** @type {number[][]} */
    const times = [[], []];
    // The machine's speed drifts from one second to the next, so the two take turns at each change.
    for (const _ of [1, 2, 3, 4]) {
      await inPagesAtRest(links, async (pages) => {
        for (const sheet of SHEETS) {
          for (const [i, page] of pages.entries())
            times[i].push(await slowed(page, () => change(page, sheet)));
        }
      });
    }
    // Chromium slows only the main thread, so the workers' share is counted three times more.
    return times.map((all) => median(all) + 3 * median(working));
  });
  earlier?.server.close();
  const shares = measured.map(([own, baseline]) => own / baseline);
  row(
    "A change to a drawn sheet of 6, CPU slowed 4×",
    `${figures(measured.map(([own]) => own))} ms: ${earlier ? `${figures(shares)} of the baseline's` : "no BASELINE"}`,
    "0.6",
    earlier && Math.max(...shares) <= 0.6,
  );

  const practice = median(
    await inPage(`${url}#focus=hidden-triple`, (page) => each(SHEETS, (sheet) => change(page, sheet))),
  );
  const allowed = qqwing()[1] * 0.03;
  row(
    "A practice sheet of 6 for `hidden-triple`",
    `${n(practice / allowed)} of qqwing's time for 30`,
    "1",
    practice <= allowed,
  );
}

/**
 * The milliseconds that `work` takes on a sheet, and the most megabytes that its tab holds meanwhile.
 * @type {(link: string, work: (page: import("./page.js").Page) => Promise<unknown>) => Promise<number[]>}
 */
const cost = (link, work) =>
  inPage(url + link, async (page) => {
    let [most, isDone] = [0, false];
    const start = performance.now();
    const done = work(page)
      .then(() => performance.now() - start)
      .finally(() => (isDone = true));
    while (!isDone) [most] = await Promise.all([megabytes().then((now) => Math.max(most, now)), sleep(200)]);
    return [await done, Math.max(most, await megabytes())];
  });

/** @type {(kind: string) => (page: import("./page.js").Page) => Promise<unknown>} */
const saving = (kind) => async (page) => {
  await page.locator("#file-kind").selectOption(kind);
  const saved = page.waitForEvent("download", { timeout: 600_000 }).then((file) => file.path());
  await Promise.all([saved, page.locator("[data-action=save]").click()]);
};

async function pictureFiles() {
  const costs = [];
  for (const kind of ["zip-png", "zip-svg"]) costs.push(await cost("#sheet=21&count=1000", saving(kind)));
  row(
    "A ZIP of 1,000 puzzles and their solutions, as PNG and as SVG",
    costs.map(([ms, megabytes]) => `${n(ms / 1000)} s and ${n(megabytes)} MB`).join("; "),
    "400 MB",
    costs.every(([, megabytes]) => megabytes <= 400),
  );
}

async function pdfFile() {
  const link = "#sheet=21&count=1000&per-page=1&qr=1&candidates=1";
  const [own, ownMemory] = await cost(link, saving("pdf"));
  const [chromium, chromiumMemory] = await cost(link, (page) => page.pdf({ preferCSSPageSize: true }));
  row(
    "A PDF of 1,000 at one a page, with QR codes, candidates and solutions",
    `${n(own)} ms and ${n(ownMemory)} MB: ${n(chromium / own)}× Chromium's printing, which took ${n(chromiumMemory)} MB`,
    "10×, 400 MB",
    chromium / own >= 10 && ownMemory <= 400,
  );
}

/** From the link to the saved file, since hints are found while the sheet is made. */
async function printedHints() {
  const time = (/** @type {string} */ link) =>
    inPage(`${url}#count=1`, async (page) => {
      const start = performance.now();
      await page.evaluate((link) => location.assign(link), link);
      await page.locator("[data-sheet='21']").waitFor({ timeout: 600_000 });
      await saving("pdf")(page);
      return performance.now() - start;
    });
  const ratios = await each([1, 2, 3, 4], async (level) => {
    const link = `#sheet=21&count=1000&level=${level}`;
    return median(await each([1, 2, 3], async () => (await time(`${link}&tips=1`)) / (await time(link))));
  });
  row(
    "A PDF of 1,000 with hints, at each level",
    `${ratios.map((ratio) => `${n(ratio)}×`).join(", ")} the time without`,
    "3×",
    Math.max(...ratios) <= 3,
  );
}

async function smoothness() {
  writeFileSync("target/bench-list.txt", mixed().join("\n"));
  /** @type {[string, (page: import("./page.js").Page) => Promise<unknown>][]} */
  const chores = [
    [
      "#sheet=21",
      (page) =>
        page
          .locator("#setting-count")
          .fill("1000")
          .then(() => page.locator("[data-sheet]").waitFor()),
    ],
    [
      "#screen=solve",
      async (page) => {
        await page.locator("#file").setInputFiles("target/bench-list.txt");
        await page.locator(".list > button:not([aria-disabled])").waitFor();
      },
    ],
    [
      "#screen=solve",
      async (page) => {
        await page.goto(`${url}#advanced=1&solve=${HARD}`);
        await page.locator("[data-technique=reveal]").first().waitFor();
      },
    ],
  ];
  const longest = await each([...chores.keys()], (i) =>
    inPage(url + chores[i][0], (page) => longestTask(page, () => chores[i][1](page))),
  );
  row(
    "Longest main-thread task: making 1,000, grading 10,000, explaining a very hard puzzle",
    `${longest.map((ms) => (ms ? n(ms) : "under 50")).join(", ")} ms`,
    "100 ms",
    Math.max(...longest) <= 100,
  );
}

async function solveScreen() {
  for (const measured of await solveRows(url, HARD, process.env.BASELINE)) row(...measured);
}

async function tutor() {
  for (const measured of await tutorRows(url, qqwing()[3] * 0.005)) row(...measured);
}

async function photos() {
  for (const measured of await photoRows(url, process.env.PHOTOS)) row(...measured);
}

async function picture() {
  row(...(await pictureRow(url)));
}

const { url, server } = await serve("dist");
const qqwing = once(qqwingTimes);
const mixed = once(() => LEVELS.flatMap((level) => nativePuzzles(level)));
console.log(
  `${cpus().length} cores of ${cpus()[0].model}\n\n| Measure | Result | Target |\n| --- | --- | --- |`,
);
const only = process.env.ONLY?.split(",").filter(Boolean) ?? [];
for (const measure of [
  firstVisit,
  making,
  grading,
  reader,
  longSheets,
  fairExperts,
  shortSheets,
  pdfFile,
  printedHints,
  pictureFiles,
  smoothness,
  solveScreen,
  tutor,
  picture,
  photos,
]) {
  if (only.length === 0 || only.includes(measure.name)) await measure();
}
server.close();
await browser.close();
