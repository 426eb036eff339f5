// Times programs: the peers, and Waraqa's own examples.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, onPath } from "../browsers.js";

export const EXAMPLES = "target/release/examples";
export const LEVELS = [1, 2, 3, 4];
const QQWING_LEVELS = ["easy", "intermediate", "intermediate", "expert"];
/** Solo's basic, intermediate, advanced and extreme, with no symmetry. */
const SOLO_LEVELS = ["3x3adb", "3x3adi", "3x3ada", "3x3ade"];

/** @returns {{ qqwing: string, solo: string | undefined }} */
function findPeers() {
  const solo = () => onPath(["sgt-solo"]) ?? ["/usr/games/sgt-solo"].find(existsSync);
  if (!onPath(["qqwing"]) || !solo()) aptInstall(["qqwing", "sgt-puzzles"]);
  const qqwing = onPath(["qqwing"]);
  if (!qqwing) throw new Error("The benchmark needs qqwing, and takes sgt-puzzles too. Install them.");
  return { qqwing, solo: solo() };
}

const peers = findPeers();

/**
 * @param {string} program
 * @param {(string | number)[]} args
 * @param {string} input
 * @returns {{ ms: number, output: string }}
 */
export function timed(program, args, input = "") {
  const start = performance.now();
  const output = execFileSync(program, args.map(String), { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  return { ms: performance.now() - start, output };
}

/** @returns {number[]} for each level, qqwing's milliseconds for 1,000 puzzles */
export function qqwingTimes() {
  const time = (/** @type {string} */ level) =>
    timed(peers.qqwing, ["--generate", 1000, "--difficulty", level, "--one-line"]).ms;
  const times = new Map([...new Set(QQWING_LEVELS)].map((level) => [level, time(level)]));
  return QQWING_LEVELS.map((level) => times.get(level) ?? Number.NaN);
}

/** @returns {number[]} for each level, Solo's puzzles a second */
export function soloRates() {
  const { solo } = peers;
  return SOLO_LEVELS.map((level) =>
    solo ? 100_000 / timed(solo, ["--generate", 100, level]).ms : Number.NaN,
  );
}

/**
 * @param {number} level
 * @returns {string[]} 2,500 puzzles
 */
export function nativePuzzles(level) {
  const sheet = (/** @type {number} */ number) => timed(`${EXAMPLES}/sheet`, [number, level, 1000]).output;
  return [1, 2, 3].flatMap((number) => sheet(number).match(/^\d{81}/gm) ?? []).slice(0, 2500);
}

/**
 * @param {string[]} puzzles
 * @returns {{ own: number, qqwing: number }} milliseconds to grade them
 */
export function gradingTimes(puzzles) {
  const input = `${puzzles.join("\n")}\n`;
  const qqwing = timed(peers.qqwing, ["--solve", "--stats", "--count-solutions", "--one-line"], input).ms;
  return { own: timed(`${EXAMPLES}/grade`, [], input).ms, qqwing };
}

/**
 * @param {string | undefined} folder
 * @returns {[string, string[]][]} each file's name, and the first run of 81 cells on each of its lines
 */
export function corpus(folder) {
  const files = folder ? readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile()) : [];
  return files.map(({ name }) => {
    const lines = readFileSync(join(folder ?? "", name), "utf8").split("\n");
    return [name, lines.flatMap((line) => line.match(/(?<![\d.])[\d.]{81}(?![\d.])/) ?? [])];
  });
}
