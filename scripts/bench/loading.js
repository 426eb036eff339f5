// First visits on a slow phone, beside an earlier release.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../../tests/browser/support/server.js";
import { median, onSlowPhone } from "./page.js";

/** @typedef {import("./page.js").Page} Page */

const ROUNDS = 7;
const SHEET = "#sheet=482913";
const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/** @type {(page: Page) => Promise<number>} */
export const firstSheet = (page) => page.evaluate(() => window.firstSheet);

/** @type {{ name: string, link: string, target: number, time(page: Page): Promise<number> }[]} */
const VISITS = [
  { name: "A link to a sheet, to the sheet", link: SHEET, target: 1.15, time: firstSheet },
  {
    name: "A QR code's link, to its board",
    link: `#hints=1&solve=${PUZZLE}`,
    target: 0.85,
    time: (page) => page.evaluate(() => window.firstBoard),
  },
  {
    name: "A tap on Solve 2 s after the first sheet, to its screen",
    link: SHEET,
    target: 0.25,
    time: (page) =>
      page.evaluate(async () => {
        const tapTime = (await window.firstSheet) + 2000;
        await new Promise((done) => setTimeout(done, tapTime - performance.now()));
        const drawn = window.probe.drawn("[data-screen=solve] h2");
        /** @type {HTMLElement} */ (document.querySelector("[data-go=solve]")).click();
        return (await drawn) - tapTime;
      }),
  },
];

/**
 * @param {string} folder a built site, or a checkout, which is built if it has not been
 * @returns {string}
 */
export function siteIn(folder) {
  if (existsSync(join(folder, "sw.js"))) return folder;
  if (!existsSync(join(folder, "dist"))) {
    execFileSync("make", ["-C", folder, "dist"], { stdio: ["ignore", 2, 2] });
  }
  return join(folder, "dist");
}

/**
 * Serves a copy of a site with gzip, as a public host does.
 * @type {(folder: string, index: number) => ReturnType<typeof serve>}
 */
function servePacked(folder, index) {
  const copy = `target/bench-site-${index}`;
  rmSync(copy, { recursive: true, force: true });
  cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.includes("."),
  )) {
    writeFileSync(join(copy, `${name}.gz`), gzipSync(readFileSync(join(copy, name))));
  }
  return serve(copy);
}

/** @type {(page: Page) => Promise<number>} the bytes that had come when the first sheet was drawn */
function weigh(page) {
  return page.evaluate(async () => {
    const ms = await window.firstSheet;
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const files = /** @type {PerformanceResourceTiming[]} */ (entries).filter(
      (file) => file.responseEnd < ms,
    );
    return files.reduce((sum, file) => sum + file.encodedBodySize, 0);
  });
}

/** @type {(url: string) => Promise<import("./reader.js").Row>} */
async function printingPage(url) {
  let shift = 0;
  /** @type {(page: Page) => Promise<number>} */
  const shown = async (page) => {
    const time = await page.evaluate(() => window.firstPaper);
    await page.waitForLoadState("networkidle");
    shift = Math.max(shift, await page.evaluate(() => window.probe.shift));
    return time;
  };
  const [own, app] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(await onSlowPhone(`${url}ar/print/medium.html`, shown));
    app.push(await onSlowPhone(`${url}#sheet=310002&level=2`, firstSheet));
  }
  const share = median(own) / median(app);
  const result = `${Math.round(median(own))} ms: ${share.toFixed(2)} of the app's link, with a layout shift of ${shift}`;
  return ["A printing page, to its sheet", result, "0.4, 0", share <= 0.4 && shift === 0];
}

/**
 * @param {string | undefined} baseline
 * @returns {Promise<import("./reader.js").Row[]>}
 */
export async function loadingRows(baseline) {
  const sites = await Promise.all(["dist", ...(baseline ? [siteIn(baseline)] : [])].map(servePacked));
  // These visits also warm the browser.
  const weights = [];
  for (const { url } of sites) weights.push(Math.round((await onSlowPhone(url + SHEET, weigh)) / 1000));
  /** @type {import("./reader.js").Row[]} */
  const rows = [];
  for (const { name, link, target, time } of VISITS) {
    /** @type {number[][]} */
    const times = sites.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, { url }] of sites.entries()) times[i].push(await onSlowPhone(url + link, time));
    }
    const [own, earlier] = times.map((all) => Math.round(median(all)));
    const share = earlier ? `${(own / earlier).toFixed(2)} of the baseline's ${earlier} ms` : "no BASELINE";
    rows.push([name, `${own} ms: ${share}`, String(target), earlier ? own / earlier <= target : undefined]);
  }
  rows.push(await printingPage(sites[0].url));
  for (const { server } of sites) server.close();
  const weight = `${weights[0]} KB${baseline ? `; the baseline's ${weights[1]} KB` : ""}`;
  return [...rows, ["Downloaded before the first sheet", weight, "", undefined]];
}
