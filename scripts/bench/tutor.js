// The tutor's rows: the steps of a sheet of expert puzzles, as the page shows them on each path.

import { execFileSync } from "node:child_process";
import { inPage, median } from "./page.js";

const [SHEET, COUNT] = [777001, 200];
const CORE = /^((naked|hidden)-(single|pair|triple)|pointing|claiming|x-wing)$/;

/**
 * Runs in the page: follows a link to a puzzle's steps, and waits until they fill its grid.
 * @param {{ puzzle: string, path: string }} link
 * @returns {Promise<{ ms: number, techniques: string[] }>}
 */
function explain({ puzzle, path }) {
  const empty = puzzle.replace(/[^0]/g, "").length;
  const start = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`[data-verdict][data-givens="${puzzle}"]`)) return;
      if (document.querySelectorAll('[data-technique][data-effect*="="]').length !== empty) return;
      observer.disconnect();
      const steps = [...document.querySelectorAll("[data-technique]")];
      const techniques = steps.map((step) => step.getAttribute("data-technique") ?? "");
      resolve({ ms: performance.now() - start, techniques });
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    location.hash = `solve=${puzzle}&${path}`;
  });
}

/**
 * @param {string} url
 * @param {string[]} puzzles
 * @param {string} path the link's parameter that chooses it
 * @returns {Promise<{ steps: number, forced: number, times: number[] }>}
 */
function explainAll(url, puzzles, path) {
  return inPage(`${url}#screen=solve`, async (page) => {
    const paths = [];
    for (const puzzle of puzzles) paths.push(await page.evaluate(explain, { puzzle, path }));
    const used = paths.map(({ techniques }) => techniques);
    return {
      steps: used.flat().filter((technique) => !CORE.test(technique)).length / puzzles.length,
      forced: used.filter((all) => all.includes("contradiction") || all.includes("reveal")).length,
      times: paths.map(({ ms }) => ms),
    };
  });
}

/**
 * @param {string} url
 * @param {number} allowed qqwing's milliseconds for five expert puzzles
 * @returns {Promise<[string, string, string, boolean][]>} each row's measure, result and target, and
 *   whether that is met
 */
export async function tutorRows(url, allowed) {
  const sheet = execFileSync("target/release/examples/sheet", [SHEET, 4, COUNT].map(String));
  const puzzles = String(sheet).match(/^\d{81}/gm) ?? [];
  const easy = await explainAll(url, puzzles, "advanced=1");
  const short = await explainAll(url, puzzles, "path=short");
  const [typical, worst] = [median(short.times), Math.max(...short.times)];
  return [
    [
      `Steps past the core, mean of the ${COUNT} expert puzzles of sheet ${SHEET}`,
      `${short.steps.toFixed(2)} on the short path, ${easy.steps.toFixed(2)} easiest first`,
      "2.6 on the short path",
      short.steps <= 2.6,
    ],
    ["Of those, puzzles that need a contradiction", String(short.forced), "3", short.forced <= 3],
    [
      "A link to the short path of one of them",
      `median ${typical.toFixed(0)} ms, at worst ${worst.toFixed(0)} ms`,
      `median ${allowed.toFixed(0)} ms, qqwing's time for 5`,
      typical <= allowed,
    ],
  ];
}
