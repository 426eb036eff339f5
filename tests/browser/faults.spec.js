import { EXAMPLE, expect, test } from "./support/app.js";

test.use({ faulty: true, serviceWorkers: "block" });

const shown = { useInnerText: true };

test.describe("without any script", () => {
  test.use({ javaScriptEnabled: false });

  test("the page has its Arabic title, preview tags and help", async ({ app, page }) => {
    await page.goto(app.url);
    await expect(page).toHaveTitle(/^ورقة سودوكو/);
    for (const tag of ["name=description", 'property="og:title"', 'property="og:description"']) {
      await expect(page.locator(`meta[${tag}]`)).toHaveAttribute("content", /سودوكو/);
    }
    await expect(page.locator("#help")).toContainText("هل لكل لغز حل واحد؟");
    await expect(page.locator("#help")).toContainText("R5C8 = 9");
    await expect(page.locator(".alert")).toContainText("JavaScript");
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
    await page.route("**/*.wasm", (route) => held.push(route));
    await page.goto(app.url + fragment, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title, shown);
    await expect(page.getByRole("status")).toHaveText(loading, shown);
    await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      window.shifts = 0;
      new PerformanceObserver((list) => (window.shifts += list.getEntries().length)).observe({
        type: "layout-shift",
      });
    });
    await expect.poll(() => held.length).toBe(2);
    for (const route of held) await route.continue();
    await expect(page.locator(".entry svg")).toHaveCount(22);
    await page.screenshot();
    expect(await page.evaluate(() => window.shifts)).toBe(0);
  });
}

test("a browser without WebAssembly is told so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(app.alert).toContainText("لا يشغّل WebAssembly", shown);
});

for (const [name, answer] of [
  ["lost", (route) => route.abort()],
  ["cut short", (route) => route.fulfill({ body: "\0asm" })],
]) {
  test(`a download that is ${name} is reported in the link's language`, async ({ app, page }) => {
    await page.route("**/engine-*.wasm", answer);
    await page.goto(`${app.url}#lang=en`);
    await expect(app.alert).toHaveText(/^The page could not be loaded/, shown);
    await expect(page.locator("#loading")).toHaveCount(0);
  });
}

test("a download that hangs is reported", async ({ app, page }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto(app.url, { waitUntil: "domcontentloaded" });
  await page.clock.runFor(21_000);
  await expect(app.alert).toContainText("طال التحميل", shown);
});

for (const manner of ["throws", "traps", "falls silent"]) {
  test(`a worker that ${manner} is reported, and the next press works`, async ({ app, page }) => {
    await page.clock.install();
    await app.open();
    await page.evaluate((manner) => {
      const post = Worker.prototype.postMessage;
      window.mend = () => (Worker.prototype.postMessage = post);
      Worker.prototype.postMessage = function (order) {
        if (manner === "throws") this.dispatchEvent(new ErrorEvent("error"));
        // A sheet of no puzzles cannot be shared among levels, so the engine panics.
        if (manner === "traps")
          post.call(this, order.job ? { ...order, job: new Uint8Array([0, 1, 1, 0, 0, 0, 0, 0, 1]) } : order);
      };
    }, manner);
    await app.count.fill("1");
    await app.press("أنشئ الألغاز");
    await page.clock.runFor(21_000);
    await expect(app.alert).toContainText("توقّف الحساب");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await page.evaluate(() => window.mend());
    await app.press("أنشئ الألغاز");
    await expect(app.sheet).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  });
}

test("a browser that starts no worker is told so, and the text stays", async ({ app, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await app.open();
  await app.cells.fill(EXAMPLE.puzzle);
  await app.press("احلل وأظهر الخطوات");
  await expect(app.alert).toContainText("توقّف الحساب");
  await expect(app.cells).toHaveValue(EXAMPLE.puzzle);
});

test("a panic in the page is reported, and the text stays", async ({ app, page }) => {
  await app.open();
  await app.cells.fill("53007");
  // With no randomness to be had, drawing a fresh number panics.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await app.press("أنشئ الألغاز");
  await expect(app.alert).toContainText("توقفت الصفحة", shown);
  await expect(app.alert).toBeInViewport();
  await expect(app.cells).toHaveValue("53007");
});
