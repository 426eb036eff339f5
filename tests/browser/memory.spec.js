// What the tab remembers: through a reload, another page, and a restart of the browser.

import { chromium } from "@playwright/test";
import { App, EXAMPLE, expect, test, vectors, withVerdict } from "./support/app.js";

const OTHER = withVerdict("trial").puzzle;
const HINTS = "أعطني تلميحات فقط";

/** Two pasted games with a digit in each, a typo on Make, and a lesson. Solve is left on show. */
async function work(app) {
  await app.open();
  await expect(app.sheet).toBeVisible();
  await app.count.fill("7x");
  await app.open("#learn=x-wing");
  await app.solve(OTHER, HINTS);
  await app.keys("5");
  await app.solve(EXAMPLE.puzzle, HINTS);
  await app.keys("4");
  await app.expectBoard("entries", "004");
}

async function expectWork(app) {
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await app.expectBoard("entries", "004");
  await app.act("menu");
  expect(await app.hooks("game")).toEqual([EXAMPLE.puzzle, OTHER]);
  await app.page.locator(`[data-game="${OTHER}"]`).click();
  await expect(app.board).toHaveAttribute("data-entries", /5/);
  await expect(app.steps).toHaveCount(0);
  await app.go("learn");
  await expect(app.page.locator("[data-lesson]")).toHaveAttribute("data-lesson", "x-wing");
  await app.go("make");
  await expect(app.count).toHaveValue("7x");
}

/** The types of the dialogs that the page opens, as they come. */
function dialogsOf(page) {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  return asked;
}

test("a reload loses nothing, and asks nothing @main", async ({ app, page }) => {
  const asked = dialogsOf(page);
  await work(app);
  await page.reload();
  expect(page.url()).not.toMatch(/\d{20}/);
  await expectWork(app);
  expect(asked).toEqual([]);
});

test("Back from the licences loses nothing, and neither does the same link opened again", async ({
  app,
  page,
}) => {
  await work(app);
  await page.getByRole("link", { name: "التراخيص" }).click();
  await page.waitForURL(/notices/);
  await page.goBack();
  await app.expectBoard("entries", "004");
  await page.evaluate(() => location.assign(location.hash));
  await page.reload();
  await expectWork(app);
});

test("a restart of the browser loses nothing, even with the memory full", async ({
  site,
  launchOptions,
}, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath("profile"), {
      ...launchOptions,
      args: ["--restore-last-session"],
    });
  const restart = async (context) => {
    await context.close();
    const next = await launch();
    const restored = () => next.pages().find((page) => page.url().startsWith(site));
    await expect.poll(restored).toBeTruthy();
    await restored().bringToFront();
    return new App(restored(), site);
  };
  const written = (app, text) => expect.poll(() => app.page.evaluate(() => history.state)).toContain(text);

  let app = new App(await (await launch()).newPage(), site);
  await work(app);
  await written(app, "entries=004");
  app = await restart(app.page.context());
  await expectWork(app);

  const puzzles = vectors("sheets").flatMap(({ puzzles }) => puzzles.map(({ puzzle }) => puzzle));
  const many = [...new Set(puzzles)].slice(0, 45);
  for (const puzzle of many) {
    await app.open(`#hints=1&solve=${puzzle}`);
    await app.expectBoard("givens", puzzle);
    await app.menu("fill");
  }
  await expect
    .poll(() => app.page.evaluate(() => history.state))
    .toMatch(new RegExp(`marks=[\\d-]+&solve=${many.at(-1)}`));
  const state = await app.page.evaluate(() => history.state);
  expect(state.length).toBeGreaterThan(18_000);
  expect(state).toMatch(/^[\n -~]{1,32768}$/);
  app = await restart(app.page.context());
  await app.expectBoard("givens", many.at(-1));
  await app.act("menu");
  expect((await app.hooks("game")).slice(0, 25)).toEqual(many.toReversed().slice(0, 25));
  await app.page.context().close();
});

test("the address of a pasted puzzle says in another tab that it does not hold it", async ({
  app,
  page,
  context,
}) => {
  await app.open("#screen=solve");
  await app.solve(EXAMPLE.puzzle, HINTS);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("alert")).toContainText("علامة تبويب أخرى");
  await expect(other.locator("[data-board], [data-action=menu]")).toHaveCount(0);
});

test("only a long list with a mend asks before leaving", async ({ app, page }) => {
  const asked = dialogsOf(page);
  await app.open("#screen=solve");
  await app.solve(`${OTHER}\n`.repeat(300) + EXAMPLE.puzzle.slice(1), HINTS);
  await app.message.getByRole("button", { name: "301" }).last().click();
  await app.cells.fill(EXAMPLE.puzzle);
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});
