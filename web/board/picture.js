// A small picture of a board, for lists.
import { setAttribute } from "../shell/dom.js";
import { centreOf, gridPath, linePaths, markPath, svgElement, viewBox } from "./drawing.js";
import { largeMarks, smallBoardFrames } from "./small-boards.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {Element} svg
 * @param {import("../core/types.js").Constants} constants
 * @param {import("../core/types.js").Picture} picture
 */
export function showPicture(svg, constants, picture) {
  const facts = JSON.stringify(picture);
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
  setAttribute(svg, "viewBox", viewBox(picture));
  svg.replaceChildren(
    svgElement("path", { class: "picture-grid", d: gridPath(picture) }),
    ...smallBoardFrames(picture),
    ...[...picture.marks].flatMap(drawMark),
    ...largeMarks(constants, picture),
    svgElement("path", {
      "data-mark": picture.lineMark,
      d: linePaths(constants, picture).join(""),
    }),
  );
}
