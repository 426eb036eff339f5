// Playwright drives only its own build of Firefox, so the stock one is driven by Puppeteer.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { find } from "../../scripts/browsers.js";
import { phonePhoto } from "../../scripts/pictures.js";
import { test as base, EXAMPLE, errorsOf, expect, vectors } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { expectSheet } from "./support/proof.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  tab: async ({}, use) => {
    const firefox = await puppeteer.launch({ browser: "firefox", executablePath: await find("firefox") });
    const tab = await firefox.newPage();
    const errors = errorsOf(tab);
    await use(tab);
    await firefox.close();
    expect(errors).toEqual([]);
  },
});

const hooks = (tab, name) =>
  tab.$$eval(`[data-${name}]`, (all, key) => all.map((one) => one.dataset[key]), name);
const press = (tab, name) => tab.locator(`::-p-xpath(//button[.="${name}"])`).click();

for (const [home, name] of [
  [(site) => site, "from a server"],
  [() => pathToFileURL("waraqa.html").href, "as one file"],
]) {
  test(`Firefox makes a sheet, makes it again from its number, and explains a puzzle, ${name}`, async ({
    tab,
    site,
  }) => {
    await tab.goto(home(site));
    await press(tab, "أنشئ الألغاز");
    await expect.poll(() => hooks(tab, "sheet")).toEqual([expect.stringMatching(/^\d{6}$/)]);

    await tab.waitForSelector("#setting-sheet");
    await tab.select("#setting-level", "4");
    await tab.type("#setting-sheet", "1");
    await press(tab, "أنشئ الألغاز");
    await expect.poll(() => hooks(tab, "sheet")).toEqual(["1"]);
    const { puzzles } = vectors("sheets").find(({ sheet, level }) => sheet === 1 && level === 4);
    expect(await hooks(tab, "puzzle")).toEqual(puzzles.map(({ puzzle }) => puzzle));

    await tab.click("[data-go=solve]");
    await tab.waitForSelector("[data-screen=solve] textarea");
    await tab.evaluate(() => history.back());
    await expect.poll(() => hooks(tab, "screen")).toEqual(["make"]);
    await tab.evaluate(() => history.forward());
    await tab.waitForSelector("[data-screen=solve] textarea");
    await tab.type("textarea", EXAMPLE.puzzle);
    await press(tab, "احلل وأظهر الخطوات");
    await expect.poll(() => hooks(tab, "answer")).toEqual([EXAMPLE.solution]);
    expect(await hooks(tab, "effect")).toHaveLength(51);
  });
}

test("Firefox reads a phone's photo", async ({ tab, site }, info) => {
  const path = info.outputPath("photo.jpg");
  writeFileSync(path, phonePhoto(EXAMPLE.puzzle));
  await tab.goto(`${site}#screen=solve`);
  await (await tab.waitForSelector("input[data-photo]")).uploadFile(path);
  await tab.waitForSelector(`[data-reading][data-givens="${EXAMPLE.puzzle}"]`);
  await tab.click("[data-action=confirm]");
  await expect.poll(() => hooks(tab, "answer")).toEqual([EXAMPLE.solution]);
});

for (const [paper, lang, numerals] of [
  ["a4", "ar", "arabic"],
  ["letter", "en", "western"],
]) {
  test(`Firefox prints each layout on ${paper} in ${lang}`, async ({ tab, site }) => {
    for (const [each, count] of [
      [1, 2],
      [2, 3],
      [4, 5],
      [6, 12],
      [6, 13],
    ]) {
      const link = { sheet: 7000 + count, count, "per-page": each, paper, lang, numerals };
      await tab.goto(`${site}#${new URLSearchParams(link)}`);
      await expect.poll(() => hooks(tab, "sheet")).toEqual([String(link.sheet)]);
      await tab.waitForFunction(() => document.fonts.size === 2 && document.fonts.status === "loaded");
      const pages = await readPdf(await tab.pdf({ format: paper }));
      expectSheet(
        pages,
        { puzzles: await hooks(tab, "puzzle"), solutions: await hooks(tab, "solution") },
        link,
      );
    }
  });
}
