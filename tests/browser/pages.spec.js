// The pages that need no script.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, PHONE, test } from "./support/app.js";
import { readPdf } from "./support/pdf.js";
import { SITE } from "./support/server.js";

const attributes = (html, pattern) => [...html.matchAll(pattern)].map(([, value]) => value);

test("a crawler reaches every page from the first, and each has its twin and a wide picture", async ({
  site,
  request,
}) => {
  const found = new Set([site]);
  const titles = new Set();
  for (const url of found) {
    const response = await request.get(url);
    expect(response.status(), url).toBe(200);
    if (url !== site && !url.endsWith(".html")) continue;
    const html = await response.text();
    for (const href of attributes(html, /<a [^>]*?href="([^"#]*)/g)) {
      if (!href.startsWith("https:")) found.add(new URL(href, url).href);
    }
    titles.add(attributes(html, /<title>(.*?)</g)[0]);
    const picture = await (
      await request.get(new URL(attributes(html, /og:image" content="(.*?)"/g)[0], url).href)
    ).body();
    expect([picture.readUInt32BE(16), picture.readUInt32BE(20), picture.length > 10_000], url).toEqual([
      1200,
      630,
      true,
    ]);
    if (url !== site)
      expect([attributes(html, /alternate" hreflang="(\w+)/g).sort(), html.includes("<script")]).toEqual([
        ["ar", "en"],
        false,
      ]);
  }
  expect([titles.size, [...found].filter((url) => url.endsWith(".pdf")).length]).toEqual([101, 28]);
  expect(readFileSync(`${SITE}/sw.js`, "utf8")).not.toMatch(/\.pdf|(ar|en)\/(learn|print|index)/);
});

test("with a public address, each page has a canonical one, and the sitemap lists them", () => {
  const [modules, folder] = [
    `target/modules/${SITE === "dist" ? "release" : "debug"}`,
    test.info().outputPath("site"),
  ];
  const env = { ...process.env, PUBLIC_URL: "https://example.org/sudoku" };
  execFileSync("node", ["scripts/site/assemble.js", modules, folder], { env });
  const listed = attributes(readFileSync(`${folder}/sitemap.xml`, "utf8"), /<loc>(.*?)</g);
  expect(listed).toHaveLength(101);
  for (const url of listed) {
    const html = readFileSync(
      `${folder}/${url.replace("https://example.org/sudoku/", "") || "index.html"}`,
      "utf8",
    );
    expect(attributes(html, /canonical" href="(.*?)"/g)).toEqual([url]);
    expect(html).toContain('og:image" content="https://example.org/sudoku/');
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a printing page shows its sheet, and its files and its link have the same puzzles @main", async ({
    app,
    page,
  }) => {
    await page.goto(`${app.url}ar/print/children.html`);
    await expect(page.locator(".paper")).toBeInViewport();
    const cells = async (name) => {
      const { buffer } = await app.downloadBy(() => page.getByRole("link", { name }).click());
      return (await readPdf(buffer)).flatMap((printed) => printed.gridsFrom("rtl").map((grid) => grid.cells));
    };
    const saved = [await cells("نزّل الألغاز"), await cells("نزّل الحلول")];
    await page.getByRole("link", { name: "افتح هذه الورقة" }).click();
    await expect(app.sheet).toBeVisible();
    expect([await app.puzzles(), await app.solutions()]).toEqual(saved);
  });

  test("a lesson's page leads to its live example, in its language", async ({ app, page }) => {
    await page.goto(`${app.url}en/learn/x-wing.html`);
    await page.getByRole("link", { name: "Open the live example" }).click();
    await expect(page.locator("[data-lesson=x-wing]")).toContainText("Why it holds");
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`each kind of page fits the screen and passes axe, in ${colorScheme}`, async ({ app, page }) => {
      await page.emulateMedia({ colorScheme });
      for (const path of [
        "ar/index",
        "ar/learn/chain",
        "en/print/hints",
        "ar/solve/photo",
        "en/solve/text",
      ]) {
        await page.goto(`${app.url}${path}.html`);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        expect(
          violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
          path,
        ).toEqual([]);
      }
    });
  }
});
