// Reads a PDF as someone holding the paper would: grids are found in its ink, and their digits by
// where they stand. Lengths are in millimetres.

import { createCanvas } from "@napi-rs/canvas";
import jsQR from "jsqr";
import { getDocument, OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";

const DOTS = 8;
const MM = 25.4 / 72;

/** Every glyph, with the middle of its baseline and its size in points. */
async function glyphsOf(page) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const height = page.view[3];
  const glyphs = [];
  const saved = [];
  let state = { matrix: [1, 0, 0, 1, 0, 0], size: 1 };
  let [line, advance] = [null, 0];
  const move = (matrix) => ([line, advance] = [matrix, 0]);
  const transform = (matrix) => (state = { ...state, matrix: Util.transform(state.matrix, matrix) });
  fnArray.forEach((op, i) => {
    const args = argsArray[i];
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) saved.push(state);
    if (op === OPS.restore || op === OPS.paintFormXObjectEnd) state = saved.pop();
    if (op === OPS.paintFormXObjectBegin && args[0]) transform(args[0]);
    if (op === OPS.transform) transform(args);
    if (op === OPS.setFont) state = { ...state, size: args[1] };
    if (op === OPS.beginText) move([1, 0, 0, 1, 0, 0]);
    if (op === OPS.setTextMatrix) move(args.length === 6 ? args : args[0]);
    if (op === OPS.moveText) move(Util.transform(line, [1, 0, 0, 1, ...args]));
    for (const glyph of op === OPS.showText ? args[0] : []) {
      const width = ((typeof glyph === "number" ? -glyph : glyph.width) * state.size) / 1000;
      const [a, b, , , x, y] = Util.transform(Util.transform(state.matrix, line), [
        1,
        0,
        0,
        1,
        advance + width / 2,
        0,
      ]);
      if (typeof glyph !== "number") {
        const points = Math.hypot(a, b) * state.size;
        glyphs.push({ text: glyph.unicode, x: x * MM, y: (height - y) * MM, points });
      }
      advance += width;
    }
  });
  return glyphs;
}

class Page {
  static async of(page) {
    const viewport = page.getViewport({ scale: DOTS * MM });
    const canvas = createCanvas(Math.floor(viewport.width), Math.floor(viewport.height));
    const canvasContext = canvas.getContext("2d");
    await page.render({ canvasContext, viewport, intent: "print" }).promise;
    const { items } = await page.getTextContent();
    const copied = items.map(({ str, hasEOL }) => str + (hasEOL ? "\n" : "")).join("");
    return Object.assign(new Page(canvasContext, await glyphsOf(page)), { copied });
  }

  constructor(context, glyphs) {
    this.context = context;
    this.image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    this.pixels = this.image.data;
    [this.columns, this.rows] = [this.image.width, this.image.height];
    [this.width, this.height] = [this.columns / DOTS, this.rows / DOTS];
    this.glyphs = glyphs;
    this.grids = this.findGrids();
  }

  png() {
    return this.context.canvas.toBuffer("image/png");
  }

  isDark(x, y) {
    return this.pixels[(y * this.columns + x) * 4 + 1] < 128;
  }

  /** The box around all the ink in an area, or in the page. */
  ink({ x = 0, y = 0, side } = {}) {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    const [right, bottom] = side ? [(x + side) * DOTS, (y + side) * DOTS] : [this.columns, this.rows];
    for (let row = Math.round(y * DOTS); row < bottom; row++) {
      for (let column = Math.round(x * DOTS); column < right; column++) {
        if (!this.isDark(column, row)) continue;
        box.left = Math.min(box.left, column / DOTS);
        box.right = Math.max(box.right, (column + 1) / DOTS);
        box.top = Math.min(box.top, row / DOTS);
        box.bottom = (row + 1) / DOTS;
      }
    }
    return box;
  }

  /** Each long line that is the top of a square with all its sides; a cut grid is not found. */
  findGrids() {
    const grids = [];
    for (let y = 0; y < this.rows; y++) {
      for (let x = 0; x < this.columns; x++) {
        let side = 0;
        while (x + side < this.columns && this.isDark(x + side, y)) side++;
        const known = (grid) => Math.abs(grid.x * DOTS - x) < DOTS && y < (grid.y + grid.side + 1) * DOTS;
        if (side > 30 * DOTS && !grids.some(known) && this.isSquare(x, y, side)) {
          grids.push(this.read({ x: x / DOTS, y: y / DOTS, side: side / DOTS }));
        }
        x += side;
      }
    }
    return grids;
  }

  isSquare(x, y, side) {
    const near = (x, y, dx, dy) => [0, 1, 2, 3].some((i) => this.isDark(x + i * dx, y + i * dy));
    return Array.from({ length: side - 6 }, (_, i) => i + 3).every(
      (i) => near(x, y + i, 1, 0) && near(x + side, y + i, -1, 0) && near(x + i, y + side, 0, -1),
    );
  }

  /** Adds each cell's text, and the 81 cells with 0 for an empty one. */
  read(grid) {
    const texts = Array(81).fill("");
    for (const { text, x, y } of this.glyphs) {
      const [column, row] = [x - grid.x, y - grid.y].map((offset) => Math.floor((offset / grid.side) * 9));
      if (column >= 0 && column < 9 && row >= 0 && row < 9) texts[row * 9 + column] += text;
    }
    return { ...grid, texts, cells: texts.map((text) => text || "0").join("") };
  }

  /** The grids in reading order. */
  gridsFrom(direction) {
    const across = (a, b) => (direction === "rtl" ? b.x - a.x : a.x - b.x);
    return this.grids.toSorted((a, b) => (Math.abs(a.y - b.y) > 5 ? a.y - b.y : across(a, b)));
  }

  /** The characters between two heights, line by line and from the left. */
  textBetween(top, bottom) {
    const inside = this.glyphs.filter(({ y }) => y > top && y < bottom);
    return inside
      .toSorted((a, b) => (Math.abs(a.y - b.y) > 1.5 ? a.y - b.y : a.x - b.x))
      .map(({ text }) => text)
      .join("");
  }

  get text() {
    return this.textBetween(0, this.height);
  }

  get foot() {
    return this.textBetween(this.height - 23, this.height);
  }

  qrIn({ x, y, side }) {
    const { data, width, height } = this.context.getImageData(
      ...[x, y, side, side].map((mm) => Math.round(mm * DOTS)),
    );
    return jsQR(data, width, height)?.data;
  }
}

export async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await Page.of(await pdf.getPage(number)));
  const { info } = await pdf.getMetadata();
  await pdf.destroy();
  return Object.assign(pages, { title: info.Title });
}
