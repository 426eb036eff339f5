import { execFileSync } from "node:child_process";
import { EXAMPLE, expect, FOCUSES, MAKE, PRINT, test, vectors } from "./support/app.js";

const vector = (sheet, level) => vectors("sheets").find((one) => one.sheet === sheet && one.level === level);
const givensOf = ({ puzzles }) => puzzles.map(({ puzzle }) => puzzle);

test("every sheet vector holds in the browser @main", async ({ app }) => {
  for (const { sheet, level, count, symmetry, givens, focus, puzzles } of vectors("sheets")) {
    await app.openSheet(
      `#${new URLSearchParams({ sheet, level, count, symmetry, givens, focus: FOCUSES[focus] })}`,
    );
    await expect(app.sheet).toHaveAttribute("data-sheet", String(sheet));
    expect(await app.puzzles()).toEqual(givensOf({ puzzles }));
    expect(await app.solutions()).toEqual(puzzles.map(({ solution }) => solution));
  }
});

test("a thousand puzzles shared among workers are those of native code", async ({ app }) => {
  const native = execFileSync("target/release/examples/sheet", ["77", "mixed", "1000"], { encoding: "utf8" });
  await app.openSheet("#sheet=77&level=mixed&count=1000");
  const solutions = await app.solutions();
  expect((await app.puzzles()).map((puzzle, i) => `${puzzle} ${solutions[i]}\n`).join("")).toBe(native);
  await expect(app.paper).toContainText("251 صفحة");

  const stops = app.sheet.locator("button:not([tabindex='-1'])");
  await expect(stops).toHaveCount(1);
  await stops.press("End");
  await app.page.keyboard.press("ArrowUp");
  await expect(app.button("افتح اللغز 999 لحلّه")).toBeFocused();
  await expect(stops).toBeInViewport();
});

test("the arrow keys go on from the puzzle that has the keyboard, also after Back", async ({ app, page }) => {
  await app.openSheet("#sheet=1");
  await app.open("#sheet=2");
  await expect(app.sheet).toHaveAttribute("data-sheet", "2");
  await app.button("افتح اللغز 1 لحلّه").press("End");
  await expect(app.button("افتح اللغز 6 لحلّه")).toBeFocused();
  await page.goBack();
  await expect(app.sheet).toHaveAttribute("data-sheet", "1");
  await page.keyboard.press("ArrowUp");
  await expect(app.button("افتح اللغز 5 لحلّه")).toBeFocused();
});

test("one press makes a sheet, another makes a new one, and Back and Forward go between @main", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const opening = await app.sheet.getAttribute("data-sheet");
  expect(app.fragment()).toBe("");
  const made = [];
  for (const _ of [1, 2]) {
    await app.press(MAKE);
    const number = await app.sheet.getAttribute("data-sheet");
    expect(app.fragment()).toBe(`#sheet=${number}&level=1&count=6&per-page=6`);
    expect(number).not.toBe(made[0]?.number ?? opening);
    expect(number).toMatch(/^[1-9]\d{5}$/);
    await expect(app.number).toHaveValue("");
    made.push({ number, puzzles: await app.puzzles() });
  }
  for (const [move, { number, puzzles }] of [
    ["goBack", made[0]],
    ["goForward", made[1]],
  ]) {
    await page[move]();
    await expect(app.sheet).toHaveAttribute("data-sheet", number);
    expect(await app.puzzles()).toEqual(puzzles);
  }
});

test("a number typed in Arabic digits gives its sheet back, with solutions on request @main", async ({
  app,
  page,
}) => {
  await app.open();
  await app.level.selectOption("3");
  await app.count.fill("٤");
  await app.number.fill("٤٨٢٩١٣");
  await app.press(MAKE);
  await expect(app.sheet).toHaveAttribute("data-sheet", "482913");
  expect(await app.puzzles()).toEqual(givensOf(vector(482913, 3)));
  await expect(page.locator(".number-line strong")).toHaveText("482913");
  await expect(app.sheet).not.toHaveAttribute("data-code");
  await expect(page.locator("[data-solution]").first()).toBeHidden();
  await app.press("English");
  await app.press("Show the solutions");
  await expect(page.locator("[data-solution]").first()).toBeInViewport();
});

test("a bad setting is named by its field and prints nothing, and a bad link makes nothing @main", async ({
  app,
}) => {
  const printed = await app.watchPrinting();
  await app.open();
  await app.count.fill("١٠٠١");
  await app.press(PRINT);
  await expect(app.count).toHaveAccessibleDescription(/«١٠٠١».*«عدد الألغاز».*1000/);
  await expect(app.alert).toBeInViewport();
  await expect(app.count).toHaveValue("١٠٠١");
  await expect(app.sheet).toHaveCount(0);
  await app.count.fill("2");
  await expect(app.alert).toHaveCount(0);
  await expect(app.sheet).toBeVisible();
  expect(await printed()).toEqual([]);

  await app.openSheet("#sheet=5");
  await expect(app.alert).toHaveCount(0);
  await app.open("#sheet=6&level=%3Cimg%20src=x%3E");
  await expect(app.alert).toContainText("<img src=x>");
  await expect(app.sheet).toHaveCount(0);
});

test("every option goes into the link and comes back from it", async ({ app, page }) => {
  await app.open();
  await app.moreOptions();
  await page.getByLabel("تقنية للتدريب").selectOption("naked-pair");
  await expect(app.alert).toContainText(/«تقنية للتدريب».*«المستوى».*«صعب»/);
  await app.level.selectOption("3");
  await app.number.fill("64");
  for (const box of await page.locator("#options").getByRole("checkbox").all()) await box.check();
  await page.getByLabel("العنوان").fill("الصف 4 & <b>");
  await app.press(MAKE);
  await expect(app.sheet).toBeVisible();
  const puzzles = await app.puzzles();
  await page.getByLabel("مقاس الورق").selectOption("letter");
  await page.getByLabel("ما يُطبع").selectOption("0");
  await app.press("اعرض الأرقام المشرقية");
  await page.getByLabel("الألغاز في كل صفحة مطبوعة").selectOption("2");
  await app.press("English");
  expect(decodeURIComponent(app.fragment())).toBe(
    "#sheet=64&level=3&count=6&order=rising&symmetry=1&focus=naked-pair&per-page=2&paper=letter&solutions=0&duplex=1" +
      "&name-date=1&candidates=1&qr=1&rule=1&tips=1&title=الصف 4 & <b>&numerals=arabic&lang=en",
  );
  await page.reload();
  await expect(app.sheet).toBeVisible();
  expect(await app.puzzles()).toEqual(puzzles);
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page.locator(".page text").first()).toHaveText("الصف 4 & <b>");
  await expect(page.locator("#options input:checked")).toHaveCount(8);
});

test("with Arabic-Indic numerals no Western digit is left in the words", async ({ app, page }) => {
  for (const [link, sign] of [
    ["sheet=9&count=12&focus=pointing", "[data-sheet] ~ * .note"],
    [`solve=${EXAMPLE.puzzle}`, "[data-technique]"],
    ["screen=learn", ".index"],
    ["learn=chain", "[data-lesson]"],
    ["learn=sources", "[data-help=sources]"],
  ]) {
    await app.open(`#numerals=arabic&${link}`);
    await expect(page.locator(sign).first()).toBeVisible();
    const text = await app.screen.textContent();
    expect(text.replace(/A[45]/g, "").match(/.{0,20}\d.{0,20}/g), link).toBeNull();
  }
  await expect(app.screen).toContainText("١٤٤٨");
  await expect(app.screen.locator("ol")).toHaveCSS("list-style-type", "arabic-indic");
});

test("the caret stays put while typed digits are turned into Arabic-Indic ones", async ({ app, page }) => {
  await app.openSheet("#sheet=635943&numerals=arabic");
  await app.number.focus();
  await app.number.evaluate((field) => field.setSelectionRange(3, 5));
  await page.keyboard.type("04");
  await expect(app.number).toHaveValue("٦٣٥٠٤٣");
});

test.describe("a sheet that takes long", () => {
  const SLOW = "#sheet=3&count=1000&focus=hidden-triple";

  test("shows its first page and progress, and can be cancelled", async ({ app, page }) => {
    await app.open(SLOW);
    await expect(page.locator("[data-puzzle]").first()).toBeVisible();
    await expect(page.getByRole("progressbar")).toHaveAccessibleName(/من 1000/);
    await expect(app.sheet).toHaveCount(0);
    await app.press("إلغاء");
    await expect(page.locator("[data-puzzle]")).toHaveCount(0);
    expect(app.fragment()).toBe("");
  });

  test("leaves none of its puzzles, and no print request, to the sheet that replaces it", async ({ app }) => {
    const printed = await app.watchPrinting();
    await app.open(SLOW);
    await app.press(PRINT);
    await expect(app.page.locator(".toast")).toContainText("تبدأ الطباعة");
    await app.press("امسح هذه الإعدادات");
    await app.level.selectOption("2");
    await app.count.fill("6");
    await app.number.fill("1");
    await app.button(MAKE).dblclick();
    await app.press("English");
    await expect(app.sheet).toHaveAttribute("data-sheet", "1");
    expect(await app.puzzles()).toEqual(givensOf(vector(1, 2)));
    expect(await printed()).toEqual([]);
  });

  test("stops its workers when it is cancelled", async ({ app, page }) => {
    // Jobs never reach a worker, as if each took for ever.
    await page.addInitScript(() => {
      const { postMessage, terminate } = Worker.prototype;
      window.stuck = new Set();
      Worker.prototype.postMessage = function (message) {
        if (message instanceof Uint8Array && !window.mended) window.stuck.add(this);
        else postMessage.call(this, message);
      };
      Worker.prototype.terminate = function () {
        window.stuck.delete(this);
        terminate.call(this);
      };
    });
    await app.open(SLOW);
    for (let times = 0; times < 8; times++) {
      await app.press(MAKE);
      await app.press("إلغاء");
    }
    await expect.poll(() => page.evaluate(() => window.stuck.size), { timeout: 10_000 }).toBe(0);
    await page.evaluate(() => (window.mended = true));
    await app.count.fill("1");
    await expect(app.sheet).toBeVisible();
  });
});

test("the print button waits for all of the sheet @main", async ({ app }) => {
  const printed = await app.watchPrinting();
  await app.open();
  await app.count.fill("400");
  await app.press(PRINT);
  await expect.poll(printed).toEqual([400]);
});

test("a changed setting shows at once under the same number, and Enter draws no other @main", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=1&level=2&symmetry=1");
  await expect(page.locator(".extras")).toContainText("توزيع متناظر");
  await app.press("امسح هذه الإعدادات");
  await app.level.selectOption("4");
  await app.number.fill("");
  await app.moreOptions();
  await page.getByLabel("العنوان").fill("T");
  await page.keyboard.press("Enter");
  await expect(app.sheet).toHaveAttribute("data-sheet", "1");
  expect(app.fragment()).toBe("#sheet=1&level=4&count=6&per-page=6&title=T");
  expect(await app.puzzles()).toEqual(givensOf(vector(1, 4)));
});

test("each job keeps its own fields through a reload, typos and all @main", async ({ app, page }) => {
  await app.open();
  const opening = await app.sheet.getAttribute("data-sheet");
  await app.count.fill("3");
  await app.job("class");
  await app.press("6 إلى 8");
  await expect(app.level).toHaveCount(0);
  await app.job("book");
  await page.getByLabel("العنوان").fill("الشتاء");
  await app.count.fill("1o");
  await page.reload();
  await expect(app.count).toHaveValue("1o");
  await expect(app.alert).toContainText("«1o»");
  await expect(page.getByLabel("العنوان")).toHaveValue("الشتاء");
  await app.count.fill("10");
  await expect(app.sheet.locator("[data-puzzle]")).toHaveCount(10);
  await page.goBack();
  await expect(app.button("6 إلى 8")).toHaveAttribute("aria-pressed", "true");
  await app.job("sheet");
  expect(app.fragment()).toBe(`#sheet=${opening}&level=1&count=3&per-page=6`);
});

test("a damaged link opens the sheet that was meant", async ({ app, page }) => {
  for (const link of [
    "#sheet=482913&amp;Level=3&amp;count=4.",
    "#sheet%3D482913%26level%3D3%26count%3D4?fbclid=x",
    "?sheet=482913&level=3&count=4",
  ]) {
    await page.goto("about:blank");
    await app.open(link);
    await expect(app.sheet).toBeVisible();
    expect(await app.puzzles(), link).toEqual(givensOf(vector(482913, 3)));
  }
  expect(page.url()).toBe(`${app.url}#sheet=482913&level=3&count=4`);
});

test("the sheet's link can be copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.openSheet("#sheet=8");
  await app.act("link");
  await expect(page.getByLabel("نُسخ الرابط.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${app.url}#sheet=8&level=1&count=6&per-page=6`,
  );
});
