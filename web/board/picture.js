// A small picture of a board, for lists.
import { setAttribute } from "../shell/dom.js";
import {
  centreOf,
  gridPath,
  lifeDots,
  linePaths,
  markPath,
  svgElement,
  viewBox,
} from "./drawing.js";
import { largeMarks, smallBoardFrames } from "./small-boards.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {Element} svg
 * @param {import("../core/types.js").Constants} constants
 * @param {import("../core/types.js").Picture} picture
 * @param {import("../core/types.js").Point} [point] What to draw the eye to.
 */
export function showPicture(svg, constants, picture, point) {
  const facts = JSON.stringify([picture, point]);
  if (drawn.get(svg) === facts) return;
  drawn.set(svg, facts);

  /** @type {(mark: string, square: number) => Element[]} */
  const drawMark = (mark, square) =>
    mark === "."
      ? []
      : [
          svgElement("path", {
            class: picture.faded.includes(square) ? "faded" : null,
            "data-mark": mark,
            d: markPath(constants, mark, centreOf(picture, square)),
          }),
        ];
  /** @param {import("../core/types.js").Point} shown */
  function drawPoint({ square, owner, lines }) {
    const [cx, cy] = centreOf(picture, square);
    const d = linePaths(constants, { ...picture, lines }).join("");
    return [
      svgElement("circle", { class: "point", cx, cy, r: 2 * constants.ringRadius }),
      svgElement("path", { class: "point-lines", "data-mark": owner, d }),
    ];
  }
  setAttribute(svg, "viewBox", viewBox(picture));
  svg.replaceChildren(
    svgElement("path", { class: "picture-grid", d: gridPath(picture) }),
    ...smallBoardFrames(picture),
    ...(point ? drawPoint(point) : []),
    ...[...picture.marks].flatMap(drawMark),
    ...lifeDots(picture),
    ...largeMarks(constants, picture),
    svgElement("path", {
      "data-mark": picture.lineMark,
      d: linePaths(constants, picture).join(""),
    }),
  );
}
