import { CHAINED, EXAMPLE, expect, test, toArabic, vectors, withVerdict } from "./support/app.js";

const TRIAL = withVerdict("trial");

/** The grid that a puzzle's effects lead to. */
function replay(puzzle, effects) {
  const cells = [...puzzle];
  for (const [, row, column, digit] of effects.join(" ").matchAll(/r(\d)c(\d)=(\d)/g))
    cells[row * 9 - 9 + (column - 1)] = digit;
  return cells.join("");
}

test("every verdict vector holds, and no pasted puzzle enters the address @main", async ({ app }) => {
  await app.open();
  for (const { puzzle, verdict, level, solution } of vectors("verdicts")) {
    await app.solve(puzzle);
    const hooks = await app.verdict.evaluate((element) => ({ ...element.dataset }));
    expect(hooks).toEqual({ verdict, givens: puzzle, level: level?.toString(), answer: solution });
    if (verdict === "solved") expect(replay(puzzle, await app.hooks("effect"))).toBe(solution);
  }
  expect(app.fragment()).toMatch(/^#screen=solve&board=\d+$/);
});

test("every reading vector holds, and a refused text stays", async ({ app }) => {
  await app.open();
  for (const { text, givens } of vectors("readings")) {
    await app.solve(text);
    await expect(app.verdict).toHaveAttribute(
      ...(givens ? ["data-givens", givens] : ["data-verdict", "unreadable"]),
    );
    await expect(app.cells).toHaveValue(text.replaceAll("\r\n", "\n"));
  }
  await app.solve(EXAMPLE.puzzle.replace("7", "<"));
  await expect(app.verdict).toContainText("«<» في السطر 1، الموضع 5");
});

test("steps have a technique, an effect and a reason, and the board follows them @main", async ({
  app,
  page,
}) => {
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  await expect(page.getByRole("columnheader")).toHaveText(["الخطوة", "الوضع", "السبب"]);
  await expect(app.steps.first().getByRole("cell")).toHaveText([
    "1. مفرد مكشوف Naked single",
    "R5C5 = 5",
    /^لم يبقَ للخانة إلا الرقم 5/,
  ]);
  expect((await app.hooks("effect")).slice(0, 3)).toEqual(["r5c5=5", "r5c2=2", "r5c8=9"]);

  await expect(app.button("تخطَّ السهلة").or(page.getByRole("button", { name: "أصعب خطوة" }))).toHaveCount(0);
  const current = page.locator("[aria-current=step]");
  const centre = app.cell("r5c5");
  await expect(centre).toHaveAccessibleName("الصف 5، العمود 5: فارغة");
  await app.press("التالية");
  await expect(centre).toHaveAccessibleName("الصف 5، العمود 5: 5");
  await app.steps.nth(5).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await app.press("السابقة");
  await expect(current).toHaveAttribute("data-step", "6");
});

test("one press goes past the core techniques to the last cell", async ({ app, page }) => {
  await app.open(`#solve=${TRIAL.puzzle}`);
  await expect(app.verdict).toContainText("يحتاج إلى التجربة والخطأ");
  expect(replay(TRIAL.puzzle, await app.hooks("effect"))).toContain("0");
  const core = await app.steps.count();
  await app.press("تابع بالتقنيات المتقدمة");
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-step", String(core));
  await expect(page.locator("[aria-current=step]")).toBeInViewport();
  await expect.poll(async () => replay(TRIAL.puzzle, await app.hooks("effect"))).toBe(TRIAL.solution);
  await expect(app.verdict).toHaveAttribute("data-verdict", "trial");

  await page.locator(".chart > div").first().click();
  await page.keyboard.press("n");
  const techniques = await app.hooks("technique");
  const first = techniques.findIndex((id, i) => i > 0 && !id.endsWith("single"));
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-step", String(first));
  await page.getByRole("button", { name: "انتقل إلى أصعب خطوة" }).click();
  const hardest = await page.locator("[aria-current=step]").getAttribute("data-technique");
  await page.locator(`.tally a[href$="=${hardest}"]`).click();
  await expect(page.locator("[data-lesson]")).toHaveAttribute("data-lesson", hardest);
  await page.goBack();
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-technique", hardest);
  // Back returns to the link's place on the page, below the message that holds the steps.
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator("[aria-current=step]")).toBeInViewport();
  expect(app.fragment()).toBe(`#solve=${TRIAL.puzzle}`);
});

test("a bad puzzle is diagnosed on the board, where it can be mended", async ({ app, page }) => {
  const flagged = app.board.getByRole("gridcell", { name: "علامة خطأ" });
  await app.open();
  await app.solve(withVerdict("conflict").puzzle);
  await expect(app.verdict).toContainText("تكرر الرقم 2 في الصف 1: في R1C1 وR1C9");
  await expect(flagged).toHaveCount(2);
  await app.cell("r1c9").click();
  await app.keys("0");
  await expect(flagged).toHaveCount(0);

  await app.solve(withVerdict("none").puzzle);
  await expect(app.verdict).toContainText("راجع، بدءاً بالأرجح: R");
  await expect(flagged).toHaveCount(3);

  await app.solve(withVerdict("many").puzzle, "أعطني تلميحات فقط");
  await expect(app.verdict).toContainText("الأرجح أن أحد الأرقام المعطاة سقط");
  await expect(page.getByRole("figure")).toHaveCount(0);
  await app.menu("اكشف الحل وخطواته");
  await expect(page.getByRole("figure")).toHaveCount(2);
  const [a, b] = await Promise.all(
    [0, 1].map((i) =>
      page
        .getByRole("figure")
        .nth(i)
        .getByRole("cell")
        .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
    ),
  );
  await expect(page.locator('figure [stroke="var(--pattern)"]')).toHaveCount(
    2 * a.filter((cell, i) => cell !== b[i]).length,
  );
});

test("the board takes the keyboard and the keys, follows the box, mirrors and undoes @main", async ({
  app,
  page,
}) => {
  await app.open();
  await app.go("solve");
  await page.keyboard.type("5305");
  await expect(app.message).toContainText("تكرر الرقم 5 في الصف 1");
  await page.keyboard.press("Backspace");
  await app.keys("8");
  await app.act("undo");
  await app.keys(["0", "9", "back", "7"]);
  await app.expectBoard("givens", "53007");
  await expect(app.cells).toHaveValue(/^53\.\.7\.{4}\n/);

  await app.cells.fill(toArabic(EXAMPLE.puzzle));
  await expect(app.cell("r9c9")).toHaveAccessibleName("الصف 9، العمود 9: 9، معطى");
  await page.locator("[data-mode=pencil]").click();
  await app.keys("421");
  await app.keys("1");
  await expect(app.cell("r1c3")).toHaveAttribute("data-marks", "24");
  await app.menu("اعكس الشبكة");
  await expect(app.cell("r1c7")).toHaveAttribute("data-marks", "24");
  await page.keyboard.press("Control+z");
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await app.menu("clear");
  await app.act("type");
  await app.keys("12");
  await app.expectBoard("givens", "12");
});

test("a puzzle pasted anywhere on the screen goes onto the board", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#screen=solve");
  await page.evaluate((text) => navigator.clipboard.writeText(text), EXAMPLE.puzzle);
  await page.keyboard.press("Control+v");
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await expect(app.verdict).toHaveAttribute("data-verdict", "solved");
  await expect(app.steps).toHaveCount(0);
});

test("a sheet's puzzle opens with one press, and hints give one degree at a time @main", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=1");
  const [puzzle, solution] = [(await app.puzzles())[1], (await app.solutions())[1]];
  await app.press("افتح اللغز 2 لحلّه");
  await expect(app.verdict).toHaveAttribute("data-givens", puzzle);
  await expect(app.steps).toHaveCount(0);

  await app.act("hint");
  await expect(app.hint).toHaveText(/^انظر في \S+ \d\.$/);
  await app.act("hint");
  await expect(app.hint).toContainText("إلا خانة واحدة");
  await expect(app.hint).not.toContainText(/R\dC\d/);
  await app.act("hint");
  await expect(app.hint).toHaveAttribute("data-hint", "3");
  const place = await app.hint.getAttribute("data-place");
  expect(await app.hooks("effect", "[data-hint]")).toEqual([place]);
  const entries = replay("0".repeat(81), [place]);
  expect(solution[entries.search(/[1-9]/)]).toBe(place.at(-1));
  await app.act("hint");
  await app.expectBoard("entries", entries);

  const empty = [...puzzle].findIndex((cell, i) => cell === "0" && entries[i] === "0");
  await app.board.getByRole("gridcell").nth(empty).click();
  await page.keyboard.type(String((solution[empty] % 9) + 1));
  await app.menu("تحقّق من حلّي");
  await expect(app.message).toContainText(
    `أخطأت في رقم واحد، في (الصف ${Math.floor(empty / 9) + 1}، العمود ${(empty % 9) + 1})`,
  );
  await page.keyboard.type(solution[empty]);
  await app.menu("تحقّق من حلّي");
  await expect(app.message).toContainText("كل ما كتبته صحيح");
  await expect(app.sheet).toBeAttached();
});

test("a hint that needs removals holds them, with the placing last", async ({ app }) => {
  await app.open(`#hints=1&solve=${CHAINED}`);
  for (const _ of [1, 2, 3]) await app.act("hint");
  await expect(app.hint).toHaveAttribute("data-hint", "3");
  const effects = await app.hooks("effect", "[data-hint]");
  expect(effects[0]).toContain("-");
  expect(effects.filter((effect) => effect.includes("="))).toEqual([effects.at(-1)]);
  await expect(app.hint).toHaveAttribute("data-place", effects.at(-1));
  const placed = app.screen.locator('.board-area [stroke="var(--placed)"]');
  await expect(placed).toHaveCount(0);
  await app.steps.last().getByRole("button").click();
  await expect(placed.first()).toBeAttached();
});

test("a copied link shows the same step and the same work", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.solve(EXAMPLE.puzzle, "أعطني تلميحات فقط");
  await app.keys("4");
  await app.menu("اكشف الحل وخطواته");
  await app.steps.nth(37).click();
  await app.menu("link");
  await expect(page.getByLabel("نُسخ الرابط.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${app.url}#step=38&entries=${"004".padEnd(81, "0")}&solve=${EXAMPLE.puzzle}`);
  await app.press("أحلّه بنفسي");
  await expect(page.getByLabel("نُسخ الرابط.")).toHaveCount(0);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-step", "37");
  await expect(page.locator("[aria-current=step]")).toBeInViewport();
  await app.expectBoard("entries", "004");
});
