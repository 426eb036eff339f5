// What belongs to the window as a whole: its scrolling, its history and its paper.

/** @type {Map<string, number>} */
const scrolls = new Map();
let viewKey = "";
/** @type {boolean | undefined} */
let traversal;

history.scrollRestoration = "manual";
window.navigation?.addEventListener("navigate", (event) => {
  const kind = "navigationType" in event && event.navigationType;
  traversal = kind === "traverse";
});

export const wasTraversal = () => traversal;

/** @type {(key: string, resumes: boolean) => void} */
export function turn(key, resumes) {
  const isFirst = viewKey === "";
  if (!isFirst) scrolls.set(viewKey, scrollY);
  viewKey = key;
  const top = (resumes && scrolls.get(key)) || 0;
  if (isFirst) return;
  scrollTo(0, top);
  // The view may be too short for that until it is drawn.
  if (top > 0) requestAnimationFrame(() => scrollTo(0, top));
}

/** @param {string} declarations */
export function setPaper(declarations) {
  const { sheet } = /** @type {HTMLStyleElement} */ (document.getElementById("style"));
  if (!sheet) return;
  const last = sheet.cssRules.length - 1;
  // `style/print.css` ends with the rule that this one replaces.
  sheet.deleteRule(last);
  sheet.insertRule(`@page { ${declarations || "margin: 14mm"} }`, last);
}
