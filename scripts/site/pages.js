// Frames the pages that `src/site/` writes, and gives each its tags and its preview picture.

import { createCanvas, loadImage } from "@napi-rs/canvas";
import { escaped, integrity } from "./text.js";

/**
 * @typedef {object} StaticPage
 * @property {string} path
 * @property {string} language
 * @property {string} twin
 * @property {string} title
 * @property {string} description
 * @property {string} body
 * @property {string} preview
 */

/**
 * @typedef {object} Site
 * @property {string} address the public one, or nothing
 * @property {string} style
 * @property {Record<string, string>} fonts the file of each weight
 * @property {string} icon
 */

const [WIDTH, HEIGHT] = [1200, 630];

/** @type {(path: string) => string} */
const pictureOf = (path) => path.replace(/html$/, "png");

/**
 * The tags that give a link its wide picture.
 * @param {string} page the page whose picture it is
 * @param {(path: string) => string} link
 * @returns {string[]}
 */
export function pictureTags(page, link) {
  return [
    `<meta property="og:image" content="${link(pictureOf(page))}" />`,
    `<meta property="og:image:width" content="${WIDTH}" />`,
    `<meta property="og:image:height" content="${HEIGHT}" />`,
    `<meta name="twitter:card" content="summary_large_image" />`,
  ];
}

/** @type {(page: StaticPage, site: Site) => string} */
function framed({ path, language, twin, title, description, body }, { address, style, fonts, icon }) {
  const root = "../".repeat(path.split("/").length - 1);
  const link = (/** @type {string} */ to) => escaped(address ? new URL(to, address).href : root + to);
  // A typeface that comes late is not used, so that nothing moves.
  const faces = Object.entries(fonts).map(
    ([weight, file]) =>
      `@font-face{font-family:Vazirmatn;font-weight:${weight};font-display:optional;src:url(${root}${file})}`,
  );
  const css = faces.join("") + style;
  const policy = `default-src 'none'; style-src '${integrity(css)}'; font-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'`;
  const own = [
    `<link rel="canonical" href="${link(path)}" />`,
    `<meta property="og:url" content="${link(path)}" />`,
  ];
  return [
    "<!doctype html>",
    `<html lang="${language}" dir="${language === "ar" ? "rtl" : "ltr"}"><head>`,
    `<meta charset="utf-8" />`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<meta name="viewport" content="width=device-width, initial-scale=1" />`,
    `<meta name="referrer" content="no-referrer" />`,
    `<meta name="color-scheme" content="light dark" />`,
    `<title>${escaped(title)}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    `<meta property="og:type" content="article" />`,
    `<meta property="og:title" content="${escaped(title)}" />`,
    `<meta property="og:description" content="${escaped(description)}" />`,
    ...pictureTags(path, link),
    ...(address ? own : []),
    ...[path, twin].map(
      (one) => `<link rel="alternate" hreflang="${one.split("/")[0]}" href="${link(one)}" />`,
    ),
    `<link rel="icon" href="${root}${icon}" />`,
    ...Object.values(fonts).map(
      (file) => `<link rel="preload" as="font" href="${root}${file}" crossorigin />`,
    ),
    `<style>${css}</style>`,
    `</head><body>${body}</body></html>\n`,
  ].join("\n");
}

/** @type {(svg: string) => Promise<Buffer>} */
async function rasterised(svg) {
  const sized = svg.replace(/width="\w+" height="\w+"/, `width="${WIDTH}" height="${HEIGHT}"`);
  const canvas = createCanvas(WIDTH, HEIGHT);
  canvas.getContext("2d").drawImage(await loadImage(Buffer.from(sized)), 0, 0);
  return canvas.encode("png");
}

/** @type {(pages: StaticPage[], address: string) => string} */
function sitemap(pages, address) {
  const urls = [address, ...pages.map(({ path }) => new URL(path, address).href)];
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...urls.map((url) => `<url><loc>${escaped(url)}</loc></url>`),
    "</urlset>\n",
  ].join("\n");
}

/**
 * @param {StaticPage[]} pages
 * @param {Site} site
 * @returns {[string, string][]} each file's path, and its text
 */
export function pageFiles(pages, site) {
  /** @type {[string, string][]} */
  const files = pages.map((page) => [page.path, framed(page, site)]);
  return site.address ? [...files, ["sitemap.xml", sitemap(pages, site.address)]] : files;
}

/** @type {(pages: StaticPage[]) => Promise<[string, Buffer][]>} */
export const previewFiles = (pages) =>
  Promise.all(pages.map(async ({ path, preview }) => [pictureOf(path), await rasterised(preview)]));
