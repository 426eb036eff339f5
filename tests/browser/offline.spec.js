import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { isAllowed } from "../../scripts/notices.js";
import { serve } from "../../scripts/serve.js";
import { App, test as base, EXAMPLE, expect } from "./support/app.js";

const test = base.extend({
  /** A copy of the site, which the test may change or take down. */
  host: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "waraqa-"));
    cpSync("dist", folder, { recursive: true });
    const { url, server } = await serve(folder, 0, "/w/");
    const stop = () => server.close().closeAllConnections();
    const requests = [];
    server.on("request", (request) => requests.push(request.url));
    await use({ folder, stop, requests, app: new App(page, url) });
    stop();
    rmSync(folder, { recursive: true });
  },
});

const NEXT = "fedcba9876543210";

const installed = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

async function doesItsJobs(app) {
  await expect(app.sheet).toHaveAttribute("data-sheet", "12");
  await app.solve(EXAMPLE.puzzle);
  await expect(app.steps).toHaveCount(51);
  expect(await app.page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
    "loaded",
    "loaded",
  ]);
}

test("after one visit the page works with its server gone", async ({ host: { app, stop }, page }) => {
  await app.open();
  await installed(page);
  stop();
  await page.goto("about:blank");
  await app.open("?from=chat#sheet=12");
  await doesItsJobs(app);
});

test("a new release comes whole or not at all, and never over what was typed", async ({
  host: { app, folder, stop },
  page,
}) => {
  await app.open();
  await installed(page);
  const old = await release(page);
  await app.cells.fill("53007");

  const icon = readdirSync(folder).find((name) => name.startsWith("icon-"));
  for (const name of ["index.html", "sw.js"]) {
    const text = readFileSync(join(folder, name), "utf8");
    writeFileSync(join(folder, name), text.replaceAll(old, NEXT).replaceAll(icon, "icon-next.svg"));
  }
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((done) => (installing.onstatechange = done));
      return [installing.state, (await caches.keys()).map((name) => name.split(" ").at(-1))];
    });
  expect(await update(), "the new icon is not uploaded yet").toEqual(["redundant", [old]]);
  renameSync(join(folder, icon), join(folder, "icon-next.svg"));
  expect(await update()).toEqual(["activated", [NEXT]]);

  await expect(app.cells).toHaveValue("53007");
  await app.open("#sheet=12");
  await doesItsJobs(app);
  expect(await release(page)).toBe(old);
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
  await doesItsJobs(app);
  await expect(page.locator(".qr")).toHaveCount(0);
  await expect(app.button("انسخ رابط اللغز")).toHaveCount(0);
  await page.getByText("حفظ في ملف أو صورة").click();
  expect((await app.download("احفظ بصيغة PNG")).buffer.readUInt32BE(16)).toBe(2362);
  await expect(page.locator("footer")).toContainText("SIL OPEN FONT LICENSE");
  expect(requests).toHaveLength(1);
});

test("a file built from the package links to the address that it was given", async ({ page }) => {
  const app = new App(page, pathToFileURL("target/packaged.html").href);
  await app.open("#sheet=12&qr=1");
  await doesItsJobs(app);
  await expect(page.locator(".qr")).toHaveCount(6);
  await app.press("انسخ رابط اللغز");
  await expect(page.locator(".link input")).toHaveValue(
    `https://example.org/sudoku/#solve=${EXAMPLE.puzzle}`,
  );
});

test("a first visit loads at most 300 KB gzipped, with all that is kept offline", async ({
  host: { app, requests },
  page,
}) => {
  await app.open();
  await installed(page);
  const sizes = requests.map(
    (url) => gzipSync(readFileSync(`dist/${url.slice("/w/".length) || "index.html"}`)).length,
  );
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(300_000);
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
