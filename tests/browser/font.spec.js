import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { create } from "fontkit";

const TITLES =
  "ڤيلا گلستان چاي پاریس کتاب ٱلْحَمْدُ لآلئ للإملاء Élève Größe mañana œuvre Çà ژاله ﴿كتاب﴾ ışık №½×€©°";

const sentences = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(sentences));

const words = new Set(
  readdirSync("locales", { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => sentences(JSON.parse(readFileSync(`locales/${name}`, "utf8"))))
    .concat(TITLES)
    .flatMap((sentence) => sentence.replace(/{\w+}/g, " ").split(/\s+/)),
);

/** A word's outlines, each with its place. */
function shaped(font, word) {
  const { glyphs, positions } = font.layout(word);
  return glyphs.map(({ path }, i) => `${Object.values(positions[i])} ${path.toSVG()}`).join();
}

for (const [name, weight] of [
  ["regular", "400Regular"],
  ["bold", "700Bold"],
]) {
  test(`every word shapes in the ${name} subset as in the full font`, () => {
    const [subset, full] = [
      `assets/fonts/${name}.woff2`,
      `node_modules/@expo-google-fonts/vazirmatn/${weight}/Vazirmatn_${weight}.ttf`,
    ].map((path) => create(readFileSync(path)));
    expect(words).toContain("الألغاز");
    expect([...words].filter((word) => shaped(subset, word) !== shaped(full, word))).toEqual([]);
  });
}
