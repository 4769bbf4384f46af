// The board's shapes as SVG paths, at 100 units to a square.
import { setAttribute } from "../shell/dom.js";

/** @typedef {import("../core/types.js").Constants} Constants */
/** @typedef {import("../core/types.js").Picture} Picture */

/**
 * @param {string} name
 * @param {Record<string, string | number | null>} attributes
 */
export function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) setAttribute(element, key, value);
  return element;
}

/**
 * @param {{width: number}} board
 * @param {number} square
 */
export const centreOf = ({ width }, square) => [
  (square % width) * 100 + 50,
  Math.floor(square / width) * 100 + 50,
];

/**
 * @param {Constants} constants
 * @param {string} mark
 * @param {number[]} centre
 */
export function markPath({ crossArm: arm, ringRadius: radius }, mark, [x, y] = [50, 50]) {
  const halfTurn = `a${radius} ${radius} 0 0 1 0`;
  return mark === "x"
    ? `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}M${x + arm} ${y - arm}l${-2 * arm} ${2 * arm}`
    : `M${x} ${y - radius}${halfTurn} ${2 * radius}${halfTurn} ${-2 * radius}`;
}

/** @param {Picture} board */
export function gridPath({ width, height }) {
  let path = "";
  for (let x = 1; x < width; x++) path += `M${x * 100} 3V${height * 100 - 3}`;
  for (let y = 1; y < height; y++) path += `M3 ${y * 100}H${width * 100 - 3}`;
  return path;
}

/**
 * One for each completed line, which reaches a little past the marks at its ends.
 * @param {Constants} constants
 * @param {Picture} board
 */
export function linePaths({ lineOvershoot }, board) {
  return board.lines.map(({ from, to }) => {
    const [[x, y], [toX, toY]] = [centreOf(board, from), centreOf(board, to)];
    const [dx, dy] = [toX - x, toY - y].map((length) => Math.sign(length) * lineOvershoot);
    return `M${x - dx} ${y - dy}L${toX + dx} ${toY + dy}`;
  });
}

/**
 * A row of dots under each mark that will go, one for each move that it has left.
 * @param {Picture} board
 */
export const lifeDots = (board) =>
  board.lives.map(({ square, left }) => {
    const [x, y] = centreOf(board, square);
    return svgElement("path", {
      class: "life",
      "data-mark": board.marks[square],
      d: `M${x - 6 * (left - 1)} ${y + 38}h0${"m12 0h0".repeat(left - 1)}`,
    });
  });

/** @param {Picture} board */
export const viewBox = ({ width, height }) => `0 0 ${width * 100} ${height * 100}`;
