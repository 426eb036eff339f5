// The reader and the grader: how they grow with a text, and their speed beside an earlier release.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { EXAMPLES, nativePuzzles, timed } from "./native.js";
import { inPage, longestTask, median } from "./page.js";

/** @typedef {[measure: string, result: string, target: string, met: boolean | undefined]} Row */

const [TEXT, PIPE] = ["target/bench-text.txt", "target/bench-pipe"];
const SMALL_BYTES = 400_000;
const RUNS = [1, 2, 3, 4, 5];

/**
 * Reads a file with `grade`. Its second file is a pipe, which it opens once the first has been read.
 * @param {string} text
 * @returns {Promise<{ ms: number, megabytes: number }>}
 */
async function reading(text) {
  writeFileSync(TEXT, text);
  rmSync(PIPE, { force: true });
  execFileSync("mkfifo", [PIPE]);
  const start = performance.now();
  const child = spawn(`${EXAMPLES}/grade`, [TEXT, PIPE], { stdio: "ignore" });
  const exit = once(child, "exit");
  const crash = exit.then(() => Promise.reject(new Error(`The reader died on ${text.slice(0, 20)}…`)));
  const pipe = await Promise.race([open(PIPE, "w"), crash]);
  const ms = performance.now() - start;
  const peak = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
  child.kill();
  await Promise.all([exit, pipe.close()]);
  return { ms, megabytes: Number(peak) / 1024 };
}

/** @returns {Promise<Row[]>} */
export async function growthRows() {
  const [puzzle] = nativePuzzles(1);
  const lines = `${puzzle.replace(/.{9}/g, "$&\n")}\n`;
  const shapes = ["*", "_", "a]", "a=", "see note (a) and ", `${puzzle.slice(1)} `, `${puzzle}\n`, lines];
  /** @type {{ ms: number, megabytes: number }[][]} */
  const measured = [];
  for (const shape of shapes) {
    const sizes = [];
    for (const bytes of [SMALL_BYTES, 10 * SMALL_BYTES]) {
      const runs = [];
      for (const _ of RUNS) runs.push(await reading(shape.repeat(bytes / shape.length)));
      sizes.push({ ms: median(runs.map(({ ms }) => ms)), megabytes: runs[0].megabytes });
    }
    measured.push(sizes);
  }
  /** @type {(kind: "ms" | "megabytes", unit: string) => [string, boolean]} */
  const growth = (kind, unit) => {
    const ratios = measured.map(([small, large]) => large[kind] / small[kind]);
    const most = Math.round(Math.max(...measured.map(([, large]) => large[kind])));
    const figures = ratios.map((ratio) => `${ratio.toFixed(1)}×`).join(", ");
    return [`${figures}; at most ${most} ${unit}`, Math.max(...ratios) <= 12];
  };
  const [[time, isTimeLinear], [memory, isMemoryLinear]] = [growth("ms", "ms"), growth("megabytes", "MB")];
  return [
    ["Reading 4 MB against 400 KB, in eight shapes: time", time, "12×", isTimeLinear],
    ["The same: memory", memory, "12×", isMemoryLinear],
  ];
}

/**
 * The same puzzle with its digits relabelled and its lines swapped, in a way that `seed` fixes.
 * @param {string} puzzle
 * @param {number} seed
 * @returns {string}
 */
function disguised(puzzle, seed) {
  let state = seed + 1;
  const next = () => (state = (state * 48271) % 2147483647);
  /** @type {(count: number) => number[]} */
  const order = (count) => {
    const keys = Array.from({ length: count }, next);
    return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  };
  const lines = () => order(3).flatMap((band) => order(3).map((line) => band * 3 + line));
  const [labels, rows, columns] = [order(9), lines(), lines()];
  const cells = rows.flatMap((row) => columns.map((column) => Number(puzzle[row * 9 + column]) || 0));
  return cells.map((digit) => (digit ? labels[digit - 1] + 1 : 0)).join("");
}

/**
 * @param {string} hardest a very hard puzzle
 * @param {[string, string[]][]} corpus more lists, each with its name
 * @param {string | undefined} baseline a checkout of an earlier release
 * @returns {Row[]}
 */
export function speedRows(hardest, corpus, baseline) {
  if (!baseline || !existsSync(join(baseline, "Cargo.toml"))) {
    return [["Reading and grading beside an earlier release", "BASELINE is no checkout", "0.5", undefined]];
  }
  const programs = [EXAMPLES, join(baseline, EXAMPLES)].map((folder) => `${folder}/grade`);
  if (!existsSync(programs[1]))
    execFileSync("cargo", ["build", "--release", "--examples"], { cwd: baseline });
  /** @type {[string, string[]][]} */
  const lists = [
    ["expert", Array(4).fill(nativePuzzles(4)).flat()],
    ["very hard", Array.from({ length: 1000 }, (_, seed) => disguised(hardest, seed))],
    ...corpus.filter(([, puzzles]) => puzzles.length > 0),
  ];
  return lists.map(([name, puzzles]) => {
    const rounds = RUNS.map(() => programs.map((program) => timed(program, [], `${puzzles.join("\n")}\n`)));
    if (rounds[0][0].output !== rounds[0][1].output) throw new Error(`The two releases differ on ${name}.`);
    const [own, earlier] = [0, 1].map((i) => median(rounds.map((round) => round[i].ms)));
    const share = `${(own / earlier).toFixed(2)} of the baseline's ${Math.round(earlier)} ms`;
    const count = puzzles.length.toLocaleString("en");
    return [`Reading and grading ${count} puzzles (${name}), native`, share, "0.5", own / earlier <= 0.5];
  });
}

/**
 * @param {string} url
 * @param {string[]} puzzles
 * @returns {Promise<Row>}
 */
export async function longListRow(url, puzzles) {
  writeFileSync(TEXT, Array.from({ length: 50_000 }, (_, i) => puzzles[i % puzzles.length]).join("\n"));
  const times = [0, 0];
  const longest = await inPage(`${url}#screen=solve`, (page) =>
    longestTask(page, async () => {
      const start = performance.now();
      await page.locator("#file").setInputFiles(TEXT);
      await page.locator("[data-pick]").first().waitFor();
      times[0] = Math.round(performance.now() - start);
      await page.locator(".list .progress").waitFor({ state: "detached", timeout: 120_000 });
      times[1] = Math.round(performance.now() - start);
    }),
  );
  const task = longest ? `${Math.round(longest)} ms` : "under 50 ms";
  const result = `first rows in ${times[0]} ms, all graded in ${times[1]} ms; longest task ${task}`;
  return ["A list of 50,000", result, "longest task 100 ms", longest <= 100];
}
