// A small picture of a board, for lists.
import { setAttribute } from "../shell/dom.js";
import {
  centreOf,
  gridPath,
  lineMark,
  linePaths,
  markPath,
  svgElement,
  viewBox,
} from "./drawing.js";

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

  /** @param {string} mark */
  const marksOf = (mark) =>
    [...picture.marks]
      .map((held, square) =>
        held === mark ? markPath(constants, mark, centreOf(picture, square)) : "",
      )
      .join("");
  setAttribute(svg, "viewBox", viewBox(picture));
  svg.replaceChildren(
    svgElement("path", { class: "picture-grid", d: gridPath(picture) }),
    ...["x", "o"].map((mark) => svgElement("path", { "data-mark": mark, d: marksOf(mark) })),
    svgElement("path", {
      "data-mark": lineMark(picture),
      d: linePaths(constants, picture).join(""),
    }),
  );
}
