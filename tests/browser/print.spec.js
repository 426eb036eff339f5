import { EXAMPLE, expect, test } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { expectSheet, expectWithinMargins } from "./support/proof.js";

async function print(app, fragment) {
  await app.openSheet(fragment);
  return readPdf(await app.pdf());
}

const gridCounts = (pages) => pages.map((page) => page.grids.length);

for (const paper of ["a4", "letter"]) {
  for (const lang of ["ar", "en"]) {
    // For each layout: a count that fills the last pages, and one that does not.
    for (const [each, counts] of [
      [1, [4, 1]],
      [2, [6, 3]],
      [4, [12, 5]],
      [6, [12, 13]],
    ]) {
      test(`${each} a page on ${paper} in ${lang}${each === 6 && lang === "ar" ? " @main" : ""}`, async ({
        app,
      }) => {
        for (const count of counts) {
          const numerals = lang === "ar" && count % 2 === 1 ? "arabic" : "western";
          const link = { sheet: 482913, level: 2, count, "per-page": each, paper, lang, numerals };
          const pages = await print(app, `#${new URLSearchParams(link)}`);
          expectSheet(pages, { puzzles: await app.puzzles(), solutions: await app.solutions() }, link);
          expect(pages[0].grids[0].side).toBeGreaterThan({ 1: 185, 2: 113, 4: 88, 6: 71 }[each]);
        }
      });
    }
  }
}

for (const numerals of ["western", "arabic"]) {
  test(`large print has ${numerals} digits of 10 mm, with every option on`, async ({ app }) => {
    const pages = await print(
      app,
      `#sheet=5&count=1&per-page=1&givens=60&title=T&name-date=1&qr=1&numerals=${numerals}`,
    );
    const [{ x, y, side, texts }] = pages[0].grids;
    const cell = side / 9;
    expect(new Set(texts).size).toBe(10);
    texts.forEach((text, i) => {
      const { top, bottom } = pages[0].ink({
        x: x + (i % 9) * cell + 1.7,
        y: y + Math.floor(i / 9) * cell + 1.7,
        side: cell - 3.4,
      });
      if (text) expect(bottom - top, text).toBeGreaterThanOrEqual(10);
    });
  });
}

test("puzzles alone, solutions alone, and solutions on a fresh leaf", async ({ app }) => {
  expect(gridCounts(await print(app, "#sheet=2&count=7&solutions=0"))).toEqual([6, 1]);
  expect(await app.solutions()).toHaveLength(7);
  const alone = await print(app, "#sheet=2&count=7&solutions=only");
  expect(alone.map((page) => page.gridsFrom("rtl").map(({ cells }) => cells))).toEqual([
    await app.solutions(),
  ]);
  const duplex = await print(app, "#sheet=2&count=6&duplex=1&lang=en");
  expect(gridCounts(duplex)).toEqual([6, 0, 6]);
  expect(duplex[1].text).toContain("left empty");
  expect(gridCounts(await print(app, "#sheet=2&count=7&duplex=1"))).toEqual([6, 1, 7]);
});

for (const each of [1, 2, 4, 6]) {
  test(`${each} a page with every option: a long title breaks nothing, and each QR code opens its hints`, async ({
    app,
    page,
  }) => {
    const title = encodeURIComponent(`<img src=x> ${"عنوان طويل ".repeat(40)}${"W".repeat(300)}`);
    const options = `title=${title}&name-date=1&qr=1&symmetry=1&focus=naked-triple&paper=letter&solutions=0`;
    const pages = await print(app, `#sheet=999999999999&count=${each}&per-page=${each}&${options}`);
    // The lesson's diagram is a grid too. It takes a row's place, or in large print two pages.
    expect(gridCounts(pages)).toEqual({ 1: [1, 0, 1], 2: [2, 1], 4: [3, 2], 6: [5, 2] }[each]);
    for (const printed of pages) expectWithinMargins(printed, "letter");
    const [, ...grids] = pages.flatMap((printed) =>
      printed.gridsFrom("rtl").map((grid) => ({ ...grid, printed })),
    );
    const puzzles = await app.puzzles();
    expect(grids.map(({ cells }) => cells)).toEqual(puzzles);

    // A code stands at the end of its grid: above it, or beside its foot.
    const links = grids.map(
      ({ x, y, side, printed }) =>
        printed.qrIn({ x, y: y - 22, side: 22 }) ?? printed.qrIn({ x: x - 22, y: y + side - 22, side: 22 }),
    );
    expect(links).toEqual(puzzles.map((puzzle) => `${app.url}#hints=1&prefer=naked-triple&solve=${puzzle}`));
    await page.goto(links[0]);
    await expect(app.verdict).toHaveAttribute("data-givens", puzzles[0]);
    await expect(app.steps).toHaveCount(0);
    await app.expectBoard("entries", "");
  });
}

test("the foot has the code that remakes the sheet, and the PDF is named after it", async ({ app }) => {
  const pages = await print(app, "#sheet=482913&count=2&givens=55&lang=en");
  expect(pages[1].foot.normalize("NFKC")).toMatch(/^Sheet number: +4776 2986 2942 2415 5894 +Page 2 of 2$/);
  expect(pages.title).toBe("Sudoku sheet 482913 - Easy - 2 puzzles - 47762986294224155894");
});

test("candidates are printed in the empty cells", async ({ app }) => {
  const [{ grids }] = await print(app, "#sheet=1&count=1&per-page=4&candidates=1");
  const [puzzle] = await app.puzzles();
  const units = (i) => [
    Math.floor(i / 9),
    9 + (i % 9),
    18 + Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3),
  ];
  const seen = (i) => [...puzzle].filter((_, j) => units(j).some((unit) => units(i).includes(unit)));
  expect(grids[0].texts).toEqual(
    [...puzzle].map((cell, i) =>
      cell === "0" ? [..."123456789"].filter((d) => !seen(i).includes(d)).join("") : cell,
    ),
  );
});

test("dark mode on a phone, after a visit to Solve, prints the same ink", async ({ app, page }) => {
  const light = await print(app, "#sheet=8");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 340, height: 600 });
  await app.go("solve");
  await app.solve(EXAMPLE.puzzle);
  await app.go("make");
  await app.press("أظهر الحلول");
  const dark = await readPdf(await page.pdf({ preferCSSPageSize: true, printBackground: true }));
  expect(dark.map((one, i) => Buffer.from(one.pixels).compare(Buffer.from(light[i].pixels)))).toEqual([0, 0]);
});

test("a long sheet prints every page, though few of them were drawn", async ({ app, page }) => {
  await app.openSheet("#sheet=2&count=60");
  expect(await page.locator(".page svg").count()).toBeLessThan(10);
  const pages = await readPdf(await app.pdf());
  expect(pages.flatMap((one) => one.gridsFrom("rtl").map(({ cells }) => cells))).toEqual([
    ...(await app.puzzles()),
    ...(await app.solutions()),
  ]);
});

test("the next sheet takes over the pages, and nothing of the one before is printed or read out", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=2&count=60");
  const [before] = await app.puzzles();
  await app.pdf();
  const leaf = await page.locator(".leaf").first().elementHandle();
  await app.number.fill("3");
  await expect(app.sheet).toHaveAttribute("data-sheet", "3");
  expect(await leaf.evaluate(({ isConnected }) => isConnected)).toBe(true);
  const puzzles = await app.puzzles();
  expect(puzzles[0]).not.toBe(before);
  const pages = await readPdf(await app.pdf());
  expect(pages.flatMap((one) => one.gridsFrom("rtl").map(({ cells }) => cells))).toEqual([
    ...puzzles,
    ...(await app.solutions()),
  ]);
  const cells = page.getByRole("table", { name: "اللغز 1", exact: true }).getByRole("cell");
  const givens = () =>
    cells.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.match(/: (\d)/)?.[1] ?? 0).join(""));
  await expect.poll(givens).toBe(puzzles[0]);
});

test("every page is drawn by the time that `beforeprint` returns, and as the options now stand", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=1&count=40&per-page=1");
  await app.moreOptions();
  for (const title of ["أولى", "ثانية"]) {
    await page.getByLabel("العنوان").fill(title);
    await expect(page.locator(".leaf").first()).toContainText(title);
    // No effect runs between a script's `print()` and the browser's copy of the page.
    const drawn = await page.evaluate((title) => {
      dispatchEvent(new Event("beforeprint"));
      return [...document.querySelectorAll(".page")].filter((leaf) => leaf.textContent.includes(title))
        .length;
    }, title);
    expect(drawn).toBe(50);
  }
});

test("the print rules need neither :has() nor named pages, nor content-visibility", async ({ app, page }) => {
  await app.openSheet("#sheet=2&paper=letter");
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]).map(({ cssText }) => cssText),
  );
  expect(rules.join()).not.toMatch(/content-visibility|@page \w/);
  const forPaper = rules.filter((rule) => /^@media print|\.(leaf|pages|stage)\b/.test(rule)).join();
  expect([forPaper.includes("@media print"), forPaper.includes(":has(")]).toEqual([true, false]);
  expect(rules.at(-1)).toMatch(/^@page .*size: letter/);
});

test("an unfinished sheet prints as a note, not as part of itself", async ({ app, page }) => {
  await app.open("#sheet=3&count=1000&focus=hidden-triple&lang=en");
  await expect(page.locator("[data-puzzle]").first()).toBeVisible();
  const pages = await readPdf(await app.pdf());
  expect(pages.map(({ text }) => text)).toEqual([expect.stringMatching(/^There is no complete sheet/)]);
});

test("each screen prints what it is about: the steps, the board, a lesson, the sheet", async ({
  app,
  page,
}) => {
  const printed = await app.watchPrinting();
  await app.open(`#sheet=8&lang=en&solve=${EXAMPLE.puzzle}`);
  await app.menu("Print the steps");
  await expect.poll(printed).toHaveLength(1);
  const pages = await readPdf(await app.pdf());
  expect(pages.flatMap((page) => page.gridsFrom("ltr").map(({ cells }) => cells))).toEqual([
    EXAMPLE.puzzle,
    EXAMPLE.solution,
  ]);
  expect(
    pages
      .map(({ text }) => text)
      .join("")
      .match(/R\dC\d = \d/g),
  ).toHaveLength(51);

  await app.press("I’ll solve it");
  await app.keys("4");
  const board = await readPdf(await app.pdf());
  expect(board.map(({ grids }) => grids.map(({ cells }) => cells))).toEqual([
    [`534${EXAMPLE.puzzle.slice(3)}`],
  ]);

  await app.go("learn");
  await page.getByRole("link", { name: "X-Wing", exact: true }).click();
  await expect(page.locator("[data-lesson=x-wing]")).toBeVisible();
  const lesson = await readPdf(await app.pdf());
  expect([lesson.length, lesson.title]).toEqual([2, "X-Wing - Waraqa"]);

  await app.go("make");
  await expect(app.sheet).toBeVisible();
  expect(gridCounts(await readPdf(await app.pdf()))).toEqual([6, 6]);
});
