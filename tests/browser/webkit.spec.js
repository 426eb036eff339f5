// The main jobs in Safari's engine. Its printing, downloads and share sheet are Safari's own, and untested.

import { writeFileSync } from "node:fs";
import { phonePhoto } from "../../scripts/pictures.js";
import { test as base, EXAMPLE, expect, vectors } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { expectSheet } from "./support/proof.js";
import { withWebKit } from "./support/webkit.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  tab: ({}, use) => withWebKit(use),
});

test.skip(process.platform !== "linux", "WebKitGTK is driven on Linux alone");

const hooks = (tab, name) =>
  tab.evaluate((key) => [...document.querySelectorAll(`[data-${key}]`)].map((one) => one.dataset[key]), name);

/** The bytes that the page hands to the browser when a button is pressed. */
async function savedBy(tab, button) {
  await tab.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      if (blob.type === "application/pdf") blob.bytes().then((bytes) => (window.saved = [...bytes]));
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click(button);
  await expect.poll(() => tab.evaluate(() => "saved" in window)).toBe(true);
  return Buffer.from(await tab.evaluate(() => window.saved));
}

test("WebKit makes a sheet from its number, and its PDF", async ({ tab, site }) => {
  const link = { sheet: 1, level: 4, count: 6, "per-page": 6, paper: "a4", lang: "ar", numerals: "western" };
  const { puzzles } = vectors("sheets").find(({ sheet, level }) => sheet === 1 && level === 4);
  const expected = { puzzles: puzzles.map(({ puzzle }) => puzzle), solutions: [] };
  await tab.goto(`${site}#${new URLSearchParams(link)}`);
  await expect.poll(() => hooks(tab, "puzzle")).toEqual(expected.puzzles);
  expectSheet(await readPdf(await savedBy(tab, "[data-action=pdf]")), expected, link);
});

test("WebKit sets the label of the ages beside them", async ({ tab, site }) => {
  for (const width of [500, 1280]) {
    await tab.resize(width, 800);
    await tab.goto(`${site}?${width}#sheet=1&weeks=2`);
    await expect
      .poll(() => tab.evaluate(() => document.fonts.size > 0 && document.fonts.status))
      .toBe("loaded");
    await expect.poll(() => tab.evaluate(() => document.querySelectorAll("#ages-label").length)).toBe(1);
    const [label, ages] = await tab.evaluate(() =>
      [...document.querySelectorAll("#ages-label, #ages-label + *")].map((one) =>
        one.getBoundingClientRect().toJSON(),
      ),
    );
    expect(ages.top).toBeLessThan(label.bottom);
  }
});

test("WebKit explains a puzzle to its last step", async ({ tab, site }) => {
  await tab.goto(`${site}#solve=${EXAMPLE.puzzle}`);
  await expect.poll(() => hooks(tab, "effect")).toHaveLength(51);
  expect(await hooks(tab, "answer")).toEqual([EXAMPLE.solution]);
});

test("WebKit reads a phone's photo", async ({ tab, site }, info) => {
  const path = info.outputPath("photo.jpg");
  writeFileSync(path, phonePhoto(EXAMPLE.puzzle));
  await tab.goto(`${site}#screen=solve`);
  await tab.type("input[data-photo]", path);
  const givens = () => tab.evaluate(() => document.querySelector("[data-reading]")?.dataset.givens);
  await expect.poll(givens).toBe(EXAMPLE.puzzle);
});
