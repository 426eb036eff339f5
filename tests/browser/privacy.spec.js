import { readdirSync } from "node:fs";
import { drawPuzzle } from "../../scripts/pictures.js";
import { expect, test, withVerdict } from "./support/app.js";
import { SITE, serve } from "./support/server.js";

test("no feature sends anything, or uses cookies or web storage", async ({ app, page, context }) => {
  const requests = [];
  context.on("request", (request) =>
    requests.push({ url: request.url().split("#")[0], method: request.method() }),
  );
  await app.watchPrinting();
  await app.open();
  await app.moreOptions();
  await page.getByLabel("العنوان").fill("سرّي");
  await page.getByLabel("رمز QR").check();
  await app.press("اطبع الألغاز والحلول");
  for (const kind of ["csv", "json", "svg", "png"]) await app.saveAs(kind);
  const { name, buffer } = await app.saveAs("text");
  await app.go("solve");
  await app.choose(name, buffer);
  await app.download("احفظ الجدول بصيغة CSV");
  await app.solve(withVerdict("trial").puzzle);
  for (const button of ["تابع بالتقنيات المتقدمة", "التالية"]) await app.press(button);
  for (const choice of ["اطبع الخطوات", "link", "hint", "تحقّق من حلّي", "اعكس الشبكة", "clear"])
    await app.menu(choice);
  await app.act("play");
  await expect(app.board).toBeVisible();
  await app.choosePicture(drawPuzzle(withVerdict("solved").puzzle).toBuffer("image/png"));
  await app.act("confirm");
  await app.go("learn");
  await app.press("English");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

  const own = ["", ...readdirSync(SITE)].map((file) => app.url + file);
  expect(requests.length).toBeGreaterThan(4);
  expect(
    requests.filter(({ url, method }) => method !== "GET" || !(own.includes(url) || url.startsWith("blob:"))),
  ).toEqual([]);
  expect(await context.cookies()).toEqual([]);
  const kept = await page.evaluate(async () => ({
    storage: [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length],
    cached: await Promise.all(
      (await caches.keys()).map(async (key) => (await (await caches.open(key)).keys()).map(({ url }) => url)),
    ),
  }));
  expect(kept.storage).toEqual([0, 0, 0]);
  expect(kept.cached.flat().sort()).toEqual(
    own.filter((url) => !/(\/|\/ar|\/en|sw\.js|notices\.txt|\.xz\.bin)$/.test(url)).sort(),
  );
});

test("the puzzle box is kept from spell-checkers and autofill", async ({ app }) => {
  await app.open("#screen=solve");
  for (const [name, value] of Object.entries({
    spellcheck: "false",
    autocomplete: "off",
    autocorrect: "off",
  })) {
    await expect(app.cells).toHaveAttribute(name, value);
  }
});

test.describe("the Content-Security-Policy", () => {
  test.use({ faulty: true });

  test("keeps the page from another origin, and runs no injected script", async ({ app, page }) => {
    const other = await serve(SITE);
    let reached = 0;
    other.server.on("request", () => reached++);
    await app.open();
    const outcomes = await page.evaluate(async (url) => {
      document.body.append(
        Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
      );
      const tries = [fetch(url, { mode: "no-cors" }), Object.assign(new Image(), { src: url }).decode()];
      return [...(await Promise.allSettled(tries)).map(({ status }) => status), "ran" in window];
    }, other.url);
    other.server.close();
    expect([...outcomes, reached]).toEqual(["rejected", "rejected", false, 0]);
  });
});
