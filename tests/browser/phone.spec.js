// What must fit a small phone, with no scrolling.

import { CHAINED, EXAMPLE, expect, MAKE, PHONE, PRINT, test, withVerdict } from "./support/app.js";

test.use(PHONE);

async function expectInView(...locators) {
  for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
}

/** Nothing lies over its middle. */
const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("a sheet is on show with no tap, and printing is one tap away, also from the options @main", async ({
  app,
  page,
}) => {
  const printed = await app.watchPrinting();
  await app.open();
  await expectInView(app.sheet.locator(".leaf").first(), app.level, app.button(MAKE), app.button(PRINT));
  await app.moreOptions();
  await page.getByLabel("توزيعاً متناظراً").check();
  expect(await Promise.all([app.button(PRINT), page.locator("[data-go=learn]")].map(isOnTop))).toEqual([
    true,
    true,
  ]);
  await app.button(PRINT).tap();
  await expect.poll(printed).toEqual([6]);
});

test("nothing moves under a finger that taps Make twice", async ({ app, page }) => {
  await app.open();
  const { x, y, width, height } = await app.button(MAKE).boundingBox();
  const numbers = new Set();
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    numbers.add(await app.sheet.getAttribute("data-sheet"));
  }
  await app.expectScreen("make");
  expect(numbers.size).toBe(2);
});

for (const [way, viewport] of [
  ["upright @main", { width: 360, height: 640 }],
  ["sideways", { width: 640, height: 360 }],
]) {
  for (const lang of ["ar", "en"]) {
    test(`a book's puzzle goes in, and its hint shows by the board, in ${lang}, ${way}`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await app.open(`#lang=${lang}`);
      await app.go("solve");
      await app.act("type");
      await app.fontsLoaded();
      const parts = [app.board, app.message, page.locator(".keys"), page.locator(".buttons")];
      const places = () => Promise.all(parts.map((part) => part.boundingBox()));
      const before = await places();
      await app.keys(EXAMPLE.puzzle.slice(0, 9));
      await page.keyboard.type(EXAMPLE.puzzle.slice(9));
      await app.act("hint");
      await expectInView(app.hint, ...parts, page.locator("[data-go=make]"));
      expect(await places()).toEqual(before);
      for (const _ of [2, 3]) await app.act("hint");
      await expect(app.hint).toHaveAttribute("data-place", "r1c6=8");
      await expectInView(app.hint, ...parts);
      expect(await places(), "nothing moves").toEqual(before);
      expect(await isOnTop(page.locator("[data-action=hint]"))).toBe(true);
      const overflows = (all) => all.filter((button) => button.scrollWidth > button.clientWidth).length;
      expect(await page.locator(".buttons button").evaluateAll(overflows)).toBe(0);
    });
  }
}

test("a chain is drawn as arrows, and the board stays in view beside its step", async ({ app, page }) => {
  await app.open(`#solve=${CHAINED}&advanced=1`);
  await expect(app.steps.first()).toBeAttached();
  await app.chooseChain();
  const arrows = page.locator('.board-area [fill="none"][stroke="var(--pattern)"]');
  await expect(arrows).toHaveCount(5);
  await expect(arrows.and(page.locator("[stroke-dasharray]"))).toHaveCount(2);
  for (let step = 0; step < 16; step++) await app.press("التالية");
  await expectInView(app.board, app.steps.nth(16), app.button("التالية"));
});

test("where the steps stall, the way on comes into view, even if there is no step", async ({ app }) => {
  const goOn = app.button("تابع بالتقنيات المتقدمة");
  await app.open(`#solve=${withVerdict("trial").puzzle}`);
  await expect(app.steps.first()).toBeAttached();
  const next = app.button("التالية");
  while (await next.isEnabled()) await next.click();
  await expectInView(goOn, app.board);

  await app.open(`#solve=${CHAINED}`);
  await app.expectBoard("givens", CHAINED);
  await goOn.click();
  await expect(app.steps.first()).toHaveAttribute("data-technique", "als-xz");
});

for (const link of ["", "lang=en", "sheet=9&focus=x-wing&symmetry=1&name-date=1"]) {
  test(`the first screen of #${link} at 360×560 has the three fields, the number and a whole page`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await app.open(`#${link}`);
    await expect(app.sheet).toBeVisible();
    await app.fontsLoaded();
    const parts = ["[data-job=sheet]", "#setting-level", "#setting-count", "#setting-per-page"];
    await expectInView(...[...parts, ".number-line strong", ".help"].map((part) => page.locator(part)));
    const [leaf, dock] = await Promise.all(
      [".leaf", ".dock"].map((part) => page.locator(part).first().boundingBox()),
    );
    expect(leaf.y + leaf.height).toBeLessThanOrEqual(dock.y + 1);
  });
}
