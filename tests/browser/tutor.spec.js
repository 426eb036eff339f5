// Pencil marks, typos, chains link by link, and the explanation of a hard puzzle: on a phone.

import { CHAINED, EXAMPLE, expect, PHONE, test } from "./support/app.js";

test.use(PHONE);

/** One XY-Wing finishes it. */
const WINGED = "000000000301000940750000300504002030000050100270061000000000628000400000063000400";
/** R4C3 should be 8. */
const MISTYPED = "009000260801009000000000500005290047007508006092046000060000002004000090000000185";

const framed = (page, role) => page.locator(`.board-area [stroke="var(--${role})"]`);
const currentStep = (page) => page.locator("[aria-current=step]");

async function wholeHint(app) {
  for (const _ of [1, 2, 3]) await app.act("hint");
  await expect(app.hint).toHaveAttribute("data-hint", "3");
}

test("marks are filled and highlighted by the board, and one wrongly erased is pointed out @main", async ({
  app,
  page,
}) => {
  await app.open(`#hints=1&solve=${EXAMPLE.puzzle}`);
  await page.locator("[data-mode=pencil]").click();
  await app.act("fill");
  await expect(app.cell("r1c3")).toHaveAttribute("data-marks", "124");
  await expect(app.button("خانات بمرشحَين")).toBeInViewport({ ratio: 0.99 });
  await app.press("خانات بمرشحَين");
  const pairs = (await app.hooks("marks")).filter((marks) => marks.length === 2);
  await expect(framed(page, "home")).toHaveCount(pairs.length);

  await app.keys("4");
  await app.act("hint");
  await expect(app.message).toContainText(/الرقم الصحيح ليس بين مرشحاتك في .*الصف 1، العمود 3/);
  await expect(app.hint).toHaveCount(0);
  await app.press("أعد المرشحات الناقصة");
  await expect(app.cell("r1c3")).toHaveAttribute("data-marks", "124");
  for (const _ of [1, 2, 3]) await app.act("undo");
  await expect(page.locator("[data-marks]")).toHaveCount(0);
});

test("a step that is made from the list is not hinted again, also after following a link", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#hints=1&solve=${CHAINED}`);
  await wholeHint(app);
  const [removal] = await app.hooks("effect", "[data-hint]");
  await app.menu("others");
  await page.locator(`[data-change="${removal}"] > button`).click();
  expect((await app.hooks("available")).length).toBeGreaterThan(1);
  await app.press("طبّق الخطوة");
  await expect(app.message).toContainText("جرى حذف");
  await expect(framed(page, "removed")).toHaveCount(removal.split(" ").length);

  await app.menu("link");
  await expect(page.getByLabel("نُسخ الرابط.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await wholeHint(app);
  expect(await app.hooks("technique", "[data-hint]")).toEqual([expect.stringMatching(/single$/)]);
});

test("a chain is followed link by link, each in view beside the board", async ({ app, page }) => {
  const [links, lit] = [page.locator(".links li"), page.locator(".links [aria-current]")];
  await app.open(`#hints=1&solve=${CHAINED}`);
  await wholeHint(app);
  await expect(app.hint).not.toContainText(/R\dC\d/);
  await app.chooseChain();
  await app.act("links");
  const arrows = page.locator('.board-area [fill="none"][stroke="var(--pattern)"]');
  const words = await links.allTextContents();
  expect(words).toHaveLength(6);
  for (const [index, text] of words.entries()) {
    await expect(lit).toHaveText(text);
    await expect(arrows).toHaveCount(Math.min(index + 1, 5));
    for (const part of [lit, app.board, page.locator("[aria-current] > .title")])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    await (index % 2 && index < 5 ? app.press("رابطة تالية") : page.keyboard.press("ArrowLeft"));
  }
  await expect(lit).toContainText("والنتيجة حذف");
  await expect(framed(page, "removed").first()).toBeAttached();
  await app.press("الخطوة كاملة");
  await expect(lit).toHaveCount(0);
  await app.act("close");
  await expect(page.locator('[data-key="1"]')).toBeVisible();
});

test("a typo is marked on the board and mended there", async ({ app }) => {
  await app.open(`#hints=1&solve=${MISTYPED}`);
  await expect(app.verdict).toContainText("بدءاً بالأرجح: R4C3");
  await expect(app.board.getByRole("gridcell", { name: "علامة خطأ" })).toHaveCount(5);
  await app.cell("r4c3").tap();
  await app.keys("8");
  await app.act("hint");
  await expect(app.hint).toBeVisible();
  await expect(app.steps).toHaveCount(0);
});

test("a digit of one's own that went in as a given is claimed, and found wrong", async ({ app }) => {
  await app.open(`#hints=1&solve=531${EXAMPLE.puzzle.slice(3)}`);
  await expect(app.button("بعض هذه الأرقام من حلّي")).toBeInViewport({ ratio: 0.95 });
  await app.press("بعض هذه الأرقام من حلّي");
  await app.cell("r1c3").tap();
  await app.press("انتهيت، تحقّق من أرقامي");
  await expect(app.message).toContainText(/أخطأت في رقم واحد، في .*الصف 1، العمود 3/);
  await app.expectBoard("givens", EXAMPLE.puzzle);
});

test("a hard puzzle says why, its chart jumps to a step, and its singles are folded", async ({
  app,
  page,
}) => {
  await app.open(`#advanced=1&solve=${WINGED}`);
  await expect(app.verdict.getByRole("heading")).toContainText(
    "يحتاج إلى التجربة والخطأ، أو إلى تقنية «XY-Wing»",
  );
  const techniques = await app.hooks("technique");
  await expect(page.locator(".report")).toContainText(
    `وأصعب مواضعه الخطوة ${techniques.indexOf("xy-wing") + 1}.`,
  );
  await expect(app.steps.first()).toBeHidden();
  await page.locator(".fold button").first().click();
  await expect(app.steps.first()).toBeVisible();

  await page.locator(".chart > div").last().click();
  await expect(app.steps.last()).toBeVisible();
  await page.locator(".chart > :has(.advanced)").click();
  await expect(currentStep(page)).toHaveAttribute("data-technique", "xy-wing");
  await expect(currentStep(page)).toBeInViewport();
  await expect(app.steps.last()).toBeHidden();
});

test("the search for the short path can be stopped, and taken up again", async ({ app, page }) => {
  await app.open(`#solve=${WINGED}`);
  await expect(app.steps.first()).toBeVisible();
  const core = await app.steps.count();
  // The first search never reaches its worker.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = post;
    };
  });
  await app.press("الشرح المختصر");
  await app.press("التالية");
  await app.press("أوقف البحث");
  await expect(app.button("أوقف البحث")).toHaveCount(0);
  await expect(app.steps).toHaveCount(core);

  await app.press("الشرح المختصر");
  await expect(page.locator("[data-path=short]")).toHaveAttribute("aria-pressed", "true");
  const effects = await app.hooks("effect");
  expect(effects.filter((effect) => effect.includes("="))).toHaveLength(WINGED.match(/0/g).length);
  await page.goto("about:blank");
  await app.open(`#path=short&solve=${WINGED}`);
  await expect.poll(() => app.hooks("effect")).toEqual(effects);
});

test("a list shows each puzzle's hardest technique, and sorts by it", async ({ app, page }) => {
  await app.open(`#hints=1&solve=${[WINGED, MISTYPED, EXAMPLE.puzzle, CHAINED].join("%0A")}`);
  await expect
    .poll(() => app.hooks("hardest"))
    .toEqual(["xy-wing", "naked-single", expect.stringMatching(/chain|als/)]);
  await page.getByLabel("ترتيب القائمة").selectOption("hardest");
  await expect.poll(() => app.hooks("pick")).toEqual(["3", "0", "2", "1"]);
  await app.press("اللغز التالي");
  await app.expectBoard("givens", EXAMPLE.puzzle);
});
