import { readFileSync } from "node:fs";
import { EXAMPLE, expect, test, vectors } from "./support/app.js";

const file = (name) => readFileSync(`tests/vectors/files/${name}`);

test("every file of the vectors opens with its work, or has its fault told", async ({ app, page }) => {
  for (const [name, { puzzles, entries, marks, refused, or_refused }] of Object.entries(vectors("files"))) {
    // Either answer is right for these, and the native test checks both.
    if (or_refused) continue;
    await page.goto("about:blank");
    await app.open("#screen=solve");
    await app.choose(name, file(name));
    if (refused) {
      await expect(page.locator("[data-verdict=unreadable], [data-broken]")).toHaveCount(1);
      continue;
    }
    await expect(app.verdict).toHaveAttribute("data-givens", puzzles[0]);
    if (entries) await app.expectBoard("entries", entries);
    if (marks) await expect(app.board.locator("[data-marks]").first()).toBeAttached();
  }
});

test("a list shows its broken line in its place, where it is mended @main", async ({ app, page }) => {
  await app.open("#screen=solve");
  await app.choose("list.csv", file("csv-short-quiz.csv"));
  const row = page.locator("[data-pick='1']");
  await expect(row).toContainText("80 خانة ابتداءً من السطر 3");
  await expect(page.locator(".list")).toContainText("تُرك السطر 1");
  await row.click();
  await expect(app.cells).toBeFocused();
  await page.keyboard.press("End");
  await app.cells.fill(`${await app.cells.inputValue()}9`);
  await expect(row).toContainText("له حل واحد");
  await expect(page.locator("[data-pick]")).toHaveCount(3);
});

test("a position is copied as a grid of candidates, which opens again", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#hints=1&solve=${EXAMPLE.puzzle}`);
  await app.menu("copy-candidates");
  await expect(page.getByLabel("نُسخت الشبكة")).toHaveValue(/^\+-+\+.*\n\| 5 +3 +124 /);
  await app.menu("clear");
  await page.keyboard.press("Control+v");
  await expect(app.verdict).toHaveAttribute("data-givens", EXAMPLE.puzzle);
  await expect(app.board.locator("[data-marks]")).toHaveCount(0);
});
