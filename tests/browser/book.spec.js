// Books, versions, and the user's own puzzles.

import { EXAMPLE, expect, FOCUSES, MAKE, PHONE, test, vectors, withVerdict } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { popplerText, structure } from "./support/readers.js";

const grids = (pages) => pages.flatMap((page) => page.gridsFrom("rtl").map(({ cells }) => cells));

test("the vectors of the additions and the plans hold in the browser", async ({ app }) => {
  for (const { puzzles, focus = 0, ...rest } of [...vectors("additions"), ...vectors("plans")]) {
    const written = Object.entries(rest).map(([name, value]) => [name, [value].flat().join("-")]);
    const settings = [...written, ["focus", FOCUSES[focus]]];
    await app.openSheet(`#${new URLSearchParams(settings)}`);
    expect(await app.puzzles()).toEqual(puzzles.map(({ puzzle }) => puzzle));
    expect(await app.solutions()).toEqual(puzzles.map(({ solution }) => solution));
  }
});

test("each version starts a page under its letter, and so does its key", async ({ app, page }) => {
  await app.openSheet("#sheet=5&count=2");
  await app.moreOptions();
  await page.getByLabel("عدد النماذج").fill("٣");
  await expect(app.sheet.locator("[data-puzzle]")).toHaveCount(6);
  for (const [action, words] of [
    ["pdf", "النموذج"],
    ["pdf-key", "حلول النموذج"],
  ]) {
    const { buffer } = await app.save(action);
    const labels = ["أ", "ب", "ج"].map((letter) => `${words} ${letter}`);
    expect(structure(buffer).bookmarks).toEqual(labels.map((label, i) => [label, i + 1]));
    for (const [i, text] of popplerText(buffer).split("\f").slice(0, 3).entries()) {
      expect(text).toMatch(new RegExp(`${labels[i]}[^]*رقم الورقة`));
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a book is made from a number of pages, and its link makes it again @main", async ({ app, page }) => {
    await app.open();
    await app.job("book");
    await page.getByLabel("العنوان").fill("كتاب الشتاء");
    await page.getByLabel("المؤلف").fill("نادي الألغاز");
    await page.getByLabel("مقاس الورق").selectOption("6x9");
    await page.getByLabel("عدد الصفحات").pressSequentially("2");
    await expect(app.alert).toContainText("من 14 إلى");
    await page.getByLabel("عدد الصفحات").pressSequentially("4");
    await expect(app.paper).toContainText("24 صفحة");
    const { name, buffer } = await app.save("pdf");
    const [puzzles, solutions] = [await app.puzzles(), await app.solutions()];
    const { size, info, bookmarks, catalog } = structure(buffer);
    expect([size, info["/Author"], catalog["/PageLayout"]]).toEqual([
      [432, 648],
      "u:نادي الألغاز",
      "/TwoPageRight",
    ]);
    expect(name).toMatch(/^كتاب الشتاء - .* - كتاب\.pdf$/);
    expect(bookmarks.slice(2).map(([title, number]) => number % 2 && title.replace("المستوى: ", ""))).toEqual(
      ["سهل", "متوسط", "صعب", "للخبراء", "الحلول"],
    );
    const pages = await readPdf(buffer);
    expect([pages.length, grids(pages.slice(4))]).toEqual([24, [...puzzles, ...solutions]]);

    await page.reload();
    await expect(app.sheet).toBeVisible();
    expect((await app.save("pdf")).buffer.equals(buffer)).toBe(true);
  });
});

test("a book's key is the book's, and the code on its imprint page makes it again", async ({ app, page }) => {
  await app.open();
  await app.job("book");
  const [book, key] = [await app.save("pdf"), await app.save("pdf-key")];
  const solutions = await app.solutions();
  expect(grids(await readPdf(key.buffer))).toEqual(solutions);
  expect(key.name).toBe(book.name.replace("كتاب.pdf", "الحلول.pdf"));
  const text = popplerText(book.buffer);
  expect(text).not.toContain("127.0.0.1");
  await page.goto("about:blank");
  await app.open();
  await app.number.fill(text.match(/\d{4}(\s\d{4}){4}/)[0]);
  await expect.poll(() => app.solutions()).toEqual(solutions);
});

for (const paper of ["a5", "6x9"]) {
  test(`the browser's own printing gives a book's every page on ${paper}`, async ({ app }) => {
    await app.openSheet(`#sheet=5&mix=4-0-0-4&book=1&per-page=2&paper=${paper}`);
    const [printed, saved] = await Promise.all(
      [await app.pdf(), (await app.save("pdf")).buffer].map(readPdf),
    );
    expect(Math.abs(printed[0].width - saved[0].width)).toBeLessThan(1);
    const seen = (page) => [page.glyphs.length > 0, page.grids.length];
    expect(printed.map(seen)).toEqual(saved.map(seen));
  });
}

for (const [lang, paper, width, order] of [
  ["ar", "a4", 297, "-- -- 3- 94 58 76"],
  ["en", "letter", 279.4, "-- -- -3 49 85 67"],
]) {
  test(`a folded book's pages pair up in ${lang}, saved or printed`, async ({ app }) => {
    await app.openSheet(`#sheet=5&count=6&per-page=2&book=1&fold=1&paper=${paper}&lang=${lang}`);
    for (const pdf of [(await app.save("pdf")).buffer, await app.pdf()]) {
      const sides = await readPdf(pdf);
      expect(Math.abs(sides[0].width - width)).toBeLessThan(1);
      // A page's number stands alone at its outer corner. Page 10 reads as its 1 or its 0.
      const folio = (side, edge) =>
        side.glyphs.find(({ x, y, points }) => points > 9 && y > side.height - 16 && Math.abs(x - edge) < 1.5)
          ?.text;
      const folios = sides.map((side) =>
        [14.5, side.width - 14.5].map((edge) => folio(side, edge)?.replace(/[01]/, "-") ?? "-").join(""),
      );
      expect(folios.join(" ")).toBe(order);
    }
  });
}

test("the user's own puzzles are checked, laid out and saved, and claim no number", async ({ app, page }) => {
  const [many, trial] = ["many", "trial"].map((verdict) => withVerdict(verdict).puzzle);
  await app.open("#screen=solve");
  await app.solve([EXAMPLE.puzzle, many, trial].join("\n"), "أعطني تلميحات فقط");
  await app.press("ضع هذه الألغاز في ورقة أو كتاب");
  await app.expectScreen("make");
  await expect(app.alert).toContainText("اللغز 2 (له أكثر من حل)");
  await expect(app.sheet).toHaveCount(0);
  await app.press("تابع بالألغاز السليمة وحدها");
  await expect(app.sheet).toBeVisible();
  expect(app.fragment()).toMatch(/^#own-list=\d{6,7}$/);
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.getByRole("alert")).toContainText("علامة التبويب");
  await other.close();
  const { name, buffer } = await app.save("pdf");
  const pages = await readPdf(buffer);
  expect(pages[0].foot).toContain(name.match(/[B-Z]{6}/)[0]);
  expect([grids(pages), pages[0].foot.match(/\d+/g)]).toEqual([
    [EXAMPLE.puzzle, trial],
    ["1", "1"],
  ]);
  await app.press(MAKE);
  await expect(app.sheet).toHaveAttribute("data-sheet", /\d{6}/);
  await page.goBack();
  await expect.poll(() => app.puzzles()).toEqual([EXAMPLE.puzzle, trial]);
});

test("the puzzle on the board is saved as a PDF, and Back returns to the work on it", async ({
  app,
  page,
}) => {
  await app.open(`#hints=1&solve=${EXAMPLE.puzzle}`);
  await app.cell("r1c3").click();
  await app.keys("4");
  await app.menu("ضعه في ورقة أو ملف PDF");
  await expect(app.sheet).toHaveAttribute("data-sheet", "");
  expect(grids(await readPdf((await app.save("pdf")).buffer))).toEqual([EXAMPLE.puzzle]);
  await page.goBack();
  await app.expectBoard("entries", "004");
});
