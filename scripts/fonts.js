// Cuts the typeface down to what the page and its titles write. It also saves the digits as
// outlines, for exported pictures, each character's width, for laying out pages, and other spellings
// of its letters, for titles. The results are committed; `make fonts` makes them again.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { create } from "fontkit";
import subsetFont from "subset-font";

const SOURCE = "node_modules/@expo-google-fonts/vazirmatn";
const WEIGHTS = { regular: "400Regular", bold: "700Bold" };
// Vazirmatn keeps لأ, لإ and لآ in `liga`, not in `rlig`.
const FEATURES = ["ccmp", "init", "medi", "fina", "rlig", "liga", "calt", "kern", "mark", "mkmk"];

/** @type {(first: number, last: number) => string} */
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const CHARACTERS = [
  range(0x20, 0x7e),
  // Signs, the accented letters of Western Europe and Turkey, and those that Arabic is transcribed with.
  `${range(0xa1, 0xac)}${range(0xae, 0xff)}ŒœĞğİıŞşŠšŽžŸĀāĪīŪūʼ`,
  // The Arabic letters with their vowel marks, and those of Persian, Kurdish, Urdu and the Maghreb.
  `${range(0x621, 0x63a)}${range(0x640, 0x655)}ڤگچپیکژٱ\u0670ۀەێۆڕڵھہےٹڈڑںڭ`,
  // Arabic-Indic digits, with their signs and in their Persian forms.
  `${range(0x660, 0x66d)}${range(0x6f0, 0x6f9)}`,
  "\u00a0،؛؟«»·≠–—…‘’“”•„‹›−€№™﴾﴿۞",
].join("");

/**
 * A digit's outline in an em of 500 with y pointing down, centred on x = 0. Each point is relative
 * to the one before, which halves its size.
 * @param {import("fontkit").Font} font
 * @param {string} digit
 * @returns {string}
 */
function outline(font, digit) {
  const glyph = font.glyphForCodePoint(digit.charCodeAt(0));
  const scale = 500 / font.unitsPerEm;
  const { commands } = glyph.path.translate(-glyph.advanceWidth / 2, 0).scale(scale, -scale);
  /** @type {Record<string, string>} */
  const letters = { moveTo: "M", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c", closePath: "z" };
  let pen = [0, 0];
  const parts = commands.map(({ command, args }) => {
    const [from, to] = [command === "moveTo" ? [0, 0] : pen, args.map(Math.round)];
    pen = to.slice(-2);
    return letters[command] + to.map((value, i) => value - from[i % 2]).join(" ");
  });
  return parts.join("").replaceAll(" -", "-");
}

/**
 * A character's widths in hundredths of an em: alone, joined to the letter after it, to the one
 * before it, and to both. A form that it lacks has the width 0.
 * @param {import("fontkit").Font} font
 * @param {string} character
 * @returns {number[]}
 */
function widths(font, character) {
  const form = (/** @type {string} */ before, /** @type {string} */ after) =>
    font.layout(before + character + after).glyphs.at(after ? 1 : 0);
  const width = (/** @type {number} */ advance) => Math.ceil((advance * 100) / font.unitsPerEm);
  const alone = font.glyphForCodePoint(character.charCodeAt(0));
  if (!/\p{Script=Arabic}/u.test(character) || !/\p{L}/u.test(character)) {
    return [width(alone.advanceWidth), 0, 0, 0];
  }
  const joined = [form("", "ـ"), form("ـ", ""), form("ـ", "ـ")];
  return [alone, ...joined].map((glyph, i) =>
    i > 0 && glyph?.id === alone.id ? 0 : width(glyph?.advanceWidth ?? 0),
  );
}

/**
 * What Unicode's normal forms make of text that the typeface lacks, where it has the result: a letter
 * with its accent apart, and the joined forms and ligatures that come with text copied from a PDF.
 * @returns {string[]} each as the two spellings, with a tab between them
 */
function spellings() {
  const has = (/** @type {string} */ text) => [...text].every((one) => CHARACTERS.includes(one));
  const composed = [...CHARACTERS].map((one) => [one.normalize("NFD"), one]);
  const forms = `${range(0xfb00, 0xfb06)}${range(0xfb50, 0xfbff)}${range(0xfdf0, 0xfdfc)}${range(0xfe70, 0xfefc)}`;
  const plain = [...forms].map((one) => [one, one.normalize("NFKC")]);
  return [...composed, ...plain, ["‐", "-"], ["‑", "-"], ["﷽", "بسم الله الرحمن الرحيم"]]
    .filter(([typed, set]) => typed !== set && has(set))
    .map(([typed, set]) => `${typed}\t${set.trim()}`);
}

/** @type {import("fontkit").Font[]} */
const fonts = [];
for (const [name, weight] of Object.entries(WEIGHTS)) {
  const full = await readFile(`${SOURCE}/${weight}/Vazirmatn_${weight}.ttf`);
  // The page shows the first, and PDF files carry the second.
  for (const [extension, targetFormat] of /** @type {const} */ ([
    ["woff2", "woff2"],
    ["ttf", "truetype"],
  ])) {
    const subset = await subsetFont(full, CHARACTERS, {
      targetFormat,
      noHinting: true,
      keepFeatures: FEATURES,
    });
    await writeFile(`assets/fonts/${name}.${extension}`, subset);
  }
  fonts.push(/** @type {import("fontkit").Font} */ (create(full)));
}
const outlines = fonts.flatMap((font) => [..."123456789١٢٣٤٥٦٧٨٩"].map((digit) => outline(font, digit)));
const rows = [...CHARACTERS].sort().map((character) => {
  const code = character.charCodeAt(0).toString(16).padStart(4, "0");
  return `(0x${code}, ${JSON.stringify(fonts.map((font) => widths(font, character)))}),`;
});
await writeFile("assets/fonts/widths.txt", `[\n${rows.join("\n")}\n]\n`);
await writeFile("assets/fonts/spellings.txt", `${spellings().join("\n")}\n`);
await writeFile("assets/fonts/digits.txt", `${outlines.join("\n")}\n`);
await copyFile(`${SOURCE}/LICENSE_FONT`, "assets/fonts/OFL.txt");
