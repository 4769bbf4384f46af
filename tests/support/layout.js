// Checks of the layout. Each runs in the page, once that has come to rest.

export const BOARD = [".board table", "canvas", "body:not([data-on-canvas]) [role=status]"];
export const CONTROLS = [
  "[role=timer]",
  ".tools button",
  ".review button",
  ".opponents label",
  ".names input",
  ".start",
  ".puzzle-sources button",
];

export async function comeToRest() {
  // Observers of size are served between these two frames.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.finish();
}

/** What is shown but not wholly in the window. */
export function outOfView(selectors) {
  const { clientWidth, scrollWidth } = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  const faults = (dialog ? ["dialog[open]"] : selectors).filter((selector) =>
    [...document.querySelectorAll(selector)].some((element) => {
      if (!element.checkVisibility()) return false;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
    }),
  );
  if (scrollWidth > clientWidth || dialog?.scrollWidth > dialog?.clientWidth)
    faults.push("sideways scroll");
  return faults;
}

/** The texts that reach beyond their box, or that a list has no room for. */
export function cutTexts() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isSeen = (element) =>
    element.checkVisibility() && getComputedStyle(element).clipPath === "none";
  const cut = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (!node.data.trim() || !isSeen(parent) || parent.closest("svg, .unseen, h1, select"))
      continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const box = parent.closest("button, label, .title, th, td, p, h2, h3, summary") ?? parent;
    const { left, right } = box.getBoundingClientRect();
    if (text.left < left - 1 || text.right > right + 1) cut.push(node.data);
  }
  const pen = document.createElement("canvas").getContext("2d");
  const fits = (text, style, room) => {
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.letterSpacing = style.letterSpacing === "normal" ? "0px" : style.letterSpacing;
    return pen.measureText(text).width <= room + 1;
  };
  for (const field of [...root.querySelectorAll("select, input[placeholder]")].filter(isSeen)) {
    const style = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const texts = field.options ? [...field.options].map(({ text }) => text) : [field.placeholder];
    cut.push(...texts.filter((text) => !fits(text, style, room)));
  }
  for (const square of root.querySelectorAll(".square.worded"))
    for (const word of square.dataset.note.split(/\s/))
      if (!fits(word, getComputedStyle(square, "::after"), square.clientWidth)) cut.push(word);
  return cut;
}

/** The links under the board whose area a later one covers in part. */
export function coveredLinks() {
  const links = [...document.querySelectorAll(".note p")]
    .map((line) => [...line.querySelectorAll(".link")].findLast((link) => link.checkVisibility()))
    .filter(Boolean);
  const [tops, bottoms] = ["top", "bottom"].map((edge) =>
    links.map((link) => link.getBoundingClientRect()[edge]),
  );
  return links.filter((_, i) => bottoms[i] > tops[i + 1] + 1).map((link) => link.textContent);
}

/** The coordinates that reach into the squares, or off the board's card. */
export function strayCoordinates() {
  const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [squares, card] = [boxOf(".board table"), boxOf(".surface")];
  return [...document.querySelectorAll(".named .coordinates text")]
    .filter((text) => {
      const { left, right, top, height } = text.getBoundingClientRect();
      // The line's box is taller than its letters.
      const [inkTop, inkBottom] = [top + height * 0.2, top + height * 0.8];
      const isBeside = right <= squares.left + 0.5 || inkTop >= squares.bottom - 0.5;
      return !isBeside || left < card.left - 0.5 || inkBottom > card.bottom + 0.5;
    })
    .map((text) => text.textContent);
}
