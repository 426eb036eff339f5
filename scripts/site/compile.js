// Compiles the modules into `target/modules/MODE`: `node scripts/site/compile.js debug`, or `release`.
// Each goes through Cargo, wasm-bindgen and, for a release, wasm-opt and xz, unless it is up to date.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { KINDS, MODULES } from "./modules.js";
import { notices } from "./notices.js";

const WASM = "wasm32-unknown-unknown";
const mode = process.argv[2] === "release" ? "release" : "debug";
const out = `target/modules/${mode}`;
/** No module is longer than this dictionary, which a phone must set memory aside for. */
const XZ = ["--lzma2=preset=9e,dict=2MiB,lc=4,pb=0", "--check=crc32", "--threads=1", "--keep", "--force"];
/** @type {typeof MODULES} */
const programs = { ...MODULES, prerender: { kind: "smallWorker" } };

/** @type {(command: string, ...args: string[]) => Promise<void>} */
async function run(command, ...args) {
  const [status] = await once(spawn(command, args, { stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error(`${command} failed.`);
}

/** @type {(made: string, sources: string[]) => boolean} */
function isFresh(made, sources) {
  const time = statSync(made, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.every((source) => statSync(source).mtimeMs < time);
}

/** @param {keyof typeof KINDS} kind */
async function build(kind) {
  const names = Object.keys(programs).filter((name) => programs[name].kind === kind);
  const profile = KINDS[kind][mode];
  const flags = ["--locked", "--target", WASM, "--target-dir", "target", "--profile", profile];
  if (kind !== "screen") flags.push("--no-default-features");
  if (mode === "release") {
    // Keeps this machine's folders out of the published panic messages.
    const crates = `${process.env.CARGO_HOME ?? `${homedir()}/.cargo`}/registry/src`;
    const remap = JSON.stringify([`--remap-path-prefix=${crates}=crates`]);
    flags.push("--config", `target.${WASM}.rustflags=${remap}`);
  }
  await run("cargo", "build", ...flags, ...names.map((name) => `--bin=${name}`));
  await all(names.map((name) => bind(name, `target/${WASM}/${profile}/${name}.wasm`, KINDS[kind].wasmOpt)));
}

/** @type {(name: string, compiled: string, wasmOpt: string[]) => Promise<void>} */
async function bind(name, compiled, wasmOpt) {
  const [bound, finished] = [`${out}/${name}_bg.wasm`, `${out}/${name}.wasm`];
  if (isFresh(finished, [compiled, "scripts/site/modules.js", "scripts/site/compile.js"])) return;
  const flags = ["--target=web", "--no-typescript", "--omit-default-module-path"];
  await run("wasm-bindgen", ...flags, "--out-dir", out, compiled);
  if (mode === "release") {
    await run("wasm-opt", ...wasmOpt, "--strip-producers", bound, "-o", bound);
    await run("xz", ...XZ, bound);
    renameSync(`${bound}.xz`, `${out}/${name}.xz`);
  }
  renameSync(bound, finished);
}

/**
 * Waits for every task, so that a failure leaves no program running.
 * @param {Promise<void>[]} tasks
 */
async function all(tasks) {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}

try {
  mkdirSync(out, { recursive: true });
  const licensed = [
    "Cargo.lock",
    "package-lock.json",
    "assets/fonts/OFL.txt",
    "scripts/train/CREDITS.txt",
    "scripts/site/notices.js",
  ];
  if (!isFresh(`${out}/notices.txt`, licensed)) writeFileSync(`${out}/notices.txt`, notices());
  await all([build("screen"), build("fastWorker"), build("smallWorker")]);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
