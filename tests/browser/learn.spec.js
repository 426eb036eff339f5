// Lessons, exercises and practice sheets.

import { EXAMPLE, expect, PHONE, test } from "./support/app.js";
import { readPdf } from "./support/pdf.js";

/** Taps a cell and presses a digit, given as `r5c2-7` or `r5c2=7`. */
async function answer(app, change) {
  await app.cell(change.slice(0, 4)).click();
  await app.keys(change[5]);
}

/** Asks for all the help there is, and returns the changes of the step that it shows. */
async function helped(app) {
  for (const degree of "123") {
    await app.act("hint");
    await expect(app.hint).toHaveAttribute("data-hint", degree);
  }
  return (await app.steps.getAttribute("data-effect")).split(" ");
}

test("every link of the index opens its lesson, exercises or topic", async ({ app, page }) => {
  await app.open("#screen=learn");
  const links = await app.screen
    .getByRole("link")
    .evaluateAll((all) => all.map((one) => [one.hash, one.title || one.textContent]));
  const [lessons, drills] = [new Set(), new Set()];
  for (const [hash, title] of links) {
    await app.open(hash);
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(title);
    for (const id of await app.hooks("lesson")) lessons.add(id);
    for (const id of await app.hooks("drill")) drills.add(id);
  }
  expect([lessons.size, drills.size]).toEqual([40, 34]);
});

test("an example unfolds a move at a time, and opens in Solve @main", async ({ app, page }) => {
  await app.open("#learn=xy-wing&lang=en");
  const reel = page.locator("[data-reel=example]");
  const onward = reel.locator("[data-action=forward]");
  const pictures = new Set();
  for (const words of [
    "Look for",
    "It is the pivot",
    "a wing",
    "a wing",
    "row 8",
    "box 9",
    "remove 7 from",
  ]) {
    await expect(reel.locator(".move")).toContainText(words);
    pictures.add(await reel.locator(".picture").innerHTML());
    await onward.click();
  }
  expect(pictures.size).toBe(7);
  await reel.locator("[data-action=open]").click();
  await expect(app.cell("r8c8")).toHaveAttribute("data-marks", "18");
  await app.act("hint");
  await app.act("hint");
  await expect(app.hint).toContainText("XY-Wing");
  await page.goBack();
  await expect(reel).toHaveAttribute("data-move", "8");
});

test("a hint's lesson has a button back to the same game", async ({ app, page }) => {
  await app.open(`#hints=1&solve=${EXAMPLE.puzzle}`);
  await app.keys("4");
  await app.act("hint");
  await app.act("hint");
  await page.getByRole("link", { name: "اقرأ شرحها" }).click();
  await page.getByRole("link", { name: "تتبّع الرقم" }).first().click();
  await app.act("resume");
  await app.expectBoard("entries", "004");
  await expect(app.hint).toHaveAttribute("data-hint", "2");
});

test("a lesson prints as a handout of two pages, with its examples and exercises", async ({ app }) => {
  for (const link of ["#learn=naked-pair", "#learn=unique-rectangle&lang=en"]) {
    await app.open(link);
    const pages = await readPdf(await app.pdf());
    expect([pages.length, pages.flatMap(({ grids }) => grids).length], link).toEqual([2, 5]);
  }
});

test("a practice sheet past the core passes its technique on to the hints", async ({ app, page }) => {
  await app.open("#learn=w-wing");
  await page.getByRole("link", { name: "ورقة تدريب على «W-Wing»" }).click();
  await expect(app.sheet).toContainText("تقنية للتدريب: W-Wing");
  await app.press("افتح اللغز 1 لحلّه");
  await app.expectScreen("solve");
  expect(app.fragment()).toMatch(/^#hints=1&prefer=w-wing&solve=\d{81}$/);
});

test("a name never breaks at its hyphen", async ({ app, page }) => {
  await app.open("#learn=w-wing");
  const link = page.getByRole("link", { name: "ورقة تدريب على «W-Wing»" });
  const lines = await link.evaluate((one) => {
    one.style.cssText = "flex: none; width: 0";
    const name = [...one.querySelectorAll("span")].findLast((span) => span.textContent.includes("W-Wing"));
    return name.getClientRects().length === 1 && name.offsetHeight < 30;
  });
  expect(lines).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the longest name leaves an exercise's buttons above the tabs", async ({ app, page }) => {
    await app.open("#drill=sashimi-swordfish");
    const [next, tabs] = await Promise.all(
      ["[data-action=next]", "#tabs"].map((one) => page.locator(one).boundingBox()),
    );
    expect(next.y + next.height).toBeLessThanOrEqual(tabs.y);
  });

  test("an exercise fits, tells why an answer is wrong, and leads to another @main", async ({
    app,
    page,
  }) => {
    await app.open("#drill=x-wing");
    const drill = page.locator("[data-drill=x-wing]");
    for (const part of [app.board, page.locator('[data-key="9"]'), page.locator("[data-action=next]")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const givens = await app.board.getAttribute("data-givens");
    expect(await app.hooks("marks")).toHaveLength(givens.match(/0/g).length);
    const filled = givens.search(/[1-9]/);
    await answer(app, `r${Math.floor(filled / 9) + 1}c${(filled % 9) + 1}-1`);
    await expect(drill).toHaveAttribute("data-outcome", "wrong");
    await expect(drill).toContainText("اختر خانة فارغة");

    const change = (await helped(app)).at(-1);
    await answer(app, change);
    await expect(drill).toHaveAttribute("data-outcome", "right");
    expect(await app.cell(change.slice(0, 4)).getAttribute("data-marks")).not.toContain(change[5]);

    await app.act("next");
    await expect(app.board).not.toHaveAttribute("data-givens", givens);
    await expect(drill).not.toHaveAttribute("data-outcome");
    expect(app.fragment()).toBe("#drill=x-wing");
  });
});

test("a single is answered from the keyboard", async ({ app, page }) => {
  await app.open("#drill=hidden-single");
  const [change] = await helped(app);
  await app.board.focus();
  const moves = [
    "Home",
    ...Array(change[1] - 1).fill("ArrowDown"),
    ...Array(change[3] - 1).fill("ArrowRight"),
  ];
  for (const key of [...moves, change[5]]) await page.keyboard.press(key);
  await expect(page.locator("[data-drill]")).toHaveAttribute("data-outcome", "right");
  expect((await app.board.getAttribute("data-entries")).replaceAll("0", "")).toBe(change[5]);
});
