import { EXAMPLE, expect, test, toArabic, vectors, withVerdict } from "./support/app.js";

const TRIAL = withVerdict("trial");

/** The grid that a puzzle's effects lead to. */
function replay(puzzle, effects) {
  const cells = [...puzzle];
  for (const [, row, column, digit] of effects.join(" ").matchAll(/r(\d)c(\d)=(\d)/g))
    cells[row * 9 - 9 + (column - 1)] = digit;
  return cells.join("");
}

test("every verdict vector holds, and no pasted puzzle enters the address", async ({ app }) => {
  await app.open();
  for (const { puzzle, verdict, level, solution } of vectors("verdicts")) {
    await app.solve(puzzle);
    const hooks = await app.verdict.evaluate((element) => ({ ...element.dataset }));
    expect(hooks).toEqual({ verdict, givens: puzzle, level: level?.toString(), answer: solution });
    if (verdict === "solved") expect(replay(puzzle, await app.hooks("effect"))).toBe(solution);
  }
  expect(app.fragment()).toBe("");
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

test("steps have a technique, an effect and a reason, and the board follows them", async ({ app, page }) => {
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  await expect(page.getByRole("columnheader")).toHaveText(["الخطوة", "الوضع", "السبب"]);
  await expect(app.steps.first().getByRole("cell")).toHaveText([
    "1. مفرد مكشوف",
    "R5C5 = 5",
    /R5C5 مرشح إلا الرقم 5/,
  ]);
  expect((await app.hooks("effect")).slice(0, 3)).toEqual(["r5c5=5", "r5c2=2", "r5c8=9"]);

  const current = page.locator("[aria-current=step]");
  const centre = page.locator(".stage [role=cell]").nth(40);
  await expect(centre).toHaveAccessibleName("R5C5: فارغة، مرشحاتها 5");
  await app.press("التالية");
  await expect(centre).toHaveAccessibleName("R5C5: 5");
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
  await app.press("تابع بالتقنيات المتقدمة");
  await expect.poll(async () => replay(TRIAL.puzzle, await app.hooks("effect"))).toBe(TRIAL.solution);
  await expect(app.verdict).toHaveAttribute("data-verdict", "trial");

  await app.steps.first().click();
  await page.keyboard.press("n");
  const techniques = await app.hooks("technique");
  const first = techniques.findIndex((id, i) => i > 0 && !id.endsWith("single"));
  await expect(page.locator("[aria-current=step]")).toHaveAttribute("data-step", String(first));
  await page.getByRole("button", { name: "انتقل إلى أصعب خطوة" }).click();
  const hardest = await page.locator("[aria-current=step]").getAttribute("data-technique");
  await page.locator(".tally a").last().click();
  await expect(page.locator(`#help-${hardest}`)).toBeInViewport();
  expect(app.fragment()).toBe(`#solve=${TRIAL.puzzle}`);
});

test("on a phone a chain is drawn as arrows, and the board stays in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const chained = "075640000002510760680729054007980000006037800800050037010865070529371486768492513";
  await app.open(`#solve=${chained}&advanced=1`);
  await expect(app.steps.first()).toHaveAttribute("data-technique", "chain");
  await expect(page.locator(".stage .strong")).toHaveCount(3);
  await expect(page.locator(".stage .weak")).toHaveCount(2);
  await app.steps.nth(15).click();
  await app.press("التالية");
  await expect(page.locator(".stage .picture")).toBeInViewport({ ratio: 1 });
  const [stage, row] = await Promise.all(
    [page.locator(".stage"), app.steps.nth(16)].map((part) => part.boundingBox()),
  );
  expect(row.y).toBeGreaterThanOrEqual(stage.y + stage.height - 1);
  expect(row.y + row.height).toBeLessThanOrEqual(701);
});

test("a bad puzzle is diagnosed on its board", async ({ app, page }) => {
  await app.open();
  await app.solve(withVerdict("conflict").puzzle);
  await expect(app.verdict).toContainText("تكرر الرقم 2 في الصف 1: في R1C1 وR1C9");
  await expect(app.verdict.locator("rect.removed")).toHaveCount(2);
  await app.solve(withVerdict("none").puzzle);
  await expect(app.verdict).toContainText(
    " في R1C1 وR1C4 وR2C2 وR3C8 وR4C2 وR4C3 وR5C5 وR5C6 وR6C6 وR9C1 وR9C4، فحذف",
  );
  await app.solve(withVerdict("many").puzzle);
  await expect(app.verdict).toContainText("الأرجح أن أحد المعطيات سقط");
  const [a, b] = await Promise.all(
    [0, 1].map((i) =>
      page
        .locator("figure")
        .nth(i)
        .getByRole("cell")
        .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)),
    ),
  );
  await expect(app.verdict.locator("rect.pattern")).toHaveCount(
    2 * a.filter((cell, i) => cell !== b[i]).length,
  );
});

test("the board takes keys and the pad, marks clashes, mirrors and undoes", async ({ app, page }) => {
  await app.open();
  const board = page.getByRole("grid");
  await board.focus();
  await page.keyboard.type("5305");
  await expect(page.locator(".entry-board rect.removed")).toHaveCount(2);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("ArrowDown");
  await app.press("7");
  await expect(app.cells).toHaveValue(/^53\.{7}\n\.{3}7\.{5}\n/);
  await app.press("تراجع");
  await expect(app.cells).toHaveValue(/^53\.{7}\n\.{9}\n/);

  await app.cells.fill(toArabic(EXAMPLE.puzzle));
  await expect(board.getByRole("gridcell").nth(4)).toHaveAccessibleName("R1C5: 7، معطى");
  await app.press("اعكس الشبكة");
  await expect(app.cells).toHaveValue(/^\.{4}7\.\.35\n/);
  await board.press("Control+z");
  await expect(app.cells).toHaveValue(toArabic(EXAMPLE.puzzle));
});

test("a sheet's puzzle opens with one press, and hints give one degree at a time", async ({ app, page }) => {
  await app.openSheet("#sheet=1");
  const [puzzle, solution] = [(await app.puzzles())[1], (await app.solutions())[1]];
  await app.press("افتح اللغز 2 لحلّه");
  await expect(app.verdict).toHaveAttribute("data-givens", puzzle);
  await expect(app.steps).toHaveCount(0);
  const [advice, own] = [page.locator(".advice"), app.verdict.locator("text.found")];
  await expect(own).toHaveCount(0);

  await app.press("تلميح: أين أنظر؟");
  await expect(advice).toHaveText(/^انظر في \S+ \d\.$/);
  await app.press("تلميح: ما التقنية؟");
  await expect(advice).toContainText("مفرد");
  await expect(advice).not.toContainText(/R\dC\d/);
  await app.press("تلميح: ما الخطوة؟");
  const [, row, column, digit] = (await advice.textContent()).match(/R(\d)C(\d) = (\d)/);
  const hinted = row * 9 - 9 + (column - 1);
  expect(digit).toBe(solution[hinted]);
  await app.press("طبّق الخطوة");
  await expect(own).toHaveText(digit);

  const empty = [...puzzle].findIndex((cell, i) => cell === "0" && i !== hinted);
  await app.verdict.getByRole("gridcell").nth(empty).click();
  await page.keyboard.type(String((solution[empty] % 9) + 1));
  await app.press("تحقّق من حلّي");
  await expect(advice).toContainText(
    `أخطأت في رقم واحد، في R${Math.floor(empty / 9) + 1}C${(empty % 9) + 1}`,
  );
  await app.verdict.getByRole("grid").press(solution[empty]);
  await app.press("تحقّق من حلّي");
  await expect(advice).toContainText("كل ما كتبته صحيح");
  await expect(app.sheet).toBeAttached();
});

test("a copied link opens the same puzzle, and editing takes it out of the address", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.solve(EXAMPLE.puzzle);
  await app.press("انسخ رابط اللغز");
  await expect(page.getByLabel("نُسخ الرابط.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${app.url}#solve=${EXAMPLE.puzzle}`);
  await page.goto(link);
  await page.reload();
  await expect(app.verdict).toHaveAttribute("data-answer", EXAMPLE.solution);
  await app.cells.fill("5");
  await expect(app.verdict).toHaveCount(0);
  expect(app.fragment()).toBe("");
});
