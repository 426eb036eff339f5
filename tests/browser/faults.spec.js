import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { EXAMPLE, expect, MAKE, test, vectors, withVerdict } from "./support/app.js";
import { codeOf, firstFileOf, SITE, serve } from "./support/server.js";

test.use({ faulty: true, serviceWorkers: "block" });

const shown = { useInnerText: true };

test.describe("without any script", () => {
  test.use({ javaScriptEnabled: false });

  test("the page has its Arabic title, preview tags and guide", async ({ app, page }) => {
    await page.goto(app.url);
    await expect(page).toHaveTitle(/^ورقة سودوكو/);
    for (const tag of ["name=description", 'property="og:title"', 'property="og:description"']) {
      await expect(page.locator(`meta[${tag}]`)).toHaveAttribute("content", /سودوكو/);
    }
    await expect(app.guide).toContainText("هل لكل لغز حل واحد؟");
    await expect(app.guide).toContainText("R5C8 = 9");
    await expect(page.locator("noscript .alert")).toContainText("JavaScript");
  });
});

for (const [fragment, title, loading] of [
  ["", "ورقة سودوكو", "جارٍ تحميل الصفحة…"],
  ["#lang=en", "Waraqa", "Loading the page…"],
]) {
  test(`"${title}" and a note show before the wasm, and nothing jumps when it comes`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    const held = [];
    await page.route(codeOf(), (route) => held.push(route), { times: 1 });
    await page.goto(app.url + fragment, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title, shown);
    await expect(page.locator("#loading")).toHaveText(loading, shown);
    await page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      window.shifts = 0;
      const add = (list) => list.getEntries().map(({ value }) => (window.shifts += value));
      new PerformanceObserver(add).observe({ type: "layout-shift" });
    });
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await expect(app.sheet).toBeVisible();
    await app.fontsLoaded();
    await page.screenshot();
    // Words change their width a little when the typeface comes.
    expect(await page.evaluate(() => window.shifts)).toBeLessThan(0.01);
  });
}

for (const [name, age] of [
  ["has no WebAssembly", () => delete window.WebAssembly],
  ["may not compile it", () => (WebAssembly.Module = Boolean.call)],
]) {
  test(`a browser that ${name} is told that it is too old, and gets the help`, async ({ app, page }) => {
    await page.addInitScript(age);
    await page.goto(app.url);
    await expect(app.alert).toContainText(/أقدم من.*iPhone/, shown);
    await expect(page.getByText("هل لكل لغز حل واحد؟")).toBeVisible();
    await expect(page.locator("#loading")).toBeHidden();
  });
}

test("the script that says so is ES5", async ({ app, page }) => {
  await app.open();
  const probe = await page.locator("head script").first().textContent();
  const [old, modern] = ["es5", "esnext"].map((target) => transformSync(probe, { target }).code);
  expect([old, probe]).toEqual([modern, expect.stringContaining("WebAssembly.Module")]);
});

test("a font that stalls stops neither the page nor its printing", async ({ app, page }) => {
  const printed = await app.watchPrinting();
  await page.route("**/*.woff2", () => {});
  await page.goto(`${app.url}#sheet=1`, { waitUntil: "domcontentloaded" });
  await app.press("اطبع الألغاز والحلول");
  await expect.poll(printed).toEqual([6]);
});

/** Until `mend()`, every job fails in this manner. `replies` holds what workers answered meanwhile. */
function breakWorkers(manner) {
  const post = Worker.prototype.postMessage;
  window.replies = [];
  window.mend = () => (Worker.prototype.postMessage = post);
  Worker.prototype.postMessage = function (message) {
    if (!(message instanceof Uint8Array)) return post.call(this, message);
    this.addEventListener("message", ({ data }) => window.replies.push(data));
    if (manner === "throws") this.dispatchEvent(new ErrorEvent("error"));
    // A sheet of no puzzles cannot be shared among levels, so the engine panics.
    if (manner === "traps") post.call(this, new Uint8Array([0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]));
  };
}

for (const manner of ["throws", "traps", "falls silent"]) {
  test(`a worker that ${manner} is reported, and the next press works`, async ({ app, page }) => {
    const errors = [];
    page.on("console", (message) => errors.push(message.text()));
    await page.clock.install();
    await app.openSheet("#sheet=1");
    await page.evaluate(breakWorkers, manner);
    await app.count.fill("1");
    // Only silence needs the watchdog.
    if (manner === "falls silent") await page.clock.runFor(21_000);
    await expect(app.alert).toContainText("توقّف الحساب", { timeout: 10_000 });
    expect(await page.evaluate(() => window.replies)).toEqual(manner === "traps" ? [null] : []);
    expect(/RuntimeError/.test(errors.join())).toBe(manner === "traps");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await page.evaluate(() => window.mend());
    await app.press(MAKE);
    await expect(app.sheet).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  });
}

test("a generator that goes wrong makes no sheet", async ({ app, page }) => {
  // The module's own record of a known puzzle is changed, so the two differ as a miscompiled one's would.
  const known = vectors("sheets").find(({ sheet, level }) => sheet === 1 && level === 2).puzzles[0].puzzle;
  const file = firstFileOf("generator");
  const xz = (input, flag) => (file.endsWith(".bin") ? execFileSync("xz", [flag], { input }) : input);
  const code = xz(readFileSync(join(SITE, file)), "--decompress");
  code.write("9", code.indexOf(known));
  await page.route(`**/${file}`, (route) => route.fulfill({ body: xz(code, "--check=crc32") }));
  await app.open("#sheet=7&level=2");
  await expect(app.alert).toContainText("توقّف الحساب");
  await expect(app.sheet).toHaveCount(0);
  await app.openSheet("#sheet=7&level=1");
});

test("a worker obeys the page's policy", async ({ app, page }) => {
  await app.openSheet("#sheet=1");
  const other = await serve(SITE);
  const [worker] = page.workers();
  const outcome = (url) => fetch(url, { mode: "no-cors" }).then(Boolean, ({ name }) => name);
  expect(await worker.evaluate(outcome, app.url)).toBe(true);
  expect(await worker.evaluate(outcome, other.url)).toBe("TypeError");
  other.server.close();
});

for (const percent of [130, 200]) {
  test(`the header fits a phone with text at ${percent}%`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    for (const link of ["#screen=learn", "#screen=learn&lang=en"]) {
      await app.open(link);
      await app.fontsLoaded();
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), `${percent}%`);
      for (const part of await page.locator("header :is(h1, button, a)").all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const overflows = (all) => all.map((one) => one.scrollWidth - one.clientWidth);
      expect(await page.locator("header, h1, h1 span").evaluateAll(overflows)).toEqual([0, 0, 0, 0]);
    }
  });
}

test("the header fits 320 px before the typeface has come", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await page.route("**/*.woff2", () => {});
  await app.open();
  await expect(app.button("English")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the steps on show stay when a worker fails past the core", async ({ app, page }) => {
  await app.open(`#solve=${withVerdict("trial").puzzle}`);
  await expect(app.steps.first()).toBeVisible();
  const count = await app.steps.count();
  await page.evaluate(breakWorkers, "throws");
  await app.press("تابع بالتقنيات المتقدمة");
  await expect(app.alert).toBeInViewport();
  await expect(app.steps).toHaveCount(count);
});

test("a browser that starts no worker is told so, and the text stays", async ({ app, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await app.open("#screen=solve");
  const rows = EXAMPLE.puzzle.match(/.{9}/g).join("\n");
  await app.cells.fill(rows);
  await app.press("احلل وأظهر الخطوات");
  await expect(app.alert).toContainText("توقّف الحساب");
  await expect(app.cells).toHaveValue(rows);
  // A bare line needs no worker to reach the board.
  await app.cells.fill(EXAMPLE.puzzle);
  await app.press("احلل وأظهر الخطوات");
  await app.expectBoard("givens", EXAMPLE.puzzle);
  await expect(app.alert).toContainText("توقّف الحساب");
});

test("a panic in the page is reported, and the text stays", async ({ app, page }) => {
  await app.open("#screen=solve");
  await app.cells.fill("53007");
  await app.go("make");
  // With no randomness to be had, drawing a fresh number panics.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await app.press("أنشئ الألغاز");
  await expect(app.alert).toContainText("توقفت الصفحة", shown);
  await expect(app.alert).toBeInViewport();
  await app.go("solve");
  await expect(app.cells).toHaveValue("53007");
});
