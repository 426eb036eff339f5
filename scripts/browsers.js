// Finds the browsers that the tests drive. Run as a program, it installs those that it cannot find,
// and the programs that read the tests' files: `node scripts/browsers.js [chromium] [firefox] [webkit]`.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from "@puppeteer/browsers";

const cacheDir = resolve(".tools/browsers");

const BROWSERS = {
  chromium: {
    commands: ["chromium", "chromium-browser", "google-chrome"],
    debian: "chromium",
    build: Browser.CHROME,
  },
  firefox: { commands: ["firefox-esr", "firefox"], debian: "firefox-esr", build: Browser.FIREFOX },
};

/** Each command with its Debian package. */
const READERS = { qpdf: "qpdf", pdftoppm: "poppler-utils", unzip: "unzip" };
const WEBKIT = { WebKitWebDriver: "webkit2gtk-driver", "xvfb-run": "xvfb", xauth: "xauth" };

/** @typedef {keyof typeof BROWSERS} Name */

/**
 * @param {string[]} commands
 * @returns {string | undefined} the first of them on PATH
 */
export function onPath(commands) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/**
 * The browser that CHROMIUM or FIREFOX names, else one on PATH, else one in the checkout.
 * @param {Name} name
 * @returns {Promise<string | undefined>}
 */
export async function find(name) {
  const { commands, build } = BROWSERS[name];
  const own = (await getInstalledBrowsers({ cacheDir })).find(({ browser }) => browser === build);
  return process.env[name.toUpperCase()] || onPath(commands) || own?.executablePath;
}

/**
 * Installs Debian packages, where this user may.
 * @param {string[]} packages
 * @returns {boolean} whether it did
 */
export function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  try {
    execFileSync("apt-get", ["update", "-qq"], { stdio: "inherit", env });
    execFileSync("apt-get", ["install", "-qq", "--no-install-recommends", ...packages], {
      stdio: "inherit",
      env,
    });
    return true;
  } catch {
    return false;
  }
}

/** @param {Name} name */
async function provide(name) {
  const { debian, build } = BROWSERS[name];
  const platform = detectBrowserPlatform();
  if ((await find(name)) || aptInstall([debian])) return;
  if (!platform) throw new Error(`Install ${name}, and give its path in ${name.toUpperCase()}.`);
  await install({ browser: build, buildId: await resolveBuildId(build, platform, "stable"), cacheDir });
}

/** @param {Record<string, string>} commands */
function providePackages(commands) {
  const missing = Object.keys(commands).filter((command) => !onPath([command]));
  const packages = missing.map((command) => commands[command]);
  if (packages.length > 0 && !aptInstall(packages)) {
    throw new Error(`The tests need ${missing.join(", ")}. On Debian: apt install ${packages.join(" ")}`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const names = process.argv.slice(2);
  const needsWebKit = names.includes("webkit") && process.platform === "linux";
  providePackages({ ...READERS, ...(needsWebKit && WEBKIT) });
  for (const name of names.filter((name) => name in BROWSERS)) await provide(/** @type {Name} */ (name));
  // Until its typeface comes, the page is laid out for Roboto or Arial, as every phone and desktop has.
  if (!existsSync("/usr/share/fonts/truetype/liberation")) aptInstall(["fonts-liberation"]);
}
