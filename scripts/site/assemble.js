// Turns what Trunk built into the site: `node scripts/site/assemble.js FOLDER`, or `FILE.html` for one file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { loader, output, renumbered, section, staticHelp } from "./built.js";
import { notices } from "./notices.js";
import { MEDIA_TYPES } from "../serve.js";

const STYLES = ["theme", "frame", "controls", "marks", "prose", "make"];
const SCRIPTS = [
  "faults",
  "fonts",
  "modules",
  "worker",
  "hand",
  "pool",
  "screens",
  "view",
  "inlet",
  "outlet",
  "host",
];
/**
 * Each module's file carries its bindings, and the styles and scripts that only it needs.
 * @type {Record<string, { inWindow?: boolean, styles?: string[], scripts?: string[] }>}
 */
const MODULES = {
  page: { inWindow: true },
  tutor: { inWindow: true, styles: ["board", "solve", "photo"], scripts: ["pixels", "pictures"] },
  learn: { inWindow: true, styles: ["board", "learn", "drill", "handout"] },
  maker: {},
  engine: {},
  files: {},
  pdf: {},
  photo: { scripts: ["pixels", "decoder"] },
};
/** As the README says. */
const OLDEST = ["chrome97", "firefox102", "safari16.4"];

const [, , target] = process.argv;
const single = target.endsWith(".html");
/** @type {Map<string, string | Buffer>} the files of the folder */
const files = new Map();
const address = checkedAddress(process.env.PUBLIC_URL ?? "");

/**
 * @param {string} text
 * @returns {string}
 */
function checkedAddress(text) {
  if (text === "") return "";
  if (!/^https?:\/\/[^#]+$/.test(text) || !URL.canParse(text)) {
    throw new Error(`PUBLIC_URL must be an http or https address with no fragment, not "${text}"`);
  }
  const url = new URL(text);
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
  return url.href;
}

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");
/** @type {(data: string | Buffer, encoding: "hex" | "base64") => string} */
const hash = (data, encoding) => createHash("sha256").update(data).digest(encoding);
/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
/** @type {(code: string, kind: "js" | "css") => string} */
const minified = (code, kind) =>
  transformSync(code, { loader: kind, minify: true, charset: "utf8", target: OLDEST }).code.trim();
/** @type {(...parts: string[]) => string} */
const script = (...parts) => minified(`(() => {\n${parts.join("\n")}\n})();`, "js");
/** @type {(names: string[]) => string[]} */
const sources = (names) => names.map((name) => read(`src/browser/js/${name}.js`));
/** @type {(names: string[]) => string} */
const styleSheet = (names) => minified(names.map((name) => read(`style/${name}.css`)).join("\n"), "css");

/** @type {Record<string, string>} the files to keep offline, each with its integrity hash */
const kept = {};

/**
 * Publishes a file under a name that changes with its content, and returns its address.
 * @param {string} name
 * @param {Buffer} data
 * @returns {string}
 */
function asset(name, data) {
  if (single) return `data:${MEDIA_TYPES[extname(name)]};base64,${data.toString("base64")}`;
  const published = name.replace(".", `-${hash(data, "hex").slice(0, 10)}.`);
  files.set(published, data);
  kept[published] = `sha256-${hash(data, "base64")}`;
  return published;
}

const [ar, en] = ["ar", "en"].map(
  (tag) => /** @type {Record<string, string>} */ (JSON.parse(read(`locales/${tag}/page.json`))),
);
/** @type {(key: string) => string} */
const bilingual = (key) =>
  `<span class="ar">${escaped(ar[key])}</span><span class="en">${escaped(en[key])}</span>`;

/** @type {Record<"script" | "style", string[]>} what modules will put into the page, for the policy to allow */
const carried = { script: [], style: [] };

const modules = Object.fromEntries(
  Object.entries(MODULES).map(([name, { inWindow, styles = [], scripts = [] }]) => {
    const code = script(`self.waraqaModule = { load: ${loader(name)} };`, ...sources(scripts));
    const rules = styleSheet(styles);
    if (inWindow) carried.script.push(code);
    if (rules) carried.style.push(rules);
    const parts = [renumbered(`${name}_bg.wasm`), section("script", code), section("style", rules)];
    return [name, asset(`${name}.wasm`, Buffer.concat(parts))];
  }),
);
const icon = asset("icon.svg", readFileSync("assets/icon.svg"));
// The styles of modules go between these two.
const styles = [styleSheet(STYLES), styleSheet(["print"])];
const [normal, bold] = ["regular", "bold"].map((name) =>
  asset(`${name}.woff2`, readFileSync(`assets/fonts/${name}.woff2`)),
);
// Not through `script`, whose wrapping and minifying are not ES5. Both scripts see `MODULES`.
const earlySource = `var MODULES = ${JSON.stringify(modules)}; (function () {\n${read("src/browser/js/early.js")}\n})();`;
const early = transformSync(earlySource, { minify: true, target: "es5" }).code.trim();
const main = script(
  `const BUILD = ${JSON.stringify({ address, offline: single ? "" : "sw.js", fonts: { normal, bold } })};`,
  ...sources(SCRIPTS),
);

/** @type {(texts: string[]) => string} */
const byHash = (texts) => texts.map((text) => `'sha256-${hash(text, "base64")}'`).join(" ");
const own = single ? "data:" : "'self'";
const policy = [
  "default-src 'none'",
  `script-src 'wasm-unsafe-eval' ${byHash([early, main, ...carried.script])}`,
  `style-src ${byHash([...styles, ...carried.style])}`,
  `connect-src ${own}`,
  `font-src ${own}`,
  `img-src ${own} blob:`,
  ...(single ? ["worker-src blob:"] : ["worker-src 'self' blob:", "manifest-src 'self'"]),
  "base-uri 'none'",
  "form-action 'none'",
];

const head = [
  `<script>${early}</script>`,
  `<style>${styles[0]}</style>`,
  `<style id="print-style">${styles[1]}</style>`,
  `<link rel="icon" href="${icon}" />`,
];
if (address)
  head.push(
    `<link rel="canonical" href="${escaped(address)}" />`,
    `<meta property="og:url" content="${escaped(address)}" />`,
  );
let licences = `<details><summary>${bilingual("shell_notices")}</summary><pre lang="en" dir="ltr">${escaped(notices())}</pre></details>`;

if (!single) {
  const icons = [192, 512].map((size) => ({
    src: asset(`icon${size}.png`, readFileSync(`assets/icon-${size}.png`)),
    sizes: `${size}x${size}`,
    type: "image/png",
  }));
  const manifest = {
    name: ar.shell_name,
    description: ar.shell_description,
    lang: "ar",
    dir: "rtl",
    start_url: "./",
    display: "standalone",
    background_color: "#f4efe4",
    theme_color: "#f4efe4",
    icons,
  };
  const text = JSON.stringify(manifest);
  // Its address is part of an installed app's identity, so its name never changes.
  files.set("manifest.json", text);
  kept["manifest.json"] = `sha256-${hash(text, "base64")}`;
  head.push(
    `<link rel="manifest" href="manifest.json" />`,
    `<link rel="apple-touch-icon" href="${icons[0].src}" />`,
    `<meta property="og:image" content="${escaped(address ? new URL(icons[1].src, address).href : icons[1].src)}" />`,
  );
  files.set("notices.txt", `\ufeff${notices()}`);
  licences = `<a href="notices.txt">${bilingual("shell_notices")}</a>`;
}

/** @type {Record<string, string>} */
const parts = {
  POLICY: policy.join("; "),
  HEAD: head.join("\n"),
  LOGO: read("assets/icon.svg").trim(),
  HELP: await staticHelp(),
  NOTICES: licences,
  SCRIPTS: `<script>${main}</script>`,
};
const html = String(output("index.html"))
  .replace(/<!--.*?-->\n/gs, "")
  .replace(
    /{{(ar:)?(\w+)}}/g,
    (_, arabic, key) => parts[key] ?? (arabic ? escaped(ar[key]) : bilingual(key)),
  );

const offline = read("src/browser/js/offline.js");
const release = hash(html + JSON.stringify(kept) + offline, "hex").slice(0, 16);
const page = html.replace("</head>", `<meta name="release" content="${release}" /></head>`);
if (single) {
  writeFileSync(target, page);
} else {
  files.set("index.html", page);
  files.set("sw.js", script(`const RELEASE = "${release}", FILES = ${JSON.stringify(kept)};`, offline));
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target);
  for (const [name, data] of files) writeFileSync(join(target, name), data);
}
