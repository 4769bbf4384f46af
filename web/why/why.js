// What a lesson draws over the board: the lines that it speaks of, the numbers of the moves, and
// the marks that are still to come.
import { centreOf, linePaths, markPath, svgElement, viewBox } from "../board/drawing.js";
import { find, setAttribute, watchChanges } from "../shell/dom.js";

/**
 * A move's number, in the corner of its square. On a large board it covers much of the mark, so its
 * shape tells the mark too: square for X, and round for O.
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
      ...overlay.numbers.map((move) => badge(board, move)),
    );
  };
}
