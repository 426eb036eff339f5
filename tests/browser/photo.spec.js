// From a picture to the board. `src/photo/` has the tests of the reading itself.

import { truncateSync, writeFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import axe from "axe-core";
import { drawPuzzle, phonePhoto } from "../../scripts/pictures.js";
import { CHAINED, EXAMPLE, expect, PHONE, test, toArabic } from "./support/app.js";
import { popplerPage } from "./support/readers.js";
import { codeOf } from "./support/server.js";

const { puzzle: PUZZLE } = EXAMPLE;
const AT_WORK = `#entries=3${"0".repeat(80)}&solve=${CHAINED}`;

const png = (puzzle, look) => drawPuzzle(puzzle, look).toBuffer("image/png");
const expectReading = (app, givens) => expect(app.reading).toHaveAttribute("data-givens", givens);
const readCell = (app, name) => app.reading.locator(`[data-cell=${name}]`);

function twoGrids() {
  const canvas = createCanvas(1400, 700);
  for (const [i, puzzle] of [PUZZLE, CHAINED].entries()) {
    canvas.getContext("2d").drawImage(drawPuzzle(puzzle, { width: 700 }), 700 * i, 0);
  }
  return canvas.toBuffer("image/png");
}

async function expectOldWork(app) {
  await app.expectBoard("givens", CHAINED);
  await app.expectBoard("entries", "3");
}

/** Sends a paste or a drop that holds a file, and maybe a text. */
function bring(target, kind, buffer, text = "") {
  const send = (element, [kind, bytes, text]) => {
    const data = new DataTransfer();
    data.items.add(
      new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], "a.png", { type: "image/png" }),
    );
    if (text) data.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    element.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
  };
  return target.evaluate(send, [kind, buffer.toString("base64"), text]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a photo is taken, corrected and confirmed, and then the hint is a tap away @main", async ({
    app,
    page,
  }) => {
    await app.open("#screen=solve");
    const ask = async (button) =>
      (await Promise.all([page.waitForEvent("filechooser"), app.button(button).first().tap()]))[0];
    expect(await (await ask("صوّر اللغز")).element().getAttribute("capture")).toBe("environment");
    const gallery = await ask("اختر صورة");
    expect(await gallery.element().getAttribute("capture")).toBe(null);
    await gallery.setFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: phonePhoto(PUZZLE) });
    await expectReading(app, PUZZLE);
    await expect(app.message).toContainText("حل واحد");

    await readCell(app, "r1c3").tap();
    await app.keys("5");
    await expect(app.message).toContainText("تعارض");
    await expect(readCell(app, "r1c1")).toHaveAccessibleName(/علامة خطأ/);
    await app.keys("1");
    await expect(app.message).toContainText("ليس للأرقام المعطاة حل");
    await app.keys("4");
    await page.locator("[data-mode=entry]").tap();
    await expect(app.reading).toHaveAttribute("data-check", "solved");
    await expect(app.reading).not.toHaveAttribute("data-doubtful", /r1c3/);
    await app.act("confirm");
    await app.expectBoard("givens", PUZZLE);
    await app.expectBoard("entries", "004");
    await app.act("hint");
    await expect(app.hint).toBeInViewport();
  });

  test("a game's screenshot keeps the user's digits apart, and offers the marks that it leaves out", async ({
    app,
  }) => {
    await app.open("#screen=solve");
    await app.choosePicture(png(PUZZLE, { entries: "0046", entryInk: "#1a56c8", pencilled: [5, 6] }));
    await expectReading(app, PUZZLE);
    await expect(app.reading).toHaveAttribute("data-doubtful", "");
    await expect(app.message).toContainText("فلم تُقرأ");
    await app.act("confirm");
    await app.expectBoard("entries", "0046");
    await expect(app.message).toContainText("لم تُقرأ المرشحات");
    await app.button("املأ المرشحات تلقائياً").tap();
    await expect(app.board.locator("[data-cell=r1c6]")).toHaveAttribute("data-marks", "28");
  });

  test("whose a digit is gets asked with both readings, and can be asked again after confirming", async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await app.open("#screen=solve");
    // The 4 is drawn like the givens, but spoils their symmetry.
    await app.choosePicture(png(PUZZLE, { entries: "004" }));
    await expect(app.reading).toHaveAttribute("data-doubtful", "r1c3");
    for (const choice of await page.locator("[data-whose]").all())
      await expect(choice).toBeInViewport({ ratio: 1 });
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id))).toEqual([]);
    await app.act("confirm");
    await app.button("اعرض الصورة").tap();
    await page.locator('[data-whose="2"]').tap();
    await expect(app.message).toContainText("حل واحد");
    await app.act("confirm");
    await app.expectBoard("givens", PUZZLE);
    await app.expectBoard("entries", "004");
  });

  test("a reading is turned a side at a time", async ({ app }) => {
    await app.open("#screen=solve");
    await app.choosePicture(png(PUZZLE));
    await expectReading(app, PUZZLE);
    for (const _ of [1, 2, 3]) {
      await app.act("turn");
      await expect(app.reading).not.toHaveAttribute("data-givens", PUZZLE);
    }
    await app.act("turn");
    await expectReading(app, PUZZLE);
  });

  for (const [lang, colorScheme, width, height] of [
    ["ar", "light", 360, 640],
    ["en", "dark", 360, 640],
    ["en", "light", 640, 360],
  ]) {
    test(`each view fits ${width}×${height} in ${lang}, and axe finds nothing`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await app.open(`#screen=solve&lang=${lang}`);
      await app.choosePicture(twoGrids());
      await expect(app.reading).toHaveAttribute("data-check");
      await app.fontsLoaded();
      await page.evaluate(axe.source);
      for (const action of ["grids", "corners", "cancel"]) {
        const { top, bottom } = await page.evaluate(() => ({
          top: Math.max(document.querySelector("header").getBoundingClientRect().bottom, 0),
          // Beside a reading, the tabs are in the header.
          bottom:
            innerWidth < 560 && !document.querySelector("[data-reading]")
              ? document.querySelector("#tabs").getBoundingClientRect().top
              : innerHeight,
        }));
        const boxes = await page
          .locator(".photo :is(canvas, button, #photo-words)")
          .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
        expect(
          boxes.filter((box) => box.top < top || box.bottom > bottom || box.left < 0 || box.right > width),
        ).toEqual([]);
        expect(await app.message.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
        expect(await page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id))).toEqual([]);
        await app.act(action);
      }
    });
  }

  test("corners are dragged by touch and by mouse, and moved by keys", async ({ app, page }) => {
    await app.open("#screen=solve");
    await app.choosePicture(png(""));
    await expect(app.message).toContainText("لم يُعثر على شبكة");
    await app.choosePicture(twoGrids());
    const first = await app.reading.getAttribute("data-givens");
    await app.act("corners");

    const box = await page.locator(".mount > .whole").boundingBox();
    const left = first === PUZZLE ? 770 : 70;
    const onScreen = (x, y) => ({ x: box.x + (x / 1400) * box.width, y: box.y + (y / 700) * box.height });
    const corner = (number) => page.locator(`[data-corner="${number}"]`);
    const middle = async (number) => {
      const { x, y, width, height } = await corner(number).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The far side first, so that no ring comes to lie on another.
    const [far, near] =
      first === PUZZLE
        ? [
            [2, 3],
            [1, 4],
          ]
        : [
            [1, 4],
            [2, 3],
          ];
    const goal = (number) => onScreen(left + ([2, 3].includes(number) ? 570 : -10), number > 2 ? 640 : 60);
    for (const number of far) {
      await touch("touchStart", await middle(number));
      await touch("touchMove", goal(number));
      await touch("touchEnd");
    }
    for (const number of near) {
      await corner(number).hover();
      await page.mouse.down();
      await page.mouse.move(goal(number).x, goal(number).y);
      await page.mouse.up();
    }
    const before = await middle(1);
    await corner(1).press("ArrowRight");
    await expect.poll(async () => (await middle(1)).x - before.x).toBeCloseTo(box.width / 100, 0);
    await app.act("read");
    await expectReading(app, first === PUZZLE ? CHAINED : PUZZLE);
  });
});

test("Cancel and Back leave the board as it was, and confirming loses no work", async ({ app, page }) => {
  await app.open();
  await app.open(AT_WORK);
  await app.choosePicture(png(PUZZLE));
  await expectReading(app, PUZZLE);
  await page.goBack();
  await expectOldWork(app);
  await page.goForward();
  await expectReading(app, PUZZLE);
  await page.keyboard.press("Enter");
  await app.expectBoard("givens", PUZZLE);
  await page.goBack();
  await expectOldWork(app);

  await app.choosePicture(png(PUZZLE));
  await expectReading(app, PUZZLE);
  await app.act("cancel");
  await expectOldWork(app);
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await page.goBack();
  await app.expectScreen("make");
});

test("a picture is pasted or dropped on any screen, or chosen as a file", async ({ app, page }) => {
  await app.open();
  const buffer = png(PUZZLE);
  for (const way of [
    () => bring(app.count, "drop", buffer),
    () => app.go("make").then(() => bring(app.count, "paste", buffer, "IMG_0001.png")),
    () => bring(app.cells, "paste", buffer),
    () => bring(page.locator("header"), "drop", buffer),
    () => app.choose("no extension", buffer),
  ]) {
    await way();
    await expectReading(app, PUZZLE);
    await app.act("cancel");
    await expect.poll(() => page.evaluate(() => navigation.currentEntry.url)).not.toContain("photo");
    await expect(app.cells).toBeVisible();
  }
  // A spreadsheet copies its cells both as text and as a picture.
  await bring(page.locator(".ways-in"), "paste", buffer, CHAINED);
  await app.expectBoard("givens", CHAINED);
});

test("each puzzle of our own PDF page can be chosen, and the numerals follow the paper's", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=12&count=4&per-page=4&numerals=arabic");
  const puzzles = await app.puzzles();
  const picture = popplerPage((await app.save("pdf")).buffer, 1, 1240);
  await app.open("#screen=solve");
  await app.choosePicture(picture);
  const read = [];
  for (const number of [1, 2, 3, 4]) {
    await app.act("grids");
    await page.locator(`[data-grid="${number}"]`).click();
    read.push(await app.reading.getAttribute("data-givens"));
  }
  expect(read.toSorted()).toEqual(puzzles.toSorted());
  await expect(app.reading).toHaveText(toArabic(read[3].replaceAll("0", "")));
  await app.act("confirm");
  await app.expectBoard("givens", read[3]);
  await expect(page.locator("html")).toHaveAttribute("data-numerals", "arabic");
});

test("pictures are read whatever their format, ground, size and stored orientation", async ({ app }) => {
  await app.open("#screen=solve");
  const turned = drawPuzzle(PUZZLE, { turn: -90 }).toBuffer("image/jpeg");
  // Exif with one entry: to be shown turned clockwise.
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 700"><image width="900" height="700" href="data:image/png;base64,${png(PUZZLE).toString("base64")}"/></svg>`;
  for (const [name, buffer, type] of [
    ["dark ink on nothing", png(PUZZLE, { paper: null, ink: "#000" })],
    ["light ink on nothing", png(PUZZLE, { paper: null, ink: "#fff" })],
    ["lines of one pixel", png(PUZZLE, { width: 3001, height: 2501, thin: 1 })],
    ["two halvings", drawPuzzle(PUZZLE, { width: 7001, height: 4603 }).toBuffer("image/jpeg"), "image/jpeg"],
    ["WebP", drawPuzzle(PUZZLE).toBuffer("image/webp"), "image/webp"],
    ["Exif", Buffer.concat([turned.subarray(0, 2), exif, turned.subarray(2)]), "image/jpeg"],
    ["SVG", Buffer.from(drawing), "image/svg+xml"],
  ]) {
    await test.step(name, async () => {
      await expect(app.reading).toHaveCount(0);
      await app.choosePicture(buffer, type);
      await expectReading(app, PUZZLE);
      await app.act("confirm");
    });
  }
});

test("a file that gives no picture is refused for its cause, and the board stays", async ({
  app,
  page,
}, info) => {
  await app.open(AT_WORK);
  const vast = png("", { width: 9, height: 9 });
  vast.writeUInt32BE(20_000, 16);
  vast.writeUInt32BE(10_000, 20);
  for (const [buffer, type, words] of [
    [Buffer.from(PUZZLE), "image/png", "ليس صورة"],
    [Buffer.from("%PDF-1.7\n"), "application/pdf", "ملف PDF"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "", "وصيغتها HEIC"],
    [png(PUZZLE).subarray(0, 40), "image/png", "تالف"],
    [drawPuzzle(PUZZLE).toBuffer("image/jpeg").subarray(0, 20_000), "image/jpeg", "ناقص"],
    [vast, "image/png", "200 ميغابكسل"],
  ]) {
    await app.choosePicture(buffer, type);
    await expect(app.alert).toContainText(words);
    await expectOldWork(app);
  }
  const heavy = info.outputPath("heavy.png");
  writeFileSync(heavy, png(PUZZLE));
  truncateSync(heavy, 50_000_001);
  await page.locator("#file").setInputFiles(heavy);
  await expect(app.alert).toContainText("50 ميغابايت");
  await expect(app.alert).toBeInViewport();
  await expectOldWork(app);
  expect(app.fragment()).toBe(AT_WORK);
});

test.describe("when the module is lost", () => {
  test.use({ faulty: true, serviceWorkers: "block" });

  test("that is said, and the picture is read once it comes", async ({ app, page }) => {
    await page.route(codeOf("photo"), (route) => route.abort());
    await app.open(AT_WORK);
    await app.choosePicture(png(PUZZLE));
    await expect(app.alert).toContainText("تحقّق من اتصالك");
    await expectOldWork(app);
    await page.unroute(codeOf("photo"));
    await expectReading(app, PUZZLE);
  });
});
