import axe from "axe-core";
import { CHAINED, EXAMPLE, expect, test, withVerdict } from "./support/app.js";

const TRIAL = withVerdict("trial").puzzle;
const EVERYTHING = "sheet=4&count=2&per-page=2&focus=x-wing&qr=1&title=T&name-date=1&candidates=1&duplex=1";

/** Each state of the page: its link, what shows that it is there, and what to press on the way. */
const [HINT, MENU] = ["[data-action=hint]", "[data-action=menu]"];
const STATES = {
  start: ["", "#options"],
  sheet: [
    EVERYTHING,
    ".with-solutions",
    ["[data-sheet] ~ .under-pages button >> nth=0", "#options summary", "[data-action=link]"],
  ],
  book: ["sheet=4&book=1&fold=1&title=%E2%AD%90", ".toast [role=alert]", ["[data-action=pdf]"]],
  "own puzzles": [`own=${EXAMPLE.puzzle}-${withVerdict("many").puzzle}`, ".blank button"],
  making: ["sheet=3&count=1000&focus=hidden-triple", "progress"],
  "bad link": ["sheet=1&givens=5", "[role=alert]"],
  "ways in": ["screen=solve", ".sheet-place [role=alert]", ["[data-action=from-sheet]", "[type=submit]"]],
  "empty board": ["screen=solve", "[data-key='0']", ["[data-action=type]"]],
  menu: [`solve=${CHAINED}&hints=1`, "[data-game]", [MENU]],
  finished: [`solve=${EXAMPLE.puzzle}&entries=${EXAMPLE.solution}`, "[data-action=harder]"],
  unreadable: ["solve=", "[data-verdict=unreadable]"],
  steps: [`solve=${TRIAL}`, ".copied", ["[data-technique] >> nth=3", MENU, "[data-action=link]"]],
  hint: [`solve=${CHAINED}&hints=1`, "[data-place]", [HINT, HINT, HINT]],
  pencil: [`solve=${CHAINED}&hints=1`, "[data-marks]", ["[data-mode=pencil]", "[data-action=fill]"]],
  link: [
    `solve=${CHAINED}&hints=1`,
    ".link-movers",
    [
      MENU,
      "[data-action=others]",
      "[data-available=chain] > button >> nth=0",
      "[data-action=links] >> nth=0",
    ],
  ],
  others: [`solve=${CHAINED}&hints=1`, "[data-available]", [MENU, "[data-action=others]"]],
  list: [
    `solve=${EXAMPLE.puzzle}%0A${withVerdict("many").puzzle}`,
    "[data-verdict=many]",
    ["[data-pick='1'] button"],
  ],
  none: [`solve=${withVerdict("none").puzzle}`, "[data-verdict=none]"],
  index: ["screen=learn", ".index"],
  lesson: ["learn=chain", "[data-lesson]"],
  exercise: ["drill=x-wing", "[data-drill]"],
  term: ["sheet=4&weeks=9&tiers=3&count=2&rule=1", "[data-sheet]"],
  series: ["sheet=4&cycle=1-1-2-2-3-3-4&count=3&start=2027-01-02", "[data-sheet]"],
  guide: ["learn=example", "[data-help=example]"],
};

async function* states(app, lang) {
  for (const [name, [link, sign, presses = []]] of Object.entries(STATES)) {
    await app.page.goto("about:blank");
    await app.open(`#lang=${lang}&${link}`);
    for (const selector of presses) await app.page.locator(selector).click();
    await expect(app.page.locator(sign).first()).toBeAttached();
    yield name;
  }
}

for (const lang of ["ar", "en"]) {
  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 320],
  ]) {
    test(`axe finds nothing, and nothing spills sideways, in ${lang}, ${colorScheme}, at ${width} px`, async ({
      app,
      page,
    }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 640 });
      for await (const state of states(app, lang)) {
        await page.evaluate(axe.source);
        const found = await page.evaluate(async () => {
          // axe takes a button that is half scrolled under the header for a small one.
          scrollTo(0, 0);
          const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
          return violations.map(
            ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`,
          );
        });
        expect.soft(found, state).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
          .toBeLessThanOrEqual(width);
      }
    });
  }
}

test("at 200% zoom on a small screen the board hides no step, and nothing moves by itself", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 512, height: 300 });
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  await app.steps.nth(20).click();
  await page.keyboard.press("ArrowDown");
  const isOnTop = () => {
    const step = document.querySelector("[aria-current=step]");
    const { x, y, width, height } = step.getBoundingClientRect();
    return step.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await page.evaluate(isOnTop)).toBe(true);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("in forced colours a board takes the user's own", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await app.open(`#solve=${EXAMPLE.puzzle}`);
  const ink = await page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await expect(page.locator(".board-area text").first()).toHaveCSS("fill", ink);
  await expect(page.locator('.board-area [stroke="var(--ink)"]')).toHaveCSS("stroke", ink);
});

test("every job can be done by keyboard, and its outcome is announced", async ({ app, page }) => {
  const printed = await app.watchPrinting();
  const status = page.getByRole("status");
  const use = async (control, key = "Enter") => {
    await expect(control).toBeAttached();
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, "it can be reached by Tab").toBeLessThan(150);
      await page.keyboard.press("Tab");
    }
    if (key) await page.keyboard.press(key);
  };
  await app.open();
  await use(app.number, "7");
  await expect(status).toContainText("اكتملت الورقة. رقم الورقة: 7");
  await use(app.button("اطبع الألغاز والحلول"));
  await expect.poll(printed).toEqual([6]);
  await expect(page.getByRole("table", { name: "اللغز 1" }).getByRole("row")).toHaveCount(9);
  await use(app.button("افتح اللغز 1 لحلّه"));
  await expect(app.board).toBeFocused();
  await use(app.button("تلميح"));
  await expect(status).toContainText("انظر في");

  await use(app.button("القائمة"));
  await use(app.button("ابدأ لغزاً جديداً"));
  await use(app.button("اكتبه على الشبكة"));
  await expect(app.board).toBeFocused();
  await page.keyboard.type(EXAMPLE.puzzle);
  await expect(app.board).toHaveAttribute("aria-activedescendant", "cell-r9c9");
  await use(app.button("القائمة"));
  await use(app.button("اكشف الحل وخطواته"));
  await expect(status).toHaveText("له حل واحد. المستوى: سهل");
  await use(app.button("1. مفرد مكشوف Naked single"), "ArrowDown");
  await expect(app.button("2. مفرد مكشوف Naked single")).toBeFocused();
  await expect(status).toContainText("الخطوة 2 من 51");
  await use(page.locator("[data-go=learn]"));
  await use(page.getByRole("link", { name: "مفرد مخفي" }));
  await expect(page.getByRole("heading", { name: "مفرد مخفي" })).toBeFocused();
});
