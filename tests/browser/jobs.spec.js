// The guide, a class's term, a daily series, and the code that makes any of them again.

import { createCanvas, loadImage } from "@napi-rs/canvas";
import { EXAMPLE, expect, MAKE, PRINT, test, toArabic } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { difference, popplerText, run, structure } from "./support/readers.js";

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

const cellsOf = (page) => page.gridsFrom("rtl").map(({ cells }) => cells);

for (const viewport of [
  { width: 277, height: 492 },
  { width: 1366, height: 768 },
]) {
  test(`the guide's four lines can be followed to the letter at ${viewport.width} px @main`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const printed = await app.watchPrinting();
    await app.open("#screen=solve");
    await app.press("مساعدة");
    const lines = app.guide.locator("li");
    await expect(lines.first()).toBeInViewport({ ratio: 1 });
    const names = (await lines.allTextContents()).join("").match(/(?<=«)[^»]+/g);
    const [level, count, perPage, make, number, print, tab, cells, solve] = names;
    await page.getByLabel(level).selectOption("2");
    await page.getByLabel(count).fill("3");
    await page.getByLabel(perPage).selectOption("4");
    await app.press(make);
    await app.press(print);
    await expect.poll(printed).toEqual([3]);
    const [noted, puzzles] = [await page.locator(".number-line strong").textContent(), await app.puzzles()];
    await app.press(make);
    await expect(app.sheet).not.toHaveAttribute("data-sheet", noted);
    await page.getByLabel(number).fill(noted);
    await expect.poll(() => app.puzzles()).toEqual(puzzles);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);

    await page.locator("#tabs").getByRole("link", { name: tab }).click();
    await page.getByLabel(cells).fill(EXAMPLE.puzzle);
    await app.press(solve);
    await expect(app.steps).toHaveCount(51);
  });
}

test("a link to a section of the guide opens there, and the guide leads to the other jobs", async ({
  app,
  page,
}) => {
  await app.open("#learn=questions&lang=en");
  await expect(page.getByRole("heading", { name: "Questions", exact: true })).toBeInViewport();
  await app.guide.getByRole("link", { name: "A daily series" }).click();
  await expect(page.getByLabel("First day")).toBeInViewport();
  await expect(app.sheet).toBeAttached();
});

test("a term is one PDF, week by week, and one week can be saved alone @main", async ({ app, page }) => {
  await app.open();
  await app.job("class");
  await app.press("6 إلى 8");
  await page.getByLabel("عدد الأسابيع").fill("٥");
  await page.getByLabel("أوراق التلاميذ").selectOption("2");
  const last = page.locator(".samples figure").last();
  await expect(last).toContainText(/الأسبوع 5.*36 خانة/);
  await app.press("أصعب");
  await expect(last).toContainText(/الأسبوع 5.*41 خانة/);
  await expect(last).toBeInViewport({ ratio: 1 });

  const [term, key] = [await app.save("pdf"), await app.save("pdf-key")];
  const [puzzles, solutions] = [await app.puzzles(), await app.solutions()];
  const pages = await readPdf(term.buffer);
  expect(pages.flatMap(cellsOf)).toEqual(puzzles);
  const weeks = popplerText(term.buffer).split("\f").slice(0, -1);
  expect(weeks.map((text) => text.match(/\d/)[0]).join("")).toBe("1122334455");
  expect(structure(term.buffer).bookmarks.at(-1)).toEqual(["الأسبوع 5، مجموعة المثلث", 10]);
  expect((await readPdf(key.buffer)).map(cellsOf)).toEqual([solutions]);

  await page.getByLabel("الأسابيع التي تُطبع").selectOption("4");
  const week = await app.save("pdf");
  expect(week.name).toContain("الأسبوع 4");
  expect((await readPdf(week.buffer)).flatMap(cellsOf)).toEqual(puzzles.slice(12, 16));
});

test("a series gives each day its block, in a PDF and in pictures named by date @main", async ({
  app,
  page,
}) => {
  await app.open();
  await app.job("series");
  await page.getByLabel("اليوم الأول").fill("2027-01-31");
  await page.getByLabel("عدد الأيام").fill("2");
  await page.getByLabel("الاثنين").selectOption("4");
  const { buffer } = await app.save("pdf");
  const [puzzles, solutions] = [await app.puzzles(), await app.solutions()];
  const sides = (await readPdf(buffer)).map(({ grids }) => grids.toSorted((a, b) => a.y - b.y));
  expect(sides.map((grids) => grids.map(({ cells }) => cells))).toEqual([
    [...puzzles, solutions[0]],
    [solutions[1]],
  ]);
  expect(popplerText(buffer)).toMatch(/الأحد.*يناير.*الاثنين.*فبراير.*الثلاثاء/s);
  expect(popplerText(buffer)).toMatch(/سهل.*للخبراء/s);

  const second = [];
  for (const kind of ["png", "svg"]) {
    const zip = (await app.saveAs(`zip-${kind}`)).buffer;
    const names = ["01-31", "02-01", "02-02"].map((day) => `2027-${day}.${kind}`);
    expect(String(run("unzip", ["-Z1", "FILE"], zip))).toBe(`${names.join("\n")}\n`);
    const canvas = createCanvas(1500, 1150);
    canvas
      .getContext("2d")
      .drawImage(await loadImage(run("unzip", ["-p", "FILE", names[1]], zip)), 0, 0, 1500, 1150);
    const date = canvas.getContext("2d").getImageData(1000, 20, 480, 100).data;
    expect(date.filter((value) => value < 100).length, "the date is drawn").toBeGreaterThan(3000);
    second.push(canvas.toBuffer("image/png"));
  }
  expect(await difference(...second)).toBeLessThan(0.01);
});

test("a code is read from the foot, mistyped, corrected, and gives its sheet in any form", async ({
  app,
  page,
}) => {
  const printed = await app.watchPrinting();
  await app.openSheet("#sheet=482913&weeks=5&tiers=2&count=1&numerals=arabic");
  const [code, puzzles] = [await app.sheet.getAttribute("data-code"), await app.puzzles()];
  const [first] = await readPdf((await app.save("pdf")).buffer);
  const foot = first.glyphs.filter(({ y, text }) => y > first.height - 16 && /[٠-٩]/.test(text));
  const fromLeft = foot.toSorted((a, b) => a.x - b.x).map(({ text }) => text);
  expect(fromLeft.slice(-20).join("")).toBe(toArabic(code.replaceAll(" ", "")));

  await page.goto("about:blank");
  await app.open();
  await app.level.selectOption("3");
  const [a, b, ...rest] = toArabic(code).split(" ");
  await app.number.fill([b, a, ...rest].join(" "));
  await app.press(PRINT);
  await expect(app.alert).toContainText("لا توجد ورقة رقمها");
  await app.number.fill(toArabic(code));
  await app.press(MAKE);
  await expect(app.sheet).toHaveAttribute("data-code", code);
  expect([await app.puzzles(), await printed()]).toEqual([puzzles, []]);
  await app.press("ألغاز أخرى");
  await expect(app.sheet).not.toHaveAttribute("data-code", code);
  expect(app.fragment()).toContain("weeks=5&tiers=2");
});
