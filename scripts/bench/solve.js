// Solve's screen beside an earlier release, with the CPU slowed four times.

import { serve } from "../../tests/browser/support/server.js";
import { siteIn } from "./loading.js";
import { inPage, median } from "./page.js";

/** @typedef {import("./page.js").Page} Page */

const ROUNDS = 3;

/** @type {(puzzle: string) => string} every candidate, as a link has marks */
function allMarks(puzzle) {
  const units = (/** @type {number} */ i) => [
    Math.floor(i / 9),
    i % 9,
    Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3),
  ];
  const marks = (/** @type {number} */ i) => {
    const seen = [...puzzle].filter((_, j) => units(j).some((unit, kind) => unit === units(i)[kind]));
    return `${units(i)[0] + 1}${units(i)[1] + 1}${[..."123456789"].filter((digit) => !seen.includes(digit)).join("")}`;
  };
  return [...puzzle].flatMap((cell, i) => (cell === "0" ? [marks(i)] : [])).join("-");
}

/** @type {(page: Page) => Promise<void>} */
async function slowDown(page) {
  await page.locator("[data-verdict]").waitFor({ state: "attached" });
  // Until the modules that are fetched ahead have come, and the workers rest.
  await page.waitForTimeout(3000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** @type {(url: string, puzzle: string) => Promise<number[]>} from a key to the frame that shows it */
const keyTimes = (url, puzzle) =>
  inPage(`${url}#hints=1&marks=${allMarks(puzzle)}&solve=${puzzle}`, async (page) => {
    await slowDown(page);
    return page.locator("[data-board]").evaluate(async (board) => {
      const times = [];
      for (const key of "123456789123456789") {
        await new Promise((rested) => setTimeout(rested, 350));
        const start = performance.now();
        board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        if (!board.getAttribute("data-entries")?.includes(key)) throw new Error("the key wrote nothing");
        times.push(performance.now() - start);
      }
      return times;
    });
  });

/** @type {(url: string, puzzle: string) => Promise<number[]>} from a link to the frame with its steps */
const stepTimes = (url, puzzle) =>
  inPage(`${url}#solve=${"0".repeat(81)}`, async (page) => {
    await slowDown(page);
    return page.evaluate(async (puzzle) => {
      const [start, drawn] = [performance.now(), window.probe.drawn("[data-technique=reveal]")];
      location.hash = `advanced=1&solve=${puzzle}`;
      return [(await drawn) - start];
    }, puzzle);
  });

/**
 * @param {string} url
 * @param {string} puzzle a very hard one
 * @param {string | undefined} baseline
 * @returns {Promise<import("./reader.js").Row[]>}
 */
export async function solveRows(url, puzzle, baseline) {
  const earlier = baseline ? await serve(siteIn(baseline)) : undefined;
  /** @type {import("./reader.js").Row[]} */
  const rows = [];
  for (const [name, measure, target] of /** @type {const} */ ([
    ["A key on a board with every mark", keyTimes, 1],
    ["A link to the steps of a very hard puzzle", stepTimes, 0.5],
  ])) {
    /** @type {number[][]} */
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      times[0].push(...(await measure(url, puzzle)));
      times[1].push(...(earlier ? await measure(earlier.url, puzzle) : []));
    }
    const [own, before] = times.map(median);
    const share = earlier
      ? `${(own / before).toFixed(2)} of the baseline's ${before.toFixed(0)} ms`
      : "no BASELINE";
    rows.push([
      `${name}, CPU slowed 4×`,
      `${own.toFixed(0)} ms: ${share}`,
      String(target),
      earlier && own / before <= target,
    ]);
  }
  earlier?.server.close();
  return rows;
}
