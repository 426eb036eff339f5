import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { drawPuzzle } from "../../scripts/pictures.js";
import { MODULES } from "../../scripts/site/modules.js";
import { isAllowed } from "../../scripts/site/notices.js";
import { App, test as base, EXAMPLE, expect } from "./support/app.js";
import { codeOf, firstFileOf, SITE, serve } from "./support/server.js";

const test = base.extend({
  /** A copy of the site, which the test may change or take down. */
  host: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "waraqa-"));
    cpSync(SITE, folder, { recursive: true });
    const line = { drops: (_name) => false };
    const { url, server } = await serve(
      folder,
      "/w/",
      (name, response) => line.drops(name) && response.destroy(),
    );
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, line, app: new App(page, url) });
    stop();
    rmSync(folder, { recursive: true });
  },
});

const faultyTest = test.extend({ faulty: true });

const NEXT = "fedcba9876543210";

/** What the page's policy allows its second script by. That script names the modules. */
function mainHash(html) {
  const [, [, script]] = html.matchAll(/<script>(.*?)<\/script>/gs);
  return createHash("sha256").update(script).digest("base64");
}

const installed = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

/** Uses every worker. */
async function doesItsJobs(app) {
  await expect(app.sheet).toHaveAttribute("data-sheet", "12");
  expect((await app.saveAs("json")).name).toMatch(/\.json$/);
  expect((await app.saveAs("png")).buffer.readUInt32BE(16)).toBe(2362);
  expect(String((await app.save("pdf")).buffer.subarray(0, 5))).toBe("%PDF-");
  await app.go("solve");
  await app.solve(EXAMPLE.puzzle);
  await expect(app.steps).toHaveCount(51);
  await app.choosePicture(drawPuzzle(EXAMPLE.puzzle).toBuffer("image/png"));
  await expect(app.reading).toHaveAttribute("data-givens", EXAMPLE.puzzle);
  await app.act("confirm");
  await app.menu("اكشف الحل وخطواته");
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

test("a first visit downloads the modules packed, and later ones have nothing to unpack", async ({
  host: { app, line },
  page,
}) => {
  test.skip(!firstFileOf("make").endsWith(".bin"), "only a release is packed");
  const served = [];
  line.drops = (name) => void served.push(name);
  await app.open();
  await installed(page);
  expect(new Set(served.filter((name) => codeOf().test(name)))).toEqual(
    new Set(Object.keys(MODULES).map(firstFileOf)),
  );
  served.length = 0;
  const make = page.waitForResponse(codeOf("make"));
  await page.reload();
  expect((await (await make).body()).toString("latin1", 0, 4)).toBe("\0asm");
  await expect(app.sheet).toBeVisible();
  expect(served.filter((name) => codeOf().test(name))).toEqual([]);
});

for (const [when, start] of [
  ["the modules come", "engine-"],
  ["the copy is stored", "icon512-"],
]) {
  faultyTest(
    `a line that drops for 4 s while ${when} only delays the offline copy`,
    async ({ host: { app, stop, line }, page }) => {
      let droppedAt;
      line.drops = (name) => {
        if (name.startsWith(start)) droppedAt ??= Date.now();
        return Date.now() - droppedAt < 4000;
      };
      await app.open();
      await installed(page);
      expect(droppedAt).toBeDefined();
      stop();
      await page.goto("about:blank");
      await app.openSheet("#sheet=12");
      await app.save("pdf");
    },
  );
}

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
  await app.go("solve");
  await app.cells.fill("53007");

  const [tutor, fetched] = [
    readdirSync(folder).find((name) => /^tutor-.*wasm$/.test(name)),
    firstFileOf("tutor"),
  ];
  const renamed = (name) => name.replace(/-\w+/, "-next");
  for (const name of ["index.html", "sw.js"]) {
    const text = readFileSync(join(folder, name), "utf8");
    const next = text.replaceAll(old, NEXT).replaceAll(tutor, renamed).replaceAll(fetched, renamed);
    writeFileSync(join(folder, name), name === "sw.js" ? next : next.replace(mainHash(text), mainHash(next)));
  }
  // The page looks for a release whenever it comes back into sight.
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((done) => (registration.onupdatefound = done));
      document.dispatchEvent(new Event("visibilitychange"));
      await found;
      const { installing } = registration;
      while (!["activated", "redundant"].includes(installing.state))
        await new Promise((done) => (installing.onstatechange = done));
      return [installing.state, (await caches.keys()).map((name) => name.split(" ").at(-1))];
    });
  expect(await update(), "the new module is not uploaded yet").toEqual(["redundant", [old]]);
  await expect(page.locator("#update")).toBeHidden();
  for (const name of new Set([tutor, fetched])) renameSync(join(folder, name), join(folder, renamed(name)));
  expect(await update()).toEqual(["activated", [old, NEXT]]);
  await expect(page.locator("#update")).toBeInViewport({ ratio: 1 });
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
  await app.moreOptions();
  await expect(page.locator("#options")).toContainText("رموز QR غير متاحة");
  await expect(page.locator("[data-action=link]")).toHaveCount(0);
  await doesItsJobs(app);
  await expect(page.locator("[data-action=link]")).toHaveCount(0);
  await expect(page.locator("footer")).toContainText("SIL OPEN FONT LICENSE");
  expect(requests).toHaveLength(1);
});

test("a file built from the package links to the address that it was given", async ({ page }) => {
  const app = new App(page, pathToFileURL("target/packaged.html").href);
  await app.open("#sheet=12&qr=1");
  await app.moreOptions();
  await expect(page.getByLabel("رمز QR")).toBeChecked();
  await doesItsJobs(app);
  await app.menu("link");
  await expect(page.locator(".copied textarea")).toHaveValue(
    `https://example.org/sudoku/#solve=${EXAMPLE.puzzle}`,
  );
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
  const text = readFileSync(join(SITE, "notices.txt"), "utf8");
  for (const name of ["Vazirmatn", "leptos ", "qrcodegen ", "rand_chacha ", "walloc"])
    expect(text).toContain(name);
});
