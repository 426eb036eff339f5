// Makes the site from the compiled modules: `node scripts/site/assemble.js MODULES FOLDER`, or
// `FILE.html` in place of the folder for the single file.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transform } from "esbuild";
import { lookup } from "mrmime";
import { MODULES } from "./modules.js";
import { pageFiles, pictureTags, previewFiles } from "./pages.js";
import { digest, escaped, integrity } from "./text.js";

/** As the README says. */
const OLDEST = ["chrome97", "firefox102", "safari16.4"];
const JS = "src/browser/js";

const [, , compiled, target] = process.argv;
const isSingle = target.endsWith(".html");
const address = checkedAddress(process.env.PUBLIC_URL ?? "");

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");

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

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
async function bundle(entry, options) {
  const settings = { bundle: true, minify: true, target: OLDEST, entryPoints: [entry], ...options };
  const { outputFiles } = await build({ ...settings, charset: "utf8", write: false });
  return outputFiles[0].text.trim();
}

/**
 * The script that `trunk serve` adds to reload the page. Trunk would fill in its address only as it
 * serves it, and the policy's hash would then not match.
 * @returns {string | undefined}
 */
function trunkReloader() {
  const staged = process.env.TRUNK_STAGING_DIR;
  const script = staged && read(join(staged, "index.html")).match(/<script[^>]*>(.*)<\/script>/s)?.[1];
  return script?.replace("'{{__TRUNK_ADDRESS__}}'", "location.host").replace("{{__TRUNK_WS_BASE__}}", "/");
}

/** @type {Map<string, string | Buffer>} the app's files, which the offline copy is made of */
const files = new Map();

/**
 * Publishes a file under a name that changes with its content, and returns its address.
 * @param {string} name
 * @param {string | Buffer} data
 * @returns {string}
 */
function asset(name, data) {
  if (isSingle) return `data:${lookup(name)};base64,${Buffer.from(data).toString("base64")}`;
  const published = name.replace(".", `-${digest(data).toString("hex", 0, 5)}.`);
  files.set(published, data);
  return published;
}

const [ar, en] = ["ar", "en"].map(
  (tag) => /** @type {Record<string, string>} */ (JSON.parse(read(`locales/${tag}/page.json`))),
);
/** @type {(key: string) => string} */
const bilingual = (key) =>
  `<span class="ar">${escaped(ar[key])}</span><span class="en">${escaped(en[key])}</span>`;

const prerender = await import(pathToFileURL(join(compiled, "prerender.js")).href);
await prerender.default({ module_or_path: readFileSync(join(compiled, "prerender.wasm")) });

/** @type {typeof BUILD.modules} */
const modules = {};
/** @type {Record<string, string>} each screen's bindings, which the page runs as an inline script */
const screenScripts = {};
for (const [name, { kind, firstWorker }] of Object.entries(MODULES)) {
  const bindings = resolve(compiled, `${name}.js`);
  const wasm = readFileSync(join(compiled, `${name}.wasm`));
  const script = await (kind === "screen"
    ? bundle(bindings, { globalName: "waraqaScreen" })
    : bundle(`${JS}/worker.js`, { alias: { bindings } }));
  if (kind === "screen") screenScripts[name] = script;
  const bytes = wasm.length + Buffer.byteLength(script);
  const xz = join(compiled, `${name}.xz`);
  modules[name] = {
    wasm: asset(`${name}.wasm`, wasm),
    // Some hosts refuse an ending that they do not know.
    packed: existsSync(xz) && !isSingle ? asset(`${name}.xz.bin`, readFileSync(xz)) : undefined,
    script: asset(`${name}.js`, script),
    bytes,
    firstWorker,
  };
}

const reloader = trunkReloader();
const [normal, bold] = ["regular", "bold"].map((name) =>
  asset(`${name}.woff2`, readFileSync(`assets/fonts/${name}.woff2`)),
);
/** @type {typeof BUILD} */
const facts = {
  address,
  hasPages: !isSingle,
  serviceWorker: isSingle || reloader ? "" : "sw.js",
  fonts: { normal, bold },
  modules,
  screens: Object.keys(screenScripts),
  routes: JSON.parse(prerender.routes()),
};
const scripts = [
  (await transform(read(`${JS}/early.js`), { minify: true, target: "es5" })).code.trim(),
  await bundle(`${JS}/main.js`, { define: { BUILD: JSON.stringify(facts) } }),
  ...(reloader ? [reloader] : []),
];
const style = await bundle("style/index.css");

/** @type {(texts: string[]) => string} */
const byHash = (texts) => texts.map((text) => `'${integrity(text)}'`).join(" ");
const own = isSingle ? "data:" : "'self'";
const policy = [
  "default-src 'none'",
  `script-src 'wasm-unsafe-eval' ${byHash([...scripts, ...Object.values(screenScripts)])}`,
  `style-src ${byHash([style])}`,
  `connect-src ${own}`,
  `font-src ${own}`,
  `img-src ${own} blob:`,
  ...(isSingle ? ["worker-src blob:"] : ["worker-src 'self' blob:", "manifest-src 'self'"]),
  "base-uri 'none'",
  "form-action 'none'",
];

const icon = asset("icon.svg", read("assets/icon.svg"));
const head = [
  ...scripts.map((script) => `<script>${script}</script>`),
  `<style id="style">${style}</style>`,
  `<link rel="icon" href="${icon}" />`,
];
if (address) {
  head.push(
    `<link rel="canonical" href="${escaped(address)}" />`,
    `<meta property="og:url" content="${escaped(address)}" />`,
  );
}
if (!isSingle) {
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
  // Its address is part of an installed app's identity, so its name never changes.
  files.set("manifest.json", JSON.stringify(manifest));
  head.push(
    `<link rel="manifest" href="manifest.json" />`,
    `<link rel="apple-touch-icon" href="${icons[0].src}" />`,
    ...pictureTags("ar/index.html", (path) => escaped(address ? new URL(path, address).href : path)),
  );
}

const notices = read(join(compiled, "notices.txt"));
/** @type {Record<string, string>} */
const parts = {
  POLICY: policy.join("; "),
  HEAD: head.join("\n"),
  LOGO: read("assets/icon.svg").trim(),
  GUIDE: prerender.guide(),
  PAGES: isSingle
    ? ""
    : `<a class="ar" href="ar/index.html">${escaped(ar.shell_pages)}</a><a class="en" href="en/index.html">${escaped(en.shell_pages)}</a>`,
  NOTICES: isSingle
    ? `<details><summary>${bilingual("shell_notices")}</summary><pre lang="en" dir="ltr">${escaped(notices)}</pre></details>`
    : `<a href="notices.txt">${bilingual("shell_notices")}</a>`,
};
const html = read("index.html")
  .replace(/ *(<!--.*?-->|<link data-trunk.*?>)\n/gs, "")
  .replace(
    /{{(ar:)?(\w+)}}/g,
    (_, arabic, key) => parts[key] ?? (arabic ? escaped(ar[key]) : bilingual(key)),
  );

/** @type {OfflineFile[]} */
const offline = [...files].flatMap(([name, data]) => {
  const module = Object.values(modules).find(({ packed, wasm }) => packed && [packed, wasm].includes(name));
  return name === module?.wasm ? [] : { name, integrity: integrity(data), unpackedAs: module?.wasm };
});
const FILES = JSON.stringify(offline);
const release = digest(html + FILES + read(`${JS}/service_worker.js`)).toString("hex", 0, 8);
const page = html.replace("</head>", `<meta name="release" content="${release}" /></head>`);
if (isSingle) {
  writeFileSync(target, page);
} else {
  // Under `trunk serve`, an offline copy of an earlier build at that address would hide every edit.
  const serviceWorker = reloader
    ? "skipWaiting(); registration.unregister();"
    : await bundle(`${JS}/service_worker.js`, { define: { FILES, RELEASE: `"${release}"` } });
  const others = { "index.html": page, "sw.js": serviceWorker, "notices.txt": `\ufeff${notices}` };
  const pages = JSON.parse(prerender.pages());
  const site = { address, style: await bundle("style/pages.css"), fonts: facts.fonts, icon };
  /** @type {[string, number[]][]} */
  const sheets = JSON.parse(prerender.files());
  /** @type {[string, string | Buffer][]} */
  const written = [
    ...files,
    ...Object.entries(others),
    ...pageFiles(pages, site),
    ...sheets.map(([path, bytes]) => /** @type {[string, Buffer]} */ ([path, Buffer.from(bytes)])),
    // They take seconds, and no chat sees what `trunk serve` serves.
    ...(reloader ? [] : await previewFiles(pages)),
  ];
  rmSync(target, { recursive: true, force: true });
  for (const [name, data] of written) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    writeFileSync(join(target, name), data);
  }
}
