// Back, Forward, tabs and reloads, in the browser's own history.

import { EXAMPLE, expect, MAKE, test, withVerdict } from "./support/app.js";

const OTHER = withVerdict("trial").puzzle;

test("a hint's lesson, and Back, come to the same board @main", async ({ app, page }) => {
  await app.open();
  await app.solve(EXAMPLE.puzzle, "أعطني تلميحات فقط");
  await app.keys("4");
  await app.act("hint");
  await app.act("hint");
  await page.getByRole("link", { name: "اقرأ شرحها" }).click();
  await expect(page.locator("[data-lesson]")).toHaveAttribute("data-lesson", "hidden-single");
  await page.goBack();
  await app.expectBoard("entries", "004");
  await expect(app.hint).toHaveAttribute("data-hint", "2");
});

test("each puzzle of a linked sheet keeps its work, and Back comes to the sheet @main", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=1");
  await app.press("افتح اللغز 1 لحلّه");
  await app.keys("5");
  const entries = await app.board.getAttribute("data-entries");
  expect(entries).toContain("5");
  await page.goBack();
  await app.press("افتح اللغز 2 لحلّه");
  await app.expectBoard("entries", "");
  await app.press("مساعدة");
  await page.getByRole("link", { name: "جرّب هذا المثال" }).click();
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await app.go("make");
  await app.press("افتح اللغز 1 لحلّه");
  await app.expectBoard("entries", entries);
});

test("Back closes Solve's menu", async ({ app, page }) => {
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  await app.open(`#solve=${OTHER}`);
  await app.expectBoard("givens", OTHER);
  await app.act("menu");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const tells of [true, false]) {
  test(`Back and Forward keep a pasted puzzle and the language, ${tells ? "with" : "without"} the Navigation API`, async ({
    app,
    page,
  }) => {
    if (!tells)
      await page.addInitScript(() => Object.defineProperty(window, "navigation", { value: undefined }));
    await app.open(`#solve=${EXAMPLE.puzzle}`);
    await app.go("make");
    await app.press(MAKE);
    await app.solve(OTHER, "أعطني تلميحات فقط");
    await app.keys("5");
    const entries = await app.board.getAttribute("data-entries");
    await app.press("English");
    for (const _ of [1, 2, 3, 4]) await page.goBack();
    await app.expectBoard("givens", EXAMPLE.puzzle);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    for (const _ of [1, 2, 3, 4]) await page.goForward();
    await app.expectBoard("givens", OTHER);
    await app.expectBoard("entries", entries);
    expect(page.url()).not.toContain(OTHER);
  });
}

test("choosing hints outlasts a reload, and the address then opens with hints too", async ({ app, page }) => {
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  await expect(app.steps).toHaveCount(51);
  await app.menu("hint");
  await page.reload();
  await expect(app.hint).toHaveAttribute("data-hint", "1");
  await expect(app.steps).toHaveCount(0);
  expect(app.fragment()).toBe(`#hints=1&solve=${EXAMPLE.puzzle}`);
});

test("Learn shows one topic at a time, and a practice link gives an ordinary sheet @main", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.openSheet("#sheet=1&title=T&per-page=1");
  await app.go("learn");
  const link = page.getByRole("link", { name: "X-Wing", exact: true });
  await link.click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("X-Wing");
  await expect(page.getByRole("heading", { level: 2 })).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
  await link.click();
  await page.getByRole("link", { name: "ورقة تدريب على «X-Wing»" }).click();
  await expect(app.sheet).toContainText("تقنية للتدريب: X-Wing");
  expect(app.fragment()).toBe("#sheet=9&level=4&count=6&focus=x-wing&per-page=6");
});
