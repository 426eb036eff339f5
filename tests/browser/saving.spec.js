// Which way a file leaves the page, in each kind of browser.

import { EXAMPLE, expect, PHONE, PRINT, test } from "./support/app.js";

const CHROME = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0";
const WINDOWS = `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${CHROME} Safari/537.36`;
const ANDROID = `Mozilla/5.0 (Linux; Android 14; K) ${CHROME} Mobile Safari/537.36`;
const IPHONE_VIEW =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148";
const IPHONE = `${IPHONE_VIEW} Version/18.5 Safari/604.1`;

for (const [name, options] of [
  ["Chrome on Windows", { userAgent: WINDOWS }],
  ["Edge on a Windows tablet", { userAgent: `${WINDOWS} Edg/140.0.0.0`, hasTouch: true }],
  [
    "Chrome on a Mac",
    { userAgent: `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${CHROME} Safari/537.36` },
  ],
]) {
  test.describe(name, () => {
    test.use(options);

    test("downloads a PDF, though it could share it", async ({ app, page }) => {
      await page.addInitScript(() => {
        window.shares = 0;
        navigator.canShare = () => true;
        navigator.share = async () => void window.shares++;
      });
      await app.openSheet("#sheet=1");
      expect((await app.save("pdf")).name).toMatch(/\.pdf$/);
      expect(await page.evaluate(() => window.shares)).toBe(0);
    });
  });
}

for (const [name, isInApp, userAgent, setUp = () => {}] of [
  ["WhatsApp on Android", true, `${ANDROID} WA4A/2.25.32.75`],
  ["WhatsApp on an iPhone", true, `${IPHONE} [WAiOS/2.25.31]`],
  ["a Meta app", true, `${ANDROID} MetaIAB`],
  ["the Google app", true, `${IPHONE_VIEW} GSA/380.0 Safari/604.1`],
  ["Telegram on Android", true, ANDROID, () => (window.TelegramWebview = {})],
  ["Telegram on an iPhone", true, IPHONE, () => (window.TelegramWebviewProxy = {})],
  ["any other app on an iPhone", true, IPHONE_VIEW],
  ["an iPhone's home screen", false, IPHONE_VIEW, () => (navigator.standalone = true)],
  ["Safari on an iPhone", false, IPHONE],
  ["Chrome on Android", false, ANDROID],
]) {
  test.describe(`in ${name}`, () => {
    test.use({ ...PHONE, userAgent });

    test(`a saved file comes ${isInApp ? "with" : "without"} the note and the link`, async ({
      app,
      page,
    }) => {
      await page.addInitScript(setUp);
      await app.open("#sheet=1");
      await app.save("pdf");
      await expect(page.locator("#embedded")).toBeVisible({ visible: isInApp });
      await expect(page.locator("#embedded-link")).toHaveValue(isInApp ? page.url() : "");
    });
  });
}

test.describe("Print in Safari", () => {
  test.use({ userAgent: IPHONE });

  for (const settings of ["paper=a5", "paper=6x9", "book=1&fold=1"]) {
    test(`gives the PDF for ${settings}, and prints A4 itself`, async ({ app, page }) => {
      const printed = await app.watchPrinting();
      await app.openSheet(`#sheet=1&${settings}`);
      const { name } = await app.downloadBy(() => page.locator(".dock > .primary").click());
      expect(name).toMatch(/\.pdf$/);
      await expect(app.alert).toContainText("PDF");
      await app.openSheet("#sheet=2&count=4");
      await app.press(PRINT);
      await expect.poll(printed).toEqual([4]);
    });
  }
});

test.describe("in an app's browser", () => {
  test.use({ ...PHONE, userAgent: IPHONE_VIEW });

  test("the note's link holds no typed puzzle", async ({ app, page }) => {
    await app.watchPrinting();
    await app.open("#screen=solve");
    await app.solve(EXAMPLE.puzzle);
    await app.menu("اطبع الخطوات");
    await expect(page.locator("#embedded-link")).toHaveValue(page.url());
    expect(app.fragment()).not.toMatch(/\d{9}/);
  });
});
