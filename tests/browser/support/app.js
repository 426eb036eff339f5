// The site, served from a sub-folder, and a page object that uses it as people do.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { SITE, serve } from "./server.js";

export { expect };

export const vectors = (name) => JSON.parse(readFileSync(`tests/vectors/${name}.json`, "utf8"));

export const EXAMPLE = vectors("verdicts")[0];
export const withVerdict = (id) => vectors("verdicts").find(({ verdict }) => verdict === id);
/** No core technique applies at its start, where a chain of five links is available. */
export const CHAINED = "075640000002510760680729054007980000006037800800050037010865070529371486768492513";
/** By their numbers in the sheet format. */
export const FOCUSES = `0 - - pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing
  skyscraper two-string-kite xy-wing xyz-wing w-wing`.split(/\s+/);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const MAKE = "أنشئ الألغاز";
export const PRINT = "اطبع الألغاز والحلول";
export const toArabic = (text) => text.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.sheet = page.locator("[data-sheet]");
    this.verdict = page.locator("[data-verdict]");
    this.steps = page.locator("[data-technique]");
    this.screen = page.locator("[data-screen]");
    this.board = page.locator("[data-board]");
    this.reading = page.locator("[data-reading]");
    this.hint = page.locator("[data-hint]");
    this.message = page.locator(".message");
    this.alert = page.getByRole("alert");
    this.cells = page.getByLabel("خانات اللغز");
    this.number = page.getByLabel("رقم الورقة");
    this.count = page.getByLabel("عدد الألغاز");
    this.guide = page.locator("[data-guide]");
    this.paper = page.locator(".under-pages .note");
    this.level = page.getByLabel("المستوى");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await expect(this.screen.getByRole("heading").first()).toBeAttached();
  }

  /** Opens a sheet's link, even in an open page, and waits for all of that sheet. */
  async openSheet(fragment) {
    await this.open("#count=1");
    await expect(this.sheet).toHaveCount(0);
    await this.open(fragment);
    await expect(this.sheet).toBeVisible();
  }

  async go(screen) {
    await this.page.locator(`[data-go=${screen}]`).click();
    await this.expectScreen(screen);
  }

  async expectScreen(screen) {
    await expect(this.screen).toHaveAttribute("data-screen", screen);
    await expect(this.screen.getByRole("heading").first()).toBeAttached();
  }

  act(action) {
    return this.page.locator(`[data-action=${action}]`).click();
  }

  /** Chooses from Solve's menu: a `data-action`, or a button by its name. */
  async menu(choice) {
    await this.act("menu");
    await (/^[a-z-]+$/.test(choice) ? this.act(choice) : this.press(choice));
  }

  /** Presses the keys on the screen. */
  async keys(keys) {
    for (const key of keys) await this.page.locator(`[data-key="${key}"]`).click();
  }

  cell(name) {
    return this.board.locator(`[data-cell=${name}]`);
  }

  /** `start` is the first of the 81 cells; the rest are empty. */
  expectBoard(kind, start) {
    return expect(this.board).toHaveAttribute(`data-${kind}`, start.padEnd(81, "0"));
  }

  /** Puts the shortest chain of `CHAINED` on the board, from the list of available steps. */
  async chooseChain() {
    await this.menu("others");
    await this.page.locator("[data-available=chain] > button").first().click();
  }

  moreOptions() {
    return this.page.getByText("خيارات أخرى", { exact: true }).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  async solve(text, button = "احلل وأظهر الخطوات") {
    if (!(await this.page.locator(".solver").isVisible())) await this.go("solve");
    await expect(this.page.locator(".solver :is(textarea, [data-verdict])").first()).toBeAttached();
    if (!(await this.cells.isVisible())) await this.menu("clear");
    await this.cells.fill(text);
    await this.press(button);
    await expect(this.verdict).toBeAttached();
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

  download(button) {
    return this.downloadBy(() => this.press(button));
  }

  /** The file that a `data-action` saves. */
  save(action) {
    return this.downloadBy(() => this.act(action));
  }

  /** One of Make's other files, by its option's value. */
  async saveAs(kind) {
    await this.page.locator("#file-kind").selectOption(kind);
    return this.save("save");
  }

  job(name) {
    return this.page.locator(`[data-job=${name}]`).click();
  }

  async downloadBy(press) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), press()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  choose(name, buffer) {
    return this.page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });
  }

  choosePicture(buffer, mimeType = "image/png") {
    return this.page.locator("input[data-photo]").setInputFiles({ name: "picture", mimeType, buffer });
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

  fontsLoaded() {
    const statuses = () => this.page.evaluate(() => [...document.fonts].map(({ status }) => status));
    return expect.poll(statuses).toEqual(["loaded", "loaded"]);
  }

  async pdf() {
    await this.fontsLoaded();
    return this.page.pdf({ preferCSSPageSize: true });
  }
}

/** The errors that a page of Playwright or of Puppeteer reports, as they come. */
export function errorsOf(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, server } = await serve(SITE, "/some/folder/");
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  /** Whether the test itself causes errors in the page. */
  faulty: [false, { option: true }],
  page: async ({ page, faulty }, use) => {
    const errors = errorsOf(page);
    await use(page);
    if (!faulty) expect(errors).toEqual([]);
  },
  app: ({ page, site }, use) => use(new App(page, site)),
});
