// A whole game, as a simulated screen reader gives it.

import { buildSync } from "esbuild";
import { EXAMPLE, expect, test } from "./support/app.js";

const READER = buildSync({
  stdin: {
    contents:
      'import { virtual } from "@guidepup/virtual-screen-reader/browser.js"; window.reader = virtual;',
    resolveDir: ".",
  },
  bundle: true,
  write: false,
}).outputFiles[0].text;

/** What the reader has said since it was last asked. */
const heard = (page) =>
  page.evaluate(async () => {
    const phrases = [...(await window.reader.spokenPhraseLog())];
    await window.reader.clearSpokenPhraseLog();
    return phrases;
  });

test("each cell says its place and content, and each hint of a whole game is announced once", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open(`#lang=en&hints=1&solve=${EXAMPLE.puzzle}`);
  await expect(app.verdict).toBeAttached();
  await page.evaluate(READER);
  await page.evaluate(async () => {
    await window.reader.start({ container: document.querySelector("[data-board]") });
    while (!/Row 9, column 9/.test((await window.reader.lastSpokenPhrase()).match(/^gridcell.*/)?.[0])) {
      await window.reader.next();
    }
  });
  const cells = (await heard(page)).filter((phrase) => phrase.startsWith("gridcell"));
  const content = (digit) => (digit === "0" ? "empty" : `${digit}, given`);
  expect(cells).toEqual(
    [...EXAMPLE.puzzle].map((digit, i) =>
      expect.stringContaining(`Row ${Math.floor(i / 9) + 1}, column ${(i % 9) + 1}: ${content(digit)}`),
    ),
  );

  await page.evaluate(async () => {
    await window.reader.stop();
    await window.reader.start({ container: document.body });
  });
  const announced = async () => (await heard(page)).filter((phrase) => /^(polite|assertive): ./.test(phrase));
  for (const _ of EXAMPLE.puzzle.match(/0/g)) {
    await announced();
    const expected = [];
    for (const degree of ["1", "2", "3"]) {
      await app.act("hint");
      await expect(app.hint).toHaveAttribute("data-hint", degree);
      expected.push(`polite: ${await app.hint.locator(".lead").textContent()}`);
    }
    await app.act("hint");
    await expect(app.hint).toHaveCount(0);
    expected.push(`polite: ${await page.locator(".advice").textContent()}`);
    expect(await announced()).toEqual(expected);
  }
  await expect(app.message).toContainText("Well done");
});
