// Times the release build in Chromium. Each measure has a new tab with an empty cache.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { find } from "../browsers.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page before its own scripts. */
function instrument() {
  const probe = {
    longest: 0,
    shift: 0,
    /** @type {(selector: string) => Promise<number>} the time of the first frame that shows it */
    drawn: (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, {
          subtree: true,
          childList: true,
          attributeFilter: ["data-sheet", "data-givens", "data-screen"],
        });
      }),
  };
  new PerformanceObserver((list) => {
    probe.longest = Math.max(probe.longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) probe.shift += entry.toJSON().value;
  }).observe({ type: "layout-shift" });
  Object.assign(window, { firstPaper: probe.drawn(".paper + h2") });
  const firstBoard = probe.drawn('[data-board][data-givens*="5"]');
  Object.assign(window, { probe, firstSheet: probe.drawn("[data-sheet]"), firstBoard });
}

/** @type {import("@playwright/test").Browser} */
export const browser = await chromium.launch({ executablePath: await find("chromium") });

/**
 * @template T
 * @param {string} url
 * @param {(page: Page) => Promise<T>} measure
 * @returns {Promise<T>}
 */
export async function inPage(url, measure) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  await page.addInitScript(instrument);
  await page.goto(url);
  await page.evaluate(() => (location.hash.includes("sheet=") ? window.firstSheet : 0));
  await page.waitForFunction(() => document.fonts.size > 0 && document.fonts.status === "loaded");
  return measure(page).finally(() => page.close());
}

/**
 * Opens each address, and waits until it has stored its offline copy, which keeps a first visit busy.
 * @template T
 * @param {string[]} urls
 * @param {(pages: Page[]) => Promise<T>} measure
 * @returns {Promise<T>}
 */
export function inPagesAtRest([url, ...others], measure) {
  if (!url) return measure([]);
  return inPage(url, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    return inPagesAtRest(others, (pages) => measure([page, ...pages]));
  });
}

/**
 * Slows a page's CPU four times, and no longer than `measure` takes: doing so keeps a core busy.
 * @type {(page: Page, measure: () => Promise<number>) => Promise<number>}
 */
export async function slowed(page, measure) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await measure();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return result;
}

/**
 * A first visit on a slow phone: 1.6 Mbit/s, 150 ms, and the CPU slowed four times.
 * @param {string} url
 * @param {(page: Page) => Promise<number>} measure
 * @returns {Promise<number>}
 */
export async function onSlowPhone(url, measure) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  const rate = 1_600_000 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: rate,
    uploadThroughput: rate,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(instrument);
  await page.goto(url, { waitUntil: "commit" });
  return measure(page).finally(() => page.close());
}

/**
 * One worker's milliseconds for `count` puzzles of sheet `number`, which must be below 128.
 * @param {Page} page
 * @param {number} number
 * @param {number} level
 * @param {number} count
 * @returns {Promise<number>}
 */
export function oneWorker(page, number, level, count) {
  const size = count < 128 ? [count] : [(count & 127) | 128, count >> 7];
  // `MakePuzzles` of `src/worker/generator.rs`, as postcard writes it.
  const batch = [0, number, 0, level - 1, ...size, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, ...size];
  return page.evaluate(
    async ({ batch, bytes }) => {
      const start = performance.now();
      const answer = await window.waraqaHost.run("generator", new Uint8Array(batch), "bench");
      if (answer.length !== bytes) throw new Error("the batch is out of date");
      return performance.now() - start;
    },
    { batch, bytes: size.length + count * 162 },
  );
}

/**
 * Milliseconds from typing a sheet's number to the drawn sheet.
 * @param {Page} page
 * @param {number} number
 * @returns {Promise<number>}
 */
export function change(page, number) {
  return page.locator("#setting-sheet").evaluate(async (field, number) => {
    await new Promise((rested) => setTimeout(rested, 700));
    const [start, drawn] = [performance.now(), window.probe.drawn(`[data-sheet="${number}"]`)];
    Object.assign(field, { value: number }).dispatchEvent(new Event("input", { bubbles: true }));
    return (await drawn) - start;
  }, number);
}

/**
 * The longest main-thread task during `work`; 0 if none reached the 50 ms that browsers report.
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>}
 */
export async function longestTask(page, work) {
  await page.waitForTimeout(300);
  await page.evaluate(() => (window.probe.longest = 0));
  await work();
  await page.waitForTimeout(500);
  return page.evaluate(() => window.probe.longest);
}

/** @returns {Promise<number[]>} the ids of the renderers' processes */
async function renderers() {
  const session = await browser.newBrowserCDPSession();
  const processes = (await session.send("SystemInfo.getProcessInfo")).processInfo;
  return processes.filter(({ type }) => type === "renderer").map(({ id }) => id);
}

/** @returns {Promise<number>} the most megabytes that a renderer has had resident, as Linux records it */
export async function peakMegabytes() {
  const peak = (/** @type {number} */ id) =>
    Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]);
  return Math.max(...(await renderers()).map(peak)) / 1024;
}

/**
 * @returns {Promise<number>} the resident megabytes of the largest renderer, workers included
 */
export async function megabytes() {
  const resident = (/** @type {number} */ id) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(id)]));
  return Math.max(...(await renderers()).map(resident)) / 1024;
}
