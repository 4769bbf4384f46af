// What a lesson draws over the board: the lines that it speaks of, the numbers of the moves, and
// the marks that are still to come.
import { centreOf, linePaths, markPath, svgElement, viewBox } from "../board/drawing.js";
import { find, setAttribute, watchChanges } from "../shell/dom.js";

// On larger boards a box that can be read would cover the mark.
const BOXED_SIDE = 4;

/**
 * The number of a mark on a larger board: bare digits in the margin under it. A mistake frames its
 * square, which shows even where the digits are too small to.
 * @param {import("../core/types.js").BoardView} board
 * @param {import("../core/types.js").NumberView} move
 */
function footnote(board, { square, number, mistake }) {
  const [x, y] = centreOf(board, square);
  const group = svgElement("g", { class: "footnote" });
  if (mistake) group.append(svgElement("rect", { x: x - 48, y: y - 48, width: 96, height: 96 }));
  group.appendChild(svgElement("text", { x: x + 46, y: y + 47 })).textContent = String(number);
  return group;
}

/**
 * A move's number, in the corner of its square. It may cover much of a mark that is still to come,
 * so its shape tells the mark too: square for X, and round for O.
 * @param {import("../core/types.js").BoardView} board
 * @param {import("../core/types.js").NumberView} move
 */
function badge(board, { square, number, mark, coming, mistake }) {
  const radius = Math.min(6 + 1.9 * Math.max(board.width, board.height), 27);
  const [x, y] = centreOf(board, square).map((centre) => centre + 50 - radius);
  const group = svgElement("g", {
    class: `badge ${mistake ? "mistake" : ""} ${coming ? "coming" : ""}`,
    "data-mark": mark,
  });
  const digits = svgElement("text", { x, y, "font-size": radius * (number > 99 ? 1.1 : 1.5) });
  digits.textContent = String(number);
  group.append(
    svgElement("rect", {
      x: x - radius,
      y: y - radius,
      width: 2 * radius,
      height: 2 * radius,
      rx: mark === "o" ? radius : 0,
    }),
    digits,
  );
  return group;
}

/** @type {import("../core/types.js").Feature} */
export function why({ core: { constants } }) {
  const layer = find(".overlay");
  const changed = watchChanges();

  return ({ board, overlay }) => {
    if (!changed(viewBox(board) + JSON.stringify(overlay))) return;
    const lines = linePaths(constants, { ...board, lines: overlay.lines });
    setAttribute(layer, "viewBox", viewBox(board));
    const boxed = Math.max(board.width, board.height) <= BOXED_SIDE;
    find(".board").classList.toggle("numbered", overlay.numbers.length > 0);
    layer.replaceChildren(
      ...lines.map((d) => svgElement("path", { class: "reason", d, "data-mark": overlay.owner })),
      ...overlay.numbers
        .filter(({ coming }) => coming)
        .map(({ mark, square }) =>
          svgElement("path", {
            class: "coming-mark",
            "data-mark": mark,
            d: markPath(constants, mark, centreOf(board, square)),
          }),
        ),
      ...overlay.numbers.map((move) => (boxed || move.coming ? badge : footnote)(board, move)),
    );
  };
}
