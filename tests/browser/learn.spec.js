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

test("every link of the index opens its lesson or its exercises", async ({ app, page }) => {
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
  expect([lessons.size, drills.size]).toEqual([40, 11]);
});

test("the index is found again at the lesson that was left", async ({ app, page }) => {
  await app.open("#screen=learn");
  await expect(page.locator(".emblem")).toHaveCount(11);
  const link = page.getByRole("link", { name: "Sue de Coq" });
  for (const leave of [() => page.getByRole("link", { name: "كل الدروس" }).click(), () => page.goBack()]) {
    await link.click();
    await expect(page.locator("[data-lesson=sue-de-coq]")).toBeVisible();
    await leave();
    await expect(link).toBeFocused();
    await expect(link).toBeInViewport({ ratio: 1 });
  }
});

test("the address opens the same example, and the same exercise", async ({ app, page }) => {
  await app.open("#learn=x-wing");
  await page.locator('[data-example="2"]').click();
  await page.locator("[data-reel=example] [data-action=forward]").click();
  await expect(page).toHaveURL(/#learn=x-wing&example=2&move=2$/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.locator('[data-example="2"]')).toHaveAttribute("aria-pressed", "true");
  await expect(other.locator("[data-reel=example]")).toHaveAttribute("data-move", "2");
  await expect(other.locator("[data-reel=example] .picture")).toBeInViewport({ ratio: 1 });

  await app.open("#drill=fish");
  await expect(page).toHaveURL(/#drill=fish&exercise=\d{81}/);
  await other.goto(page.url());
  await expect(other.locator("[data-board]")).toHaveAttribute(
    "data-givens",
    await app.board.getAttribute("data-givens"),
  );
});

test("a lesson leads to a puzzle with its technique", async ({ app, page }) => {
  await app.open("#learn=naked-pair");
  await page.getByRole("link", { name: "العب لغزاً بهذه التقنية" }).click();
  await app.expectScreen("solve");
  await expect(page).toHaveURL(/#hints=1&prefer=naked-pair&solve=\d{81}$/);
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

test("a hint's lesson and its exercises have a button back to the same game", async ({ app, page }) => {
  await app.open(`#hints=1&solve=${EXAMPLE.puzzle}`);
  await app.keys("4");
  await app.act("hint");
  await app.act("hint");
  await page.getByRole("link", { name: "اقرأ شرحها" }).click();
  await page.getByRole("link", { name: "تتبّع الرقم" }).first().click();
  await app.act("resume");
  await app.expectBoard("entries", "004");
  await expect(app.hint).toHaveAttribute("data-hint", "2");
  await page.goBack();
  await page.getByRole("link", { name: "تمارين: مفرد مخفي" }).click();
  await page.locator("[data-drill] [data-action=resume]").click();
  await app.expectBoard("entries", "004");
  await expect(page.locator("html")).toHaveAttribute("data-solving");
});

test("a lesson's handout has the same pages, saved as a PDF or printed", async ({ app }) => {
  for (const link of ["#learn=naked-pair", "#learn=unique-rectangle&lang=en"]) {
    await app.open(link);
    const { name, buffer } = await app.save("pdf");
    expect(name).toMatch(/^(زوج مكشوف - ورقة سودوكو|Unique rectangle - Waraqa)\.pdf$/i);
    const [saved, printed] = [await readPdf(buffer), await readPdf(await app.pdf())];
    const grids = (pages) => pages.map((page) => page.grids.length);
    expect(grids(printed), link).toEqual(grids(saved));
    expect(saved.flatMap((page) => page.grids).length, link).toBeGreaterThanOrEqual(5);
  }
});

test("a lesson's share button gives its own page", async ({ app, page }) => {
  await app.open("#learn=x-wing&lang=en");
  await app.act("link");
  await expect(page.locator(".practice input")).toHaveValue(`${app.url}en/learn/x-wing.html`);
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

  test("a lesson's first screen has its picture, and under it the idea", async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    for (const lesson of ["rules", "x-wing", "sashimi-swordfish"]) {
      await app.open(`#learn=${lesson}`);
      const [picture, idea, tabs] = await Promise.all(
        [`[data-lesson=${lesson}] .picture`, ".idea h3", "#tabs"].map((one) =>
          page.locator(one).first().boundingBox(),
        ),
      );
      expect(picture.y + picture.height).toBeLessThanOrEqual(idea.y);
      expect(idea.y + idea.height).toBeLessThanOrEqual(tabs.y);
    }
  });

  for (const [width, height] of [
    [360, 560],
    [390, 664],
  ]) {
    test(`at ${width}×${height} a task is whole, and a reason has a hint's room`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      for (const drill of ["hidden-single", "sashimi-swordfish", "sue-de-coq", "subsets"]) {
        await app.open(`#drill=${drill}`);
        await expect(page.locator(`[data-drill=${drill}]`)).toBeVisible();
        for (const part of [app.board, page.locator(".remark"), page.locator("[data-action=next]")]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        const cell = await app.cell("r1c1").boundingBox();
        expect(cell.width).toBeGreaterThanOrEqual(36);
        const [change] = await helped(app);
        await expect(page.locator(".remark .lead")).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".remark .lead")).toContainText(change[5]);
        expect((await app.message.boundingBox()).height).toBeGreaterThanOrEqual(160);
        expect(await app.cell("r1c1").boundingBox()).toEqual(cell);
      }
    });
  }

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
    expect(app.fragment()).toContain(`#drill=x-wing&exercise=${await app.board.getAttribute("data-givens")}`);
  });
});

test("a single is answered from the keyboard, and Enter goes on once", async ({ app, page }) => {
  await app.open("#drill=hidden-single");
  await expect(app.board).toBeFocused();
  expect(await app.hooks("marks")).toEqual([]);
  const [change] = await helped(app);
  const moves = [
    "Home",
    ...Array(change[1] - 1).fill("ArrowDown"),
    ...Array(change[3] - 1).fill("ArrowRight"),
  ];
  for (const key of [...moves, change[5]]) await page.keyboard.press(key);
  await expect(page.locator("[data-drill]")).toHaveAttribute("data-outcome", "right");
  expect((await app.board.getAttribute("data-entries")).replaceAll("0", "")).toBe(change[5]);

  const solved = await app.board.getAttribute("data-givens");
  await expect(app.board).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.board).not.toHaveAttribute("data-givens", solved);
  const next = await app.board.getAttribute("data-givens");
  for (const key of ["Enter", "Space", "Home"]) await page.keyboard.press(key);
  await expect(app.cell("r1c1")).toHaveAttribute("aria-selected", "true");
  await expect(app.board).toHaveAttribute("data-givens", next);
  await expect(app.board).toBeFocused();
});
