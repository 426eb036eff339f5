// The PDF files that the page writes itself.

import { expect, MAKE, PHONE, test } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { expectSheet } from "./support/proof.js";
import { difference, popplerPage, popplerText, run, structure } from "./support/readers.js";

const TITLE = "ألغاز الأسبوع للصف Grade 5 في مدرسة عبد الله";
const titled = `title=${encodeURIComponent(TITLE)}`;
const cellsOf = (pages) => pages.flatMap((page) => page.gridsFrom("rtl").map(({ cells }) => cells));

test("one tap saves the puzzles and one the key, and their names say which @main", async ({ app }) => {
  await app.openSheet(`#sheet=482913&count=8&${titled}`);
  const [puzzles, key] = [await app.save("pdf"), await app.save("pdf-key")];
  expect([puzzles.name, key.name]).toEqual(
    ["الألغاز", "الحلول"].map((part) => `${TITLE} - ورقة سودوكو 482913 - سهل - 8 ألغاز - ${part}.pdf`),
  );
  expect(cellsOf(await readPdf(puzzles.buffer))).toEqual(await app.puzzles());
  expect(cellsOf(await readPdf(key.buffer))).toEqual(await app.solutions());

  const { catalog, info, bookmarks } = structure(key.buffer);
  expect([catalog["/Lang"], catalog["/ViewerPreferences"]["/Direction"]]).toEqual(["u:ar", "/R2L"]);
  expect([info["/Title"], bookmarks]).toEqual([`u:${key.name.slice(0, -4)}`, [["الحلول", 1]]]);
  expect(String(run("pdffonts", ["FILE"], key.buffer)).match(/yes yes yes/g)).toHaveLength(2);
});

for (const link of [
  { sheet: 7, count: 13, "per-page": 6, paper: "a4", numerals: "arabic" },
  { sheet: 8, count: 3, "per-page": 1, paper: "letter", lang: "en" },
  { sheet: 9, count: 5, "per-page": 2, paper: "a5" },
  { sheet: 10, count: 5, "per-page": 4, paper: "legal", lang: "en" },
]) {
  test(`both parts in one file, ${link["per-page"]} a page on ${link.paper}`, async ({ app }) => {
    await app.openSheet(`#${new URLSearchParams(link)}`);
    const { buffer } = await app.saveAs("pdf");
    expect(structure(buffer).bookmarks.map(([, number]) => number)).toEqual([
      1,
      Math.ceil(link.count / link["per-page"]) + 1,
    ]);
    expectSheet(
      await readPdf(buffer),
      { puzzles: await app.puzzles(), solutions: await app.solutions() },
      link,
    );
  });
}

test("Poppler and pdf.js both find Arabic words in the order in which they are read", async ({ app }) => {
  await app.openSheet(`#sheet=482913&name-date=1&rule=1&${titled}`);
  const { buffer } = await app.save("pdf");
  for (const text of [popplerText(buffer), (await readPdf(buffer))[0].copied]) {
    for (const words of [
      "ألغاز الأسبوع للصف",
      "Grade",
      "في مدرسة عبد الله",
      "الاسم",
      "املأ الخانات الفارغة",
      "482913",
    ]) {
      expect(text).toContain(words);
    }
  }
});

for (const [name, link] of [
  [
    "a practice sheet",
    `sheet=4&count=4&focus=x-wing&candidates=1&qr=1&name-date=1&rule=1&numerals=arabic&${titled}`,
  ],
  ["a term", `sheet=4&weeks=2&tiers=2&count=2&per-page=2&rule=1&name-date=1&${titled}`],
  ["a series", "sheet=4&cycle=1-4&count=2&start=2027-01-02&per-page=2&qr=1"],
  ["an English sheet", `sheet=4&count=2&per-page=2&versions=2&lang=en&paper=letter&${titled}`],
  [
    "a book",
    `sheet=4&mix=2-0-0-2&book=1&per-page=2&paper=6x9&author=%D8%A3%D9%8F%D9%85%D9%91%D9%8C&${titled}`,
  ],
]) {
  test(`${name} looks in Poppler and pdf.js as in the preview, in grey alone`, async ({ app, page }) => {
    await page.setViewportSize({ width: 1400, height: 1700 });
    await app.openSheet(`#${link}`);
    await app.fontsLoaded();
    await page.locator(".under-pages button").first().click();
    const { buffer } = await app.saveAs("pdf");
    await page.locator(".toast .bare").click();
    const [pages, shots] = [await readPdf(buffer), []];
    await expect(page.locator(".leaf")).toHaveCount(pages.length);
    for (const [i, printed] of pages.entries()) {
      const leaf = page.locator(".leaf").nth(i);
      await leaf.scrollIntoViewIfNeeded();
      await expect(leaf.locator("svg")).toBeVisible();
      if (printed.glyphs.length === 0) continue;
      shots.push(await leaf.screenshot());
      for (const picture of [popplerPage(buffer, i + 1, 1600), printed.png()]) {
        expect(await difference(shots.at(-1), picture), `page ${i + 1}`).toBeLessThan(0.01);
      }
    }
    expect(await difference(shots[0], shots[1]), "the measure tells pages apart").toBeGreaterThan(0.03);
    const commands = run("qpdf", ["--qdf", "FILE", "-"], buffer).toString("latin1");
    expect([/^[\d. ]+ (rg|k|scn?)$|\/Image/im.test(commands), /^0\.2 G$/m.test(commands)]).toEqual([
      false,
      true,
    ]);
  });
}

test("each QR code in a PDF opens its puzzle's hints", async ({ app, page }) => {
  await app.openSheet("#sheet=3&count=4&per-page=2&qr=1");
  await expect(page.locator(".warning")).toContainText("127.0.0.1");
  const links = (await readPdf((await app.save("pdf")).buffer)).flatMap((printed) =>
    printed.gridsFrom("rtl").map(({ x, y, side }) => printed.qrIn({ x: x - 22, y: y + side - 22, side: 22 })),
  );
  expect(links).toEqual((await app.puzzles()).map((puzzle) => `${app.url}#hints=1&solve=${puzzle}`));
});

test("what the typeface lacks is named, stays in the title, and is left out with one tap", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=3&title=Hi+%E2%AD%90");
  await app.moreOptions();
  await app.act("pdf");
  await expect(app.alert).toContainText("⭐");
  await expect(page.getByLabel("العنوان")).toHaveValue("Hi ⭐");
  expect((await app.download("احذفها واحفظ الملف")).name).toMatch(/^Hi - /);
  await expect(page.getByLabel("العنوان")).toHaveValue("Hi");
});

test("a title as people type it is set, and is the file's own", async ({ app }) => {
  const title = "3/أ المولد ﷺ ﴿ژ﴾ ﺳﻮﺩﻭﻛﻮ ©°№½×€ı e\u0301";
  await app.openSheet(`#sheet=3&title=${encodeURIComponent(title)}`);
  const { buffer } = await app.save("pdf");
  for (const words of ["صلى الله عليه وسلم", "سودوكو", "ژ", "½", "€", "é"]) {
    expect(popplerText(buffer).normalize("NFC")).toContain(words);
  }
  expect(structure(buffer).info["/Title"]).toContain(`u:${title} - `);
  expect(buffer.toString("latin1")).toMatch(/\/ID \[/);
  expect(new Set(String(run("pdffonts", ["FILE"], buffer)).match(/^[A-Z]{6}\+/gm)).size).toBe(2);
});

/** Replies wait at a gate, so that a test meets a file half done. */
function holdJobs(page) {
  return page.evaluate(() => {
    const { run } = window.waraqaHost;
    const gate = new Promise((resolve) => (window.openGate = resolve));
    window.waraqaHost.run = (...job) => Promise.all([run(...job), gate]).then(([reply]) => reply);
  });
}

test("a PDF that waits for its sheet shows progress, and comes as it was asked for", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=3&title=A");
  await holdJobs(page);
  await app.count.fill("8");
  await app.act("pdf");
  await expect(page.locator(".toast").getByRole("progressbar")).toBeInViewport();
  await app.moreOptions();
  await page.getByLabel("العنوان").fill("B");
  await app.count.fill("2");
  const { name, buffer } = await app.downloadBy(() => page.evaluate(() => window.openGate()));
  expect(name).toMatch(/^A - .*8 ألغاز/);
  expect(cellsOf(await readPdf(buffer))).toHaveLength(8);
});

test("a long PDF shows its progress and can be cancelled", async ({ app, page }) => {
  await app.openSheet("#sheet=3&count=200&per-page=1");
  await holdJobs(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await app.act("pdf");
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("جارٍ إعداد الملف…");
  await expect(page.locator(".toast progress:indeterminate")).toBeVisible();
  await app.press("إلغاء");
  await page.evaluate(() => window.openGate());
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const { name } = await app.save("pdf-key");
  expect(downloads).toEqual([name]);
});

test.describe("on a phone with a share sheet", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = ({ files }) => files[0].type === "application/pdf";
      navigator.share = async ({ files: [file] }) => {
        if (window.isLate) throw new DOMException("", "NotAllowedError");
        window.shared.push({ name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
      };
    }),
  );
  const shared = (page) => expect.poll(() => page.evaluate(() => window.shared.length));

  test("a child's worksheet is shared in three taps @main", async ({ app, page }) => {
    await app.open();
    await page.locator("[data-job=class]").tap();
    for (const button of [app.button("6 إلى 8"), page.locator("[data-action=pdf]")]) {
      await expect(button).toBeInViewport({ ratio: 1 });
      await button.tap();
    }
    // A machine under load may outlast the press, and the page then asks for another.
    await page.addLocatorHandler(app.button("شارك"), (button) => button.tap());
    await expect(async () => {
      await expect(app.sheet).toBeVisible();
      expect(await page.evaluate(() => window.shared.length)).toBe(1);
    }).toPass();
    const pages = await readPdf(Buffer.from(await page.evaluate(() => window.shared[0].bytes)));
    expect(
      pages[0].grids.map(({ side, cells }) => side / 9 > 11 && cells.replaceAll("0", "").length),
    ).toEqual([55, 55]);
    expect(pages[0].copied).toMatch(/الاسم[\s\S]*املأ الخانات/);
  });

  test("from the options, Make shows the new sheet, and the note still has the old one's key", async ({
    app,
    page,
  }) => {
    await app.open();
    await page.evaluate(() => (window.isLate = true));
    await app.moreOptions();
    const solutions = await app.solutions();
    await app.act("pdf");
    await app.download("نزّل");
    await app.press(MAKE);
    await expect(page.locator(".number-line")).toBeInViewport({ ratio: 1 });
    await app.press("احفظ حلول هذا الملف");
    expect(cellsOf(await readPdf((await app.download("نزّل")).buffer))).toEqual(solutions);
  });

  test("the key that is asked for during a long PDF comes beside it, and both can be downloaded", async ({
    app,
    page,
  }) => {
    await app.openSheet("#sheet=3&count=60&per-page=1");
    await holdJobs(page);
    await app.act("pdf");
    await app.act("pdf-key");
    await page.evaluate(() => (window.isLate = true));
    await page.evaluate(() => window.openGate());
    await expect(app.button("شارك")).toHaveCount(2);
    await page.evaluate(() => (window.isLate = false));
    for (const left of [1, 0]) {
      await app.button("شارك").first().tap();
      await expect(app.button("شارك")).toHaveCount(left);
    }
    await shared(page).toBe(2);
    await expect(app.button("نزّل")).toHaveCount(2);
  });

  test("a file that comes too late for the press is shared, or saved, by the next", async ({ app, page }) => {
    await app.openSheet("#sheet=3");
    await page.evaluate(() => (window.isLate = true));
    await app.act("pdf-key");
    await expect(page.locator(".toast")).toContainText("الملف جاهز");
    await page.evaluate(() => (window.isLate = false));
    await app.press("شارك");
    await shared(page).toBe(1);
    await page.evaluate(() => (window.isLate = true));
    await app.act("pdf");
    expect((await app.download("نزّل")).name).toContain("الألغاز.pdf");
  });
});

test.describe("in an app's own browser", () => {
  test.use({
    ...PHONE,
    userAgent: "Mozilla/5.0 (Linux; Android 13; wv) AppleWebKit/537.36 Chrome/120.0 Mobile",
  });

  test("printing and saving offer the link to open elsewhere", async ({ app, page }) => {
    await app.watchPrinting();
    await app.open();
    for (const button of [".dock .primary", "[data-action=pdf]"]) {
      await expect(page.locator("#embedded")).toBeHidden();
      await page.locator(button).tap();
      await expect(page.locator("#embedded input")).toHaveValue(/#sheet=\d+/);
      await expect(page.locator("#embedded")).toBeInViewport({ ratio: 1 });
      await page.locator("#embedded button").tap();
    }
  });
});
