// Hints, lessons and large print, and the limits of a book, as measured in the files.

import { expect, PHONE, test } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { popplerText, run, structure } from "./support/readers.js";

const smallestType = (page) => Math.min(...page.glyphs.map(({ points }) => points));

/** The values of an operator in the pages' own commands. Their lengths are hundredths of a millimetre. */
function operands(buffer, operator) {
  const commands = run("qpdf", ["--qdf", "FILE", "-"], buffer).toString("latin1");
  return [...commands.matchAll(new RegExp(`^([\\d.]+) ${operator}$`, "gm"))].map(([, value]) =>
    Number(value),
  );
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("hints are a choice on any sheet, and stand before the solutions @main", async ({ app, page }) => {
    await app.openSheet("#sheet=7&level=2&lang=en");
    await page.getByText("More options", { exact: true }).click();
    await page.getByLabel("Print a hint for each puzzle").check();
    await expect.poll(() => app.fragment()).toContain("tips=1");
    const pages = popplerText((await app.saveAs("pdf")).buffer).split("\f");
    expect(pages[1].match(/Follow the digit \d in (row|column|box) \d/g)).toHaveLength(6);
    expect(pages[1].match(/Technique: (Pointing|Claiming)/g)).toHaveLength(6);
    expect(pages[2]).toContain("Solution 6");
    await expect(app.sheet).toBeVisible();
    const printed = await readPdf(await app.pdf());
    expect(printed.map(({ copied }) => copied.includes("Follow the digit"))).toEqual([false, true, false]);
  });
});

for (const look of ["rule=1&name-date=1&paper=letter&lang=en", "book=1&lessons=1&numerals=arabic"]) {
  test(`large print has nothing under 16 pt, and four solutions a page: ${look}`, async ({ app }) => {
    await app.openSheet(`#sheet=482913&count=5&per-page=1&tips=1&qr=1&candidates=1&title=T&${look}`);
    const pages = await readPdf((await app.saveAs("pdf")).buffer);
    const imprint = look.includes("book") ? [1] : [];
    expect([...pages.keys()].filter((i) => smallestType(pages[i]) < 16)).toEqual(imprint);
    expect(Math.max(...pages.map(({ grids }) => grids.length))).toBe(4);
  });
}

test("a book keeps margins of 13 mm, lines of 0.75 pt, type of 7 pt and tints of 10%", async ({ app }) => {
  await app.openSheet("#sheet=5&mix=2-2-0-0&book=1&paper=6x9&lessons=1&tips=1&candidates=1&qr=1&title=T");
  const { buffer } = await app.save("pdf");
  for (const page of (await readPdf(buffer)).filter(({ glyphs }) => glyphs.length > 0)) {
    const { left, top, right, bottom } = page.ink();
    expect(Math.min(left, top, page.width - right, page.height - bottom)).toBeGreaterThanOrEqual(13);
    expect(smallestType(page)).toBeGreaterThanOrEqual(7);
  }
  const thinnest = (Math.min(...operands(buffer, "w")) / 100 / 25.4) * 72;
  expect(thinnest).toBeGreaterThanOrEqual(0.75);
  expect(thinnest).toBeLessThan(1);
  const lightest = Math.max(...operands(buffer, "g").filter((grey) => grey < 1));
  expect([lightest > 0.8, lightest <= 0.9]).toEqual([true, true]);
});

test("a book teaches before each level, has the publisher's lines, and shows in spreads", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.openSheet("#sheet=5&mix=2-2-0-0&book=1&lang=en");
  await page.getByLabel("Open each level with the lessons").check();
  await page.getByText("More options", { exact: true }).click();
  await page.getByLabel("Imprint").pressSequentially("Example Press\nFirst edition");
  const { buffer } = await app.save("pdf");
  expect(
    structure(buffer)
      .bookmarks.map(([name]) => name)
      .join("|"),
  ).toMatch(/Easy puzzles\|.*Hidden single\|Naked single\|Medium puzzles\|Pencil marks\|Pointing/);
  expect(popplerText(buffer).split("\f")[1]).toMatch(/Example Press\s*\n\s*First edition\s+(\d{4}\s+){5,}$/);

  await expect(app.sheet).toBeVisible();
  const [first, second, third] = await Promise.all(
    [0, 1, 2].map((i) => page.locator(".leaf").nth(i).boundingBox()),
  );
  expect([first.x, second.y]).toEqual([third.x, third.y]);
  expect(third.x - second.x - second.width).toBeLessThan(2);
});
