// The order of downloads, and what a slow or broken line does to them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MODULES } from "../../scripts/site/modules.js";
import { App, EXAMPLE, expect, test } from "./support/app.js";
import { codeOf, firstFileOf, SITE, serve } from "./support/server.js";

test.use({ serviceWorkers: "block" });

const shown = { useInnerText: true };
const CONNECTION = /تحقّق من اتصالك/;

/** Lists in `window.asked` the modules and fonts as they are asked for. */
function recordRequests(page) {
  return page.addInitScript(() => {
    window.asked = [];
    const [{ fetch }, { load }] = [window, FontFace.prototype];
    window.fetch = (url, options) => {
      if (/\.(wasm|bin)$/.test(url)) window.asked.push(url.split("-")[0]);
      return fetch(url, options);
    };
    FontFace.prototype.load = function () {
      window.asked.push("font");
      return load.call(this);
    };
  });
}

for (const [link, selector, modules, tag] of [
  ["#sheet=482913", ".page svg", ["make", "generator"], " @main"],
  [`#hints=1&solve=${EXAMPLE.puzzle}`, "[data-verdict]", ["solve", "engine"], ""],
  ["#learn=x-wing", "[data-lesson]", ["learn"], ""],
  ["?screen=make&sheet=1", ".page svg", ["make", "generator"], ""],
]) {
  test(`${link.slice(0, 25)} waits only for ${modules.join(" and ")}${tag}`, async ({ app, page }) => {
    await recordRequests(page);
    await page.route(codeOf(), (route) => {
      if (modules.some((name) => route.request().url().includes(`/${name}-`))) route.continue();
    });
    await app.open(link);
    await expect(page.locator(selector).first()).toBeAttached();
    const asked = await page.evaluate(() => window.asked);
    expect(asked.slice(0, modules.length)).toEqual(modules);
  });
}

test("modules come one at a time, and one that is asked for takes the line", async ({ page }) => {
  const held = [];
  const holdOnce = (name, response) => codeOf("solve").test(name) && held.length === 0 && held.push(response);
  const { url, server } = await serve(SITE, "/", holdOnce);
  const app = new App(page, url);
  await recordRequests(page);
  const asked = () => page.evaluate(() => window.asked.filter((name) => name !== "font"));
  await app.open("#sheet=1");
  await expect.poll(asked).toEqual(["make", "generator", "solve"]);
  await expect.poll(() => held.length).toBe(1);
  await app.go("learn");
  const rest = Object.keys(MODULES).filter((name) => !["make", "generator", "learn"].includes(name));
  await expect.poll(asked).toEqual(["make", "generator", "solve", "learn", ...rest]);
  expect(held[0].closed, "the download that gave way").toBe(true);
  server.close().closeAllConnections();
});

test("at 400 kbit/s, a PDF pressed 2 s after the first sheet shows progress and comes", async ({
  app,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const line = { offline: false, latency: 150, downloadThroughput: 50_000, uploadThroughput: 50_000 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", line);
  await page.goto(`${app.url}#sheet=1`, { waitUntil: "commit" });
  await expect(app.sheet).toBeVisible({ timeout: 90_000 });
  await sleep(2000);
  const download = page.waitForEvent("download", { timeout: 90_000 });
  await app.act("pdf");
  const bar = page.locator("#download");
  await expect(bar).toBeInViewport();
  const share = await bar.evaluate(({ value }) => value);
  await expect.poll(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(share);
  expect(String(readFileSync(await (await download).path()).subarray(0, 5))).toBe("%PDF-");
  await expect(bar).toBeHidden();
  await expect(app.alert).toHaveCount(0);
});

test("nothing times out while bytes still come", async ({ page }) => {
  const file = firstFileOf("pdf");
  const bytes = readFileSync(join(SITE, file));
  const responses = [];
  const { url, server } = await serve(
    SITE,
    "/",
    (path, response) => path === file && responses.push(response),
  );
  const app = new App(page, url);
  await page.clock.install();
  await app.open("#sheet=1");
  await expect.poll(() => responses.length).toBe(1);
  const download = page.waitForEvent("download", { timeout: 90_000 });
  await app.act("pdf");
  const PARTS = 12;
  const size = Math.ceil(bytes.length / PARTS);
  const share = () => page.locator("#download").evaluate(({ value }) => value);
  for (let part = 0; part < PARTS - 1; part++) {
    responses[0].write(bytes.subarray(part * size, (part + 1) * size));
    await expect.poll(share).toBeGreaterThan((part + 0.5) / PARTS);
    await page.clock.runFor(5000);
  }
  responses[0].end(bytes.subarray((PARTS - 1) * size));
  await download;
  expect(responses).toHaveLength(1);
  server.close().closeAllConnections();
});

test.describe("on a broken line", () => {
  test.use({ faulty: true });
  const codeOfMake = () => readFileSync(join(SITE, firstFileOf("make")));

  test("a stalled download names the connection, and is tried again", async ({ app, page }) => {
    await page.clock.install();
    let isStalled = true;
    await page.route(codeOf("pdf"), (route) => isStalled || route.continue());
    const stalled = page.waitForRequest(codeOf("pdf"));
    await app.open("#sheet=1");
    await stalled;
    await app.act("pdf");
    await page.clock.runFor(11_000);
    await expect(app.alert).toHaveText(CONNECTION, shown);
    await app.downloadBy(async () => {
      isStalled = false;
      await page.clock.runFor(25_000);
    });
    await expect(app.alert).toHaveCount(0);
  });

  for (const [name, answer] of [
    ["lost", (route) => route.abort()],
    ["empty", (route) => route.fulfill({ body: "" })],
    ["only a header", (route) => route.fulfill({ body: "\0asm" })],
    ["another page", (route) => route.fulfill({ body: "<h1>Sign in to this network</h1>" })],
    ["cut short", (route) => route.fulfill({ body: codeOfMake().subarray(0, 100_000) })],
    ["spoilt", (route) => route.fulfill({ body: codeOfMake().fill(255, 100_000, 100_100) })],
  ]) {
    test(`a first download that is ${name} is reported in the link's language, and comes later`, async ({
      app,
      page,
    }) => {
      await page.route(codeOf("make"), answer);
      await page.goto(`${app.url}#lang=en`);
      await expect(app.alert).toHaveText(/Check your connection/, shown);
      await page.unroute(codeOf("make"));
      await expect(app.sheet).toBeVisible();
      await expect(app.alert).toHaveCount(0);
    });
  }

  test("each note belongs to its screen", async ({ app, page }) => {
    const tap = (screen) => page.locator(`[data-go=${screen}]`).click();
    const loading = page.locator("#loading");
    await page.route(codeOf("learn"), (route) => route.abort());
    await app.open();
    for (const screen of ["make", "solve"]) {
      await tap("learn");
      await expect(app.alert).toHaveText(CONNECTION, shown);
      await expect(loading).toBeVisible();
      await app.go(screen);
      await expect(app.alert).toHaveCount(0);
      await expect(loading).toBeHidden();
    }
    await page.unroute(codeOf("learn"));
    await app.go("learn");
    await expect(loading).toBeHidden();
    await expect(app.alert).toHaveCount(0);
  });
});

test("idle workers end, and the next job starts another", async ({ app, page }) => {
  await page.clock.install();
  await app.openSheet("#sheet=1");
  await app.save("pdf");
  expect(page.workers().length).toBeGreaterThan(1);
  await page.clock.runFor(31_000);
  await expect.poll(() => page.workers().length).toBe(0);
  await app.openSheet("#sheet=2");
});
