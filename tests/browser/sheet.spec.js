import { execFileSync } from "node:child_process";
import { EXAMPLE, expect, test, vectors } from "./support/app.js";

const FOCUSES = "0 - - pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing".split(" ");
const MAKE = "أنشئ الألغاز";
const PRINT = "اطبع الألغاز والحلول";

const vector = (sheet, level) => vectors("sheets").find((one) => one.sheet === sheet && one.level === level);
const givensOf = ({ puzzles }) => puzzles.map(({ puzzle }) => puzzle);

test("every sheet vector holds in the browser", async ({ app }) => {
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
  await expect(app.page.locator(".recipe")).toContainText("1000 لغز");
});

test("one press makes a sheet, another makes a new one, and Back and Forward go between", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const made = [];
  for (const _ of [1, 2]) {
    await app.press(MAKE);
    await expect(app.sheet).not.toHaveAttribute("data-sheet", made[0]?.number ?? "");
    const number = await app.sheet.getAttribute("data-sheet");
    expect(app.fragment()).toBe(`#sheet=${number}&level=1&count=6&per-page=6`);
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

test("a number typed in Arabic digits gives its sheet back, with solutions on request", async ({
  app,
  page,
}) => {
  await app.open();
  await app.level.selectOption("3");
  await app.count.fill("٤");
  await app.number.fill("٤٨٢٩١٣");
  await expect(app.number).toHaveAccessibleDescription(/482913 نفسها/);
  await app.press(MAKE);
  await expect(app.sheet).toHaveAttribute("data-sheet", "482913");
  expect(await app.puzzles()).toEqual(givensOf(vector(482913, 3)));
  await expect(page.locator(".recipe")).toHaveText("رقم الورقة: 482913 | المستوى: صعب | 4 ألغاز");
  await expect(page.locator("[data-solution]").first()).toBeHidden();
  await app.press("أظهر الحلول");
  await expect(page.locator("[data-solution]").first()).toBeInViewport();
});

test("a bad setting is named and stays, and a bad link makes nothing", async ({ app }) => {
  await app.open();
  await app.count.fill("١٠٠١");
  await app.press(MAKE);
  await expect(app.alert).toContainText(/«١٠٠١».*«عدد الألغاز».*1000/);
  await expect(app.count).toHaveValue("١٠٠١");
  await expect(app.sheet).toHaveCount(0);

  await app.openSheet("#sheet=5");
  await expect(app.alert).toHaveCount(0);
  await app.open("#sheet=6&level=%3Cimg%20src=x%3E");
  await expect(app.alert).toContainText("<img src=x>");
  await expect(app.sheet).toHaveCount(0);
});

test("every option goes into the link and comes back from it", async ({ app, page }) => {
  await app.open();
  await page.getByText("خيارات أخرى", { exact: true }).click();
  await page.getByLabel("تقنية للتدريب").selectOption("naked-pair");
  await expect(app.level).toHaveValue("3");
  await app.number.fill("64");
  for (const box of await page.locator("form").getByRole("checkbox").all()) await box.check();
  await page.getByLabel("العنوان").fill("الصف 4 & <b>");
  await app.press(MAKE);
  await expect(app.sheet).toBeVisible();
  const puzzles = await app.puzzles();
  await page.getByLabel("مقاس الورق").selectOption("letter");
  await page.getByLabel("ما يُطبع").selectOption("0");
  await page.getByLabel("شكل الأرقام").selectOption("arabic");
  await page.getByLabel("الألغاز في كل صفحة مطبوعة").selectOption("2");
  await app.press("English");
  expect(decodeURIComponent(app.fragment())).toBe(
    "#sheet=64&level=3&count=6&symmetry=1&focus=naked-pair&per-page=2&paper=letter&solutions=0&duplex=1" +
      "&name-date=1&candidates=1&qr=1&title=الصف 4 & <b>&numerals=arabic&lang=en",
  );
  await page.reload();
  await expect(app.sheet).toBeVisible();
  expect(await app.puzzles()).toEqual(puzzles);
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page.locator(".title").first()).toHaveText("الصف 4 & <b>");
  await expect(page.locator("form input:checked")).toHaveCount(5);
});

test("with Arabic-Indic numerals no Western digit is left in the words", async ({ app, page }) => {
  await app.openSheet(`#sheet=9&count=12&numerals=arabic&focus=pointing&solve=${EXAMPLE.puzzle}`);
  await expect(app.verdict).toBeVisible();
  await expect(page.locator("#help")).toContainText("١٤٤٨");
  const text = await page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const choice of copy.querySelectorAll("#setting-paper, #setting-numerals, noscript"))
      choice.remove();
    return copy.textContent;
  });
  expect(text.match(/.{0,20}\d.{0,20}/g)).toBeNull();
  await expect(page.locator("#help ol").first()).toHaveCSS("list-style-type", "arabic-indic");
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

  test("leaves none of its puzzles, and no print request, to the sheet that replaces it", async ({
    app,
    page,
  }) => {
    const printed = await app.watchPrinting();
    await app.open(SLOW);
    await app.press(PRINT);
    await app.level.selectOption("2");
    await app.count.fill("6");
    await app.number.fill("1");
    await app.button(MAKE).dblclick();
    await app.press("English");
    await expect(app.sheet).toHaveAttribute("data-sheet", "1");
    expect(await app.puzzles()).toEqual(givensOf(vector(1, 2)));
    expect(await printed()).toEqual([]);
    await page.goBack();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(app.sheet).toHaveCount(0);
  });
});

test("the print button makes a sheet if there is none, and waits for all of it", async ({ app }) => {
  const printed = await app.watchPrinting();
  await app.open();
  await app.count.fill("400");
  await app.press(PRINT);
  await expect.poll(printed).toEqual([400]);
});

test("changed settings leave the sheet under its own number until it is made again", async ({
  app,
  page,
}) => {
  await app.openSheet("#sheet=1&level=2");
  await app.level.selectOption("4");
  await page.getByLabel("الألغاز في كل صفحة مطبوعة").selectOption("4");
  await expect(page.getByText("تغيّرت الإعدادات")).toBeVisible();
  expect(app.fragment()).toBe("#sheet=1&level=2&count=6&per-page=4");
  expect(await app.puzzles()).toEqual(givensOf(vector(1, 2)));
});

test("the help has a diagram for each technique, practice sheets, and an example to load", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.locator("#help").getByRole("img").locator("svg")).toHaveCount(22);
  await page.getByRole("link", { name: "ورقة تدريب على «X-Wing»" }).click();
  await expect(app.sheet.locator(".opening")).toContainText("X-Wing");
  await expect(page.locator("#sheet-title")).toBeInViewport();
  await app.press("حمّل هذا المثال");
  await expect(app.verdict).toHaveAttribute("data-givens", EXAMPLE.puzzle);
});
