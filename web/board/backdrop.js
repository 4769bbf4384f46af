// What is drawn behind the squares: the grid, its coordinates, the last move and the aim.
import { find, setAttribute, setShown, setText } from "../shell/dom.js";
import { centreOf, gridPath, svgElement, viewBox } from "./drawing.js";

/** @typedef {import("../core/types.js").BoardView} BoardView */

export const boardElement = find(".board");

/** @param {BoardView} board A large one has a margin only for its coordinates. */
const isLarge = ({ width, height }) => Math.max(width, height) >= 7;

/** @param {number} column */
const letter = (column) => String.fromCharCode("a".charCodeAt(0) + column);

/**
 * The columns' letters and the rows' numbers, in the margin, where no mark covers them.
 * @param {BoardView} board
 */
function coordinates(board) {
  const { width, height } = board;
  const span = Math.max(width, height);
  const size = 3.3 * span;
  /** @type {(words: string, x: number, y: number) => Element} */
  const text = (words, x, y) =>
    Object.assign(svgElement("text", { x, y, "font-size": size }), { textContent: words });
  return [
    ...Array.from({ length: width }, (_, x) =>
      text(letter(x), x * 100 + 50, height * 100 + size * 0.6),
    ),
    ...Array.from({ length: height }, (_, y) => text(String(y + 1), size * -0.7, y * 100 + 50)),
  ];
}

/**
 * @param {BoardView} board
 * @param {import("../core/types.js").Constants} constants
 */
export function showShape(board, { canvasSide, markThickness }) {
  const { width, height, onCanvas } = board;
  for (const [name, value] of Object.entries({
    width,
    height,
    ...onCanvas,
    "canvas-side": canvasSide,
    thickness: markThickness,
  }))
    boardElement.style.setProperty(`--${name}`, String(value));
  for (const svg of [".under", ".large-marks", ".line-edges", ".lines", ".lives"])
    setAttribute(find(svg, boardElement), "viewBox", viewBox(board));
  setAttribute(find(".grid", boardElement), "d", gridPath(board));
  find(".coordinates", boardElement).replaceChildren(...coordinates(board));
  document.body.toggleAttribute("data-large-board", isLarge(board));
}

/** @param {BoardView} board */
export function showLastMove(board) {
  const patch = find(".last-move", boardElement);
  setShown(patch, board.last !== null);
  if (board.last === null) return;
  const [x, y] = centreOf(board, board.last);
  setAttribute(patch, "transform", `translate(${x - 44} ${y - 44})`);
  setAttribute(patch, "data-mark", board.marks[board.last]);
}

/**
 * The finger hides the square, so its row and column light up and its name stands above it.
 * @param {BoardView} board
 */
export function showAim({ aimed, width, height, smallBoards }) {
  const [bands, name] = [find(".aim-bands", boardElement), find(".aim-name", boardElement)];
  setShown(name, aimed !== null);
  // In Ultimate, a lit row and column would be mistaken for the board that the move leads to.
  setShown(bands, aimed !== null && smallBoards.length === 0);
  if (aimed === null) return;
  const [x, y] = [aimed % width, Math.floor(aimed / width)];
  setAttribute(
    bands,
    "d",
    `M${x * 100} 0h100V${height * 100}h-100ZM0 ${y * 100}H${width * 100}v100H0Z`,
  );
  setText(name, `${letter(x)}${y + 1}`);
  name.style.setProperty("--column", String(x));
  name.style.setProperty("--row", String(y));
}
