import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { isAllowed } from "../../scripts/site/notices.js";
import { drawPuzzle } from "../../scripts/pictures.js";
import { serve } from "../../scripts/serve.js";
import { App, test as base, EXAMPLE, expect } from "./support/app.js";

const test = base.extend({
  /** A copy of the site, which the test may change or take down. */
  host: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "waraqa-"));
    cpSync("dist", folder, { recursive: true });
    const { url, server } = await serve(folder, 0, "/w/");
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, app: new App(page, url) });
    stop();
    rmSync(folder, { recursive: true });
  },
});

const NEXT = "fedcba9876543210";

/** What the page's policy allows its first script by. That script names the modules. */
const earlyHash = (text) =>
  `sha256-${createHash("sha256")
    .update(text.match(/<script>(.*?)<\/script>/s)?.[1] ?? "")
    .digest("base64")}`;

const installed = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

/** Uses every module. */
async function doesItsJobs(app) {
  await expect(app.sheet).toHaveAttribute("data-sheet", "12");
  await app.page.getByText("حفظ في ملف أو صورة").click();
  expect((await app.download("احفظ بصيغة PNG")).buffer.readUInt32BE(16)).toBe(2362);
  expect(String((await app.save("pdf")).buffer.subarray(0, 5))).toBe("%PDF-");
  await app.solve(EXAMPLE.puzzle);
  await expect(app.steps).toHaveCount(51);
  await app.choosePicture(drawPuzzle(EXAMPLE.puzzle).toBuffer("image/png"));
  await expect(app.reading).toHaveAttribute("data-givens", EXAMPLE.puzzle);
  await app.act("confirm");
  await app.press("اكشف الحل وخطواته");
  await app.fontsLoaded();
}

const stored = (page) =>
  page.evaluate(async () => {
    const counted = async (name) => [name.split(" ").at(-1), (await (await caches.open(name)).keys()).length];
    return Object.fromEntries(await Promise.all((await caches.keys()).map(counted)));
  });

test("after one visit the page works with its server gone @main", async ({ host: { app, stop }, page }) => {
  await app.open();
  await installed(page);
  stop();
  await page.goto("about:blank");
  await app.open("?from=chat#sheet=12");
  await doesItsJobs(app);
});

test("an offline copy that the browser has deleted is stored again at the next visit", async ({
  host: { app },
  page,
}) => {
  await app.open();
  await installed(page);
  const whole = await stored(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => stored(page)).toEqual(whole);
});

test("a new release comes whole or not at all, and never over what was typed", async ({
  host: { app, folder, stop },
  page,
}) => {
  await app.open();
  await installed(page);
  const old = await release(page);
  await app.cells.fill("53007");

  const tutor = readdirSync(folder).find((name) => name.startsWith("tutor-"));
  for (const name of ["index.html", "sw.js"]) {
    const text = readFileSync(join(folder, name), "utf8");
    const next = text.replaceAll(old, NEXT).replaceAll(tutor, "tutor-next.wasm");
    writeFileSync(join(folder, name), next.replace(earlyHash(text), earlyHash(next)));
  }
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((done) => (installing.onstatechange = done));
      return [installing.state, (await caches.keys()).map((name) => name.split(" ").at(-1))];
    });
  expect(await update(), "the new module is not uploaded yet").toEqual(["redundant", [old]]);
  await expect(page.locator("#update")).toBeHidden();
  renameSync(join(folder, tutor), join(folder, "tutor-next.wasm"));
  expect(await update()).toEqual(["activated", [old, NEXT]]);
  await expect(page.locator("#update")).toBeVisible();
  expect(
    await page.evaluate(async (name) => (await fetch(name)).status, tutor),
    "an open page's module",
  ).toBe(200);

  await expect(app.cells).toHaveValue("53007");
  await app.open("#sheet=12");
  await doesItsJobs(app);
  expect(await release(page)).toBe(old);
  await page.goto("about:blank");
  await app.open("#sheet=12");
  await expect.poll(async () => Object.keys(await stored(page))).toEqual([NEXT]);
  stop();
  await page.reload();
  await doesItsJobs(app);
  expect(await release(page)).toBe(NEXT);
});

test("Chromium finds the page installable", async ({ site, launchOptions }) => {
  // A private window never installs anything, so this one has a profile.
  const context = await chromium.launchPersistentContext("", launchOptions);
  const page = await context.newPage();
  await new App(page, site).open();
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("the single file works from a disk, asks for nothing, and offers no link that leads nowhere", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  const app = new App(page, pathToFileURL("waraqa.html").href);
  await app.open("#sheet=12&qr=1");
  await expect(page.locator(".summary")).toHaveText(/A4$/);
  await expect(page.locator("[data-action=link]")).toHaveCount(0);
  await doesItsJobs(app);
  await expect(page.locator("[data-action=link]")).toHaveCount(0);
  await expect(page.locator("footer")).toContainText("SIL OPEN FONT LICENSE");
  expect(requests).toHaveLength(1);
});

test("a file built from the package links to the address that it was given", async ({ page }) => {
  const app = new App(page, pathToFileURL("target/packaged.html").href);
  await app.open("#sheet=12&qr=1");
  await expect(page.locator(".summary")).toContainText("رموز QR");
  await doesItsJobs(app);
  await app.press("انسخ رابط اللغز");
  await expect(page.locator(".solver .link input")).toHaveValue(
    `https://example.org/sudoku/#solve=${EXAMPLE.puzzle}`,
  );
});

/** The files that have been asked for when an element first appears. */
async function loadedBefore(selector, link, { app, page }) {
  await page.addInitScript((selector) => {
    const asked = ["index.html"];
    const [{ fetch }, { load }] = [window, FontFace.prototype];
    window.fetch = (url) => asked.push(url) && fetch(url);
    FontFace.prototype.load = function () {
      asked.push(this.weight === "bold" ? "bold" : "regular");
      return load.call(this);
    };
    new MutationObserver(() => {
      if (document.querySelector(selector)) window.loadedBefore ??= [...asked];
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }, selector);
  await app.open(link);
  const starts = await (await page.waitForFunction(() => window.loadedBefore)).jsonValue();
  return starts.map((start) => readdirSync("dist").find((name) => name.startsWith(start)));
}

test("only Make and the generator load before the first sheet is drawn @main", async ({ app, page }) => {
  const names = await loadedBefore(".page svg", "#sheet=482913", { app, page });
  expect(names.map((name) => name.split(/[-.]/)[0])).toEqual(["index", "page", "maker"]);
});

test("a puzzle's link does not wait for Make's module", async ({ app, page }) => {
  const names = await loadedBefore("[data-board]", `#hints=1&solve=${EXAMPLE.puzzle}`, { app, page });
  expect(names.map((name) => name.split(/[-.]/)[0])).toEqual(["index", "tutor", "engine"]);
});

test("a lesson's link waits for Learn's module alone", async ({ app, page }) => {
  const names = await loadedBefore("[data-lesson]", "#learn=x-wing", { app, page });
  expect(names.map((name) => name.split(/[-.]/)[0])).toEqual(["index", "learn"]);
});

test("licences are checked, and their notices shipped", () => {
  const verdicts = [
    "MIT/Apache-2.0",
    "MIT OR GPL-3.0-only",
    "GPL-3.0-only",
    "MIT AND AGPL-3.0-only",
    "nonsense",
    null,
  ].map(isAllowed);
  expect(verdicts).toEqual([true, true, false, false, false, false]);
  const text = readFileSync("dist/notices.txt", "utf8");
  for (const name of ["Vazirmatn", "leptos ", "qrcodegen ", "rand_chacha "]) expect(text).toContain(name);
});
