import { createCanvas, loadImage } from "@napi-rs/canvas";
import { EXAMPLE, expect, test, vectors } from "./support/app.js";
import { run } from "./support/readers.js";

const SAVE_LIST = "احفظ الجدول بصيغة CSV";

/** The puzzles of a saved list. */
const listed = ({ buffer }) =>
  String(buffer)
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(",")[1].replaceAll(" ", ""));

test("a sheet saved as text, CSV or JSON reads back in the solver @main", async ({ app }) => {
  await app.openSheet("#sheet=123456789&level=mixed&count=300");
  const puzzles = await app.puzzles();
  const files = [];
  for (const kind of ["text", "csv", "excel", "json"]) files.push(await app.saveAs(kind));
  expect(files.map(({ name }) => name.match(/123456789.*\.(\w+)$/)[1])).toEqual([
    "txt",
    "csv",
    "csv",
    "json",
  ]);
  await app.go("solve");
  for (const { name, buffer } of files) {
    await app.choose(name, buffer);
    await expect(app.verdict).toHaveAttribute("data-givens", puzzles[0]);
    expect(listed(await app.download(SAVE_LIST))).toEqual(puzzles);
    await app.menu("clear");
  }
});

test("a grid is saved as SVG without fonts, and as a PNG of 600 dots an inch", async ({ app, page }) => {
  await app.openSheet("#sheet=1&numerals=arabic");
  const puzzle = (await app.puzzles())[2];
  await page.locator("#file-kind").selectOption("svg");
  await page.getByLabel("ترتيب اللغز").fill("7");
  await app.act("save");
  await expect(app.alert).toContainText("من ١ إلى ٦");
  await page.getByLabel("ترتيب اللغز").fill("3");

  const [svg, png] = [await app.saveAs("svg"), await app.saveAs("png")];
  expect(String(svg.buffer)).not.toMatch(/<text|font/);
  expect([png.buffer.readUInt32BE(16), png.buffer.readUInt32BE(png.buffer.indexOf("pHYs") + 4)]).toEqual([
    2362, 23622,
  ]);
  for (const { buffer } of [svg, png]) {
    const context = createCanvas(908, 908).getContext("2d");
    context.drawImage(await loadImage(buffer), 0, 0, 908, 908);
    const inked = (_, i) =>
      context
        .getImageData(16 + (i % 9) * 100, 16 + Math.floor(i / 9) * 100, 76, 76)
        .data.some((value) => value < 100);
    expect([...puzzle].map(inked)).toEqual([...puzzle].map((cell) => cell !== "0"));
  }
  await page.getByLabel("مع الحل").check();
  expect(String((await app.saveAs("svg")).buffer).match(/transform=/g)).toHaveLength(81);
});

test("every picture is saved in one ZIP, numbered from the user's number", async ({ app, page }) => {
  await app.openSheet("#sheet=1&count=7");
  await expect(page.locator(".files")).toContainText("لك أن تنشر الألغاز");
  await page.locator("#file-kind").selectOption("zip-png");
  await page.getByLabel("رقم الصورة الأولى").fill("٩٨");
  await page.locator("#file-kind").selectOption("png");
  await page.getByLabel("ترتيب اللغز").fill("7");
  for (const kind of ["svg", "png"]) {
    const [{ buffer }, last] = [await app.saveAs(`zip-${kind}`), await app.saveAs(kind)];
    const names = ["098", "099", "100", "101", "102", "103", "104"].flatMap((number) =>
      ["لغز", "حل"].map((word) => `${word}-${number}.${kind}`),
    );
    expect(
      String(run("unzip", ["-Z1", "FILE"], buffer))
        .trim()
        .split("\n"),
    ).toEqual(names);
    expect(run("unzip", ["-p", "FILE", names.at(-2)], buffer).equals(last.buffer)).toBe(true);
  }
});

test("a list is graded, picked from and saved", async ({ app, page }) => {
  const list = vectors("verdicts");
  await app.open("#screen=solve");
  await app.solve(list.map(({ puzzle }) => puzzle).join("\n"));
  await expect(page.locator(".list tbody tr")).toHaveCount(list.length);
  const index = list.findIndex(({ verdict }) => verdict === "none");
  await expect(page.locator(".list tbody tr").nth(index)).toContainText("ليس له حل");
  await app.press(`اللغز ${index + 1}`);
  await expect(app.message).toContainText(`اللغز ${index + 1} من ${list.length}`);
  await expect(app.verdict).toHaveAttribute("data-givens", list[index].puzzle);
  const saved = await app.download(SAVE_LIST);
  expect(String(saved.buffer)).toMatch(
    /^\ufeffالترتيب,اللغز,الحل,المستوى,النتيجة\r\n1,530070000 .*,سهل,له حل واحد\r\n/,
  );
  expect(listed(saved)).toEqual(list.map(({ puzzle }) => puzzle));
});

test("the grading of ten thousand can be stopped and taken up again", async ({ app, page }) => {
  // Batches wait at a gate, so that the test meets the grading half done.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const gate = new Promise((resolve) => (window.openGate = resolve));
    Worker.prototype.postMessage = function (message) {
      const isBatch = message.length > 200 * 81 && message.length < 201 * 81;
      (isBatch ? gate : Promise.resolve()).then(() => post.call(this, message));
    };
  });
  await app.open("#screen=solve");
  await app.choose("many.sdm", Buffer.from(`${EXAMPLE.puzzle}\n`.repeat(10_000)));
  await app.press("أوقف التقييم");
  await page.evaluate(() => window.openGate());
  await expect(app.verdict).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("قُيِّم 0 من 10000");
  await app.press("تابع التقييم");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.press("الألغاز التالية");
  await expect(page.locator(".list tbody tr").first()).toHaveText(/اللغز 51.*سهل/);
  await expect(page.locator(".list tbody tr").first()).toBeInViewport();
});

test("a dropped UTF-16 file is read, and the limits are named", async ({ app, page }) => {
  await app.open("#screen=solve");
  await expect(page.locator("#file")).not.toHaveAttribute("accept");
  const table = EXAMPLE.puzzle.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll("0", ""));
  const bytes = [...Buffer.from(`\ufeffلغز 3\r\n${table.join("\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "puzzle.txt"));
    data.items.add(new File(["53"], "second.txt"));
    return data;
  }, bytes);
  await app.cells.dispatchEvent("drop", { dataTransfer });
  await expect(app.verdict).toHaveAttribute("data-givens", EXAMPLE.puzzle);
  await expect(app.message).toContainText("فُتح «puzzle.txt» وحده");

  await app.choose("large.txt", Buffer.alloc(17_000_000, "1"));
  await expect(app.verdict).toContainText("16 ميغابايت");
  await app.choose("long.txt", Buffer.from(`${EXAMPLE.puzzle}\n`.repeat(100_001)));
  await expect(app.verdict).toContainText("100000 لغز");
  await expect(app.cells).toHaveValue(/لغز 3/);
});
