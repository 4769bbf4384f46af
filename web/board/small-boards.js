// Ultimate's small boards: which are in play, which are won, and where a move would lead.
import { centreOf, markPath, svgElement } from "./drawing.js";

/** @typedef {import("../core/types.js").Picture} Picture */

/**
 * @param {Picture} board
 * @param {number} leadsTo One bit for each small board.
 */
export function smallBoardFrames(board, leadsTo = 0) {
  return board.smallBoards.flatMap(({ centre, closed, inPlayFor }, index) => {
    const [x, y] = centreOf(board, centre);
    /** @type {(look: string, half: number) => Element} */
    const frame = (look, half) =>
      svgElement("rect", {
        class: look,
        "data-mark": inPlayFor,
        x: x - half,
        y: y - half,
        width: 2 * half,
        height: 2 * half,
        rx: 14,
      });
    const own = frame(
      `small-board ${inPlayFor ? "in-play" : closed ? "closed" : ""}`,
      inPlayFor ? 143 : 147,
    );
    return leadsTo & (1 << index) ? [own, frame("led-to", 130)] : [own];
  });
}

/**
 * @param {import("../core/types.js").Constants} constants
 * @param {Picture} board
 */
export function largeMarks(constants, board) {
  return board.smallBoards.flatMap(({ centre, owner }) => {
    const transform = `translate(${centreOf(board, centre)}) scale(${constants.largeMarkPercent / 100})`;
    return owner
      ? [
          svgElement("path", {
            "data-mark": owner,
            d: markPath(constants, owner, [0, 0]),
            transform,
          }),
        ]
      : [];
  });
}
