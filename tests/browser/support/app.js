// The release build, served from a sub-folder, and a page object that uses it as people do.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/serve.js";

export { expect };

export const vectors = (name) => JSON.parse(readFileSync(`tests/vectors/${name}.json`, "utf8"));

export const EXAMPLE = vectors("verdicts")[0];
export const withVerdict = (id) => vectors("verdicts").find(({ verdict }) => verdict === id);
export const toArabic = (text) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.sheet = page.locator("[data-sheet]");
    this.verdict = page.locator("[data-verdict]");
    this.steps = page.locator("[data-technique]");
    this.alert = page.getByRole("alert");
    this.cells = page.getByLabel("خانات اللغز");
    this.number = page.getByLabel("رقم الورقة");
    this.count = page.getByLabel("عدد الألغاز");
    this.level = page.getByLabel("المستوى");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await expect(this.page.locator("#sheet")).toBeVisible();
  }

  /** Opens a sheet's link, even in an open page, and waits for all of that sheet. */
  async openSheet(fragment) {
    await this.open("#");
    await expect(this.sheet).toHaveCount(0);
    await this.open(fragment);
    await expect(this.sheet).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  async solve(text, button = "احلل وأظهر الخطوات") {
    await this.cells.fill(text);
    await this.press(button);
    await expect(this.verdict).toBeVisible();
  }

  /** The values of an attribute, in order. */
  hooks(name, within = "") {
    return this.page
      .locator(`${within} [data-${name}]`)
      .evaluateAll((all, key) => all.map((one) => one.dataset[key]), name);
  }

  puzzles() {
    return this.hooks("puzzle", "[data-sheet]");
  }

  solutions() {
    return this.hooks("solution", "[data-sheet]");
  }

  fragment() {
    return new URL(this.page.url()).hash;
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  choose(name, buffer) {
    return this.page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  }

  /** Replaces the print window with a record of the sheet that it would have got. */
  async watchPrinting() {
    await this.page.addInitScript(() => {
      window.printed = [];
      window.print = () =>
        window.printed.push(document.querySelectorAll("[data-sheet] [data-puzzle]").length);
    });
    return () => this.page.evaluate(() => window.printed);
  }

  pdf() {
    return this.page.pdf({ preferCSSPageSize: true });
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, server } = await serve("dist", 0, "/some/folder/");
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  /** Whether the test itself causes errors in the page. */
  faulty: [false, { option: true }],
  app: async ({ page, site, faulty }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new App(page, site));
    if (!faulty) expect(errors).toEqual([]);
  },
});
