// `make bench`: Waraqa beside qqwing and Solo in one run, as the table of `docs/performance.md`.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { serve } from "../scripts/serve.js";
import { corpus, gradingTimes, LEVELS, nativeSheets, qqwingTimes, soloRates } from "./native.js";
import { browser, inPage, longestTask, median, megabytes, oneWorker, press } from "./page.js";

const RATE_TARGETS = [100, 50, 20, 50];
const SHEETS = [11, 12, 13, 14, 15, 16, 17, 18, 19];
/** The lesson for `reveal`: the hardest puzzle that the project holds. */
const HARD = readFileSync("src/sudoku/lessons.txt", "utf8")
  .split("reveal")[1]
  .replace(/\s/g, "")
  .slice(0, 81);

/** @type {(value: number) => string} */
const n = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : 0 });

/**
 * @param {string} measure
 * @param {string} result
 * @param {string} target
 * @param {boolean} met
 */
function row(measure, result, target = "", met = true) {
  console.log(`| ${measure} | ${result} | ${target}${met ? "" : " (missed)"} |`);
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

const { url, server } = await serve("dist", 0);
const [qqwing, solo, native] = [qqwingTimes(), soloRates(), LEVELS.map(nativeSheets)];
const mixed = native.flatMap(({ puzzles }) => puzzles.slice(0, 2500));
console.log(
  `${cpus().length} cores of ${cpus()[0].model}\n\n| Measure | Result | Target |\n| --- | --- | --- |`,
);

for (const [i, level] of LEVELS.entries()) {
  const times = await inPage(url, (page) =>
    each([1, 2, 3, 4, 5], (sheet) => oneWorker(page, sheet, level, 1000)),
  );
  const [rate, peer] = [1e6 / median(times), 1e6 / qqwing[i]];
  const result = `${n(rate)}: ${n(rate / peer)}× qqwing (${n(peer)}), ${n(rate / solo[i])}× Solo (${n(solo[i])})`;
  row(
    `Level ${level}: puzzles a second, one browser thread`,
    result,
    `${RATE_TARGETS[i]}× qqwing`,
    rate / peer >= RATE_TARGETS[i],
  );
  row(
    `Level ${level}: puzzles a second, native`,
    `${n(native[i].rate)}: ${n(native[i].rate / peer)}× qqwing`,
  );
}

for (const [name, puzzles] of [
  /** @type {const} */ (["all four levels", mixed]),
  ...corpus(process.env.CORPUS),
]) {
  if (puzzles.length === 0) continue;
  const { own, qqwing } = gradingTimes(puzzles);
  row(
    `Grading ${n(puzzles.length)} puzzles (${name}), native`,
    `${n(own)} ms: ${n(qqwing / own)}× qqwing`,
    "10× qqwing",
    qqwing / own >= 10,
  );
}

for (const level of LEVELS) {
  const { shown, working } = await inPage(`${url}#level=${level}`, async (page) => {
    const working = median(await each(SHEETS, (sheet) => oneWorker(page, sheet, level, 6)));
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return { shown: median(await each(SHEETS, (sheet) => press(page, sheet))), working };
  });
  // Chromium slows only the main thread, so the workers' share is counted three times more.
  const slowed = shown + 3 * working;
  row(
    `Level ${level}: press to a sheet of 6, CPU slowed 4×`,
    `${n(slowed)} ms (${n(shown)} ms with the workers at full speed)`,
    "100 ms",
    slowed <= 100,
  );
}

for (const [i, level] of LEVELS.entries()) {
  const open = (/** @type {number} */ count) =>
    inPage(`${url}#sheet=21&level=${level}&count=${count}`, async (page) => [
      await page.evaluate(() => window.firstSheet),
      await megabytes(),
    ]);
  const [short, long] = [await each([100, 100, 100], open), await each([1000, 1000, 1000], open)];
  const [hundred, thousand] = [short, long].map((runs) => median(runs.map(([ms]) => ms)));
  const memory = Math.max(...long.map(([, mb]) => mb));
  row(
    `Level ${level}: link to a sheet of 1,000`,
    `${n(thousand)} ms: 1/${n(qqwing[i] / thousand)} of qqwing's time`,
    "1/10",
    thousand <= qqwing[i] / 10,
  );
  row(
    `Level ${level}: 1,000 against 100`,
    `${n(thousand / hundred)}× the time, ${n(memory)} MB`,
    "12×, 300 MB",
    thousand <= 12 * hundred && memory < 300,
  );
}

const practice = await inPage(`${url}#focus=hidden-triple`, (page) =>
  each(SHEETS, (sheet) => press(page, sheet)),
);
const allowed = qqwing[1] * 0.03;
const spread = `${n(median(practice))} ms (at worst ${n(Math.max(...practice))} ms)`;
row(
  "A practice sheet of 6 for `hidden-triple`",
  spread,
  `${n(allowed)} ms, qqwing's time for 30`,
  median(practice) <= allowed,
);

/** @type {Record<string, (page: import("./page.js").Page) => Promise<unknown>>} */
const chores = {
  "making 1,000": async (page) => {
    await page.locator("#setting-count").fill("1000");
    await press(page, 21);
  },
  "grading 10,000": async (page) => {
    await page.locator("input[type=file]").setInputFiles("target/bench-list.txt");
    await page.locator(".list > button[aria-disabled=false]").waitFor();
  },
  "explaining a very hard puzzle": async (page) => {
    await page.goto(`${url}#advanced=1&solve=${HARD}`);
    await page.locator("[data-technique=reveal]").first().waitFor();
  },
};
writeFileSync("target/bench-list.txt", mixed.join("\n"));
for (const [name, chore] of Object.entries(chores)) {
  const longest = await inPage(url, (page) => longestTask(page, () => chore(page)));
  row(
    `Longest main-thread task, ${name}`,
    longest ? `${n(longest)} ms` : "under 50 ms",
    "100 ms",
    longest <= 100,
  );
}

const files = readdirSync("dist").filter((name) => name !== "notices.txt");
const kilobytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0) / 1000;
row("A first visit, gzipped", `${n(kilobytes)} KB`, "300 KB", kilobytes <= 300);
server.close();
await browser.close();
