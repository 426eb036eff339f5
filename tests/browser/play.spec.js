// The ways into Solve, and a game on a small phone.

import { readFileSync } from "node:fs";
import { CHAINED, EXAMPLE, expect, test, vectors } from "./support/app.js";
import { readPdf } from "./support/pdf.js";

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

const inView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

test("an empty Solve has every way in on its first screen, and a paste leaves the button in place @main", async ({
  app,
  page,
}) => {
  await app.open("#screen=solve");
  await app.fontsLoaded();
  const solve = app.button("احلل وأظهر الخطوات");
  for (const part of [app.cells, ...(await page.locator(".solver button").all())]) await inView(part);
  await expect(page.locator(".solver :is([data-key], [aria-disabled])")).toHaveCount(0);
  const before = await solve.boundingBox();
  await app.cells.fill(EXAMPLE.puzzle);
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await expect(app.cells).toBeFocused();
  expect(await solve.boundingBox()).toEqual(before);
  await solve.tap();
  for (const part of [app.board, app.verdict, app.steps.first(), app.button("التالية")]) await inView(part);
});

test("a printed puzzle opens by its sheet's number and its place, in whatever order they are typed", async ({
  app,
  page,
}) => {
  const { puzzles } = vectors("sheets").find(({ sheet, level }) => sheet === 1 && level === 4);
  await app.open("#screen=solve");
  await app.act("from-sheet");
  await page.getByLabel("رقم اللغز في الورقة").fill("٣");
  await page.getByLabel("مستوى الورقة").selectOption("4");
  await app.number.fill("1x");
  await app.press("افتح اللغز");
  await inView(app.alert);
  await app.number.fill("1");
  await app.number.press("Enter");
  await app.expectBoard("givens", puzzles[2].puzzle);
  await page.goBack();
  await expect(app.number).toHaveValue("1");
});

test("a new puzzle is played to its end, and leads to a harder one @main", async ({ app, page }) => {
  await app.open("#screen=solve");
  await app.act("play");
  await expect(app.verdict).toHaveAttribute("data-level", "1");
  const { givens, answer } = await app.verdict.evaluate(({ dataset }) => ({ ...dataset }));
  expect(app.fragment()).toBe(`#hints=1&solve=${givens}`);
  await expect(page.locator("[data-key='0'], [data-mode=given], textarea")).toHaveCount(0);
  await app.menu("الرقم أولاً، ثم خاناته");
  for (const digit of "123456789") {
    await app.keys(digit);
    for (const [i, cell] of [...answer].entries()) {
      if (cell === digit && givens[i] === "0") await app.board.getByRole("gridcell").nth(i).tap();
    }
    if (digit === "1") await expect(page.locator("[data-key='1']")).toHaveClass("spent");
  }
  await expect(app.message).toContainText("أحسنت");
  await app.act("harder");
  await expect(app.verdict).toHaveAttribute("data-level", "2");
});

for (const [width, height, textSize, leastCell] of [
  [360, 560, 100, 36],
  [360, 640, 100, 36],
  [277, 492, 100, 28],
  [360, 640, 200, 36],
]) {
  test(`the board keeps its size through a long hint at ${width}×${height}, with text at ${textSize}%`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open(`#hints=1&solve=${CHAINED}`);
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), textSize);
    await app.fontsLoaded();
    const { width: cell } = await app.cell("r1c1").boundingBox();
    expect(cell).toBeGreaterThanOrEqual(leastCell);
    for (const degree of ["1", "2", "3"]) {
      await app.act("hint");
      await expect(app.hint).toHaveAttribute("data-hint", degree);
      expect((await app.cell("r1c1").boundingBox()).width).toBe(cell);
    }
    expect((await app.message.boundingBox()).height).toBeGreaterThanOrEqual(160);
    const spills = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className);
    expect(
      await page.locator("html, header, .message, .buttons, .buttons button").evaluateAll(spills),
    ).toEqual([]);
    if (textSize === 100)
      for (const part of [app.board, app.message, page.locator(".buttons")]) await inView(part);
    await app.act("close");
    await expect(page.locator("[data-key='1']")).toBeVisible();
  });
}

test("the second half of a double tap does nothing", async ({ app, page }) => {
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  await expect(app.steps.first()).toBeVisible();
  // Whatever takes the button's place would show a press.
  const { x, y, width, height } = await app.button("أحلّه بنفسي").boundingBox();
  await page.evaluate(() => {
    window.presses = 0;
    document.querySelector(".game").addEventListener("click", () => window.presses++);
  });
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 20 });
  await expect(app.steps).toHaveCount(0);
  expect(await page.evaluate(() => window.presses)).toBe(1);
});

test("Shift writes a mark, a key writes after Redo, and a chosen digit lights its marks", async ({
  app,
  page,
}) => {
  await app.open(`#hints=1&solve=${EXAMPLE.puzzle}`);
  await expect(app.board).toBeFocused();
  await page.keyboard.press("Shift+Digit4");
  for (const action of ["undo", "redo"]) await app.act(action);
  await page.keyboard.press("Shift+Digit2");
  await expect(app.cell("r1c3")).toHaveAttribute("data-marks", "24");
  await app.cell("r5c1").tap();
  await expect(page.locator('.board-area [fill="var(--lit)"]')).toHaveAttribute("d", /^M[^M]+$/);
});

test("a chain is copied in Eureka notation, and one can play on from its step", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#advanced=1&solve=${CHAINED}`);
  await expect(app.steps.first()).toBeAttached();
  await app.chooseChain();
  await app.act("copy-chain");
  await expect(page.getByLabel("نُسخت السلسلة")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\(\d.* - .* => r\d+c\d+<>\d/);
  await app.act("close");
  const [removal] = await app.hooks("effect");
  await app.press("التالية");
  await app.act("from-here");
  await expect(app.steps).toHaveCount(0);
  await expect(app.cell(removal.slice(0, 4))).toHaveAttribute(
    "data-marks",
    new RegExp(`^[^${removal[5]}]+$`),
  );
});

test("the short path of a very hard puzzle prints compactly, with a picture of each hard step", async ({
  app,
}) => {
  const lessons = readFileSync("src/sudoku/technique/lessons.txt", "utf8");
  await app.open(`#path=short&solve=${lessons.split("reveal")[1].replace(/\s/g, "").slice(0, 81)}`);
  await expect(app.steps.first()).toBeAttached({ timeout: 120_000 });
  const hard = (await app.hooks("technique")).filter((id) => !id.endsWith("single"));
  const pages = await readPdf(await app.pdf());
  await expect(app.page.locator(".on-paper figure")).toHaveCount(hard.length + 2);
  expect(pages.length).toBeLessThan(15);
  expect(pages.filter(({ text }) => text.trim() === "")).toEqual([]);
});
