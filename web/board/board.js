// The board: its squares take the input, and what is drawn around them shows the rest.
import { find, setAttribute, watchChanges } from "../shell/dom.js";
import { centreOf, lifeDots, linePaths, markPath, svgElement } from "./drawing.js";
import { boardElement, showAim, showLastMove, showShape } from "./backdrop.js";
import { largeMarks, smallBoardFrames } from "./small-boards.js";
import { Table } from "./table.js";

/** @typedef {import("../core/types.js").BoardView} BoardView */

// Below this many CSS pixels a finger covers several squares, so a first tap only aims.
const FINGER_PIXELS = 40;

const table = find("table", boardElement);

/** @type {((square: number) => void)[]} Each is told the square under the mouse, or -1. */
export const hoverListeners = [];

export function focusBoard() {
  find("[tabindex='0']", table).focus({ preventScroll: true });
}

/**
 * A browser moves a tap towards the control that it thinks was meant, so the place of the touch
 * itself decides.
 * @param {BoardView} board
 * @param {PointerEvent} touch
 */
function squareUnder({ width, height }, { clientX, clientY }) {
  const box = table.getBoundingClientRect();
  const pixels = box.width / width;
  const [x, y] = [clientX - box.left, clientY - box.top].map((offset) =>
    Math.floor(offset / pixels),
  );
  return { square: x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1, pixels };
}

/**
 * On a French or an Arabic keyboard the row of digits types other characters.
 * @param {KeyboardEvent} event
 */
const digitOf = ({ key, code, shiftKey }) =>
  /^\d$/.test(key) ? key : !shiftKey && code.match(/^Digit(\d)$/)?.[1];

/** @type {import("../core/types.js").Feature} */
export function board({ core, dispatch }) {
  const squares = new Table(table, core.constants, clicked);
  const [shapeChanged, linesChanged, smallBoardsChanged, livesChanged] = [
    watchChanges(),
    watchChanges(),
    watchChanges(),
    watchChanges(),
  ];
  /** @type {BoardView} */
  let shown;
  /** @type {PointerEvent | undefined} */
  let touch;
  let hovered = -1;
  /** @type {number | undefined} The square that the arrow keys have reached. */
  let pointed;

  function showPreview() {
    const square = shown.aimed ?? hovered;
    const playable = shown.squares[square]?.playable;
    const preview = find(".preview", boardElement);
    setAttribute(
      preview,
      "d",
      playable ? markPath(core.constants, shown.turn, centreOf(shown, square)) : null,
    );
    setAttribute(preview, "data-mark", shown.turn);
    preview.classList.toggle("aimed", shown.aimed !== null);
    const leadsTo = shown.squares[pointed ?? square]?.leadsTo ?? 0;
    if (!smallBoardsChanged(JSON.stringify([shown.smallBoards, leadsTo]))) return;
    find(".small-boards", boardElement).replaceChildren(...smallBoardFrames(shown, leadsTo));
    find(".large-marks", boardElement).replaceChildren(...largeMarks(core.constants, shown));
  }

  /**
   * @param {number} cell
   * @param {MouseEvent} event
   */
  function clicked(cell, event) {
    // `detail` counts the taps, and is 0 for a click that comes from a key or a screen reader.
    const tap = touch && event.detail > 0 && squareUnder(shown, touch);
    touch = undefined;
    if (!tap) return dispatch("place", cell);
    // A finger cannot hover, so in Ultimate only aiming shows where a square leads.
    const aims = tap.pixels < FINGER_PIXELS || shown.smallBoards.length > 0;
    if (tap.square >= 0) dispatch(aims ? "aim" : "place", tap.square);
  }

  table.addEventListener(
    "pointerdown",
    (event) => (touch = event.pointerType === "touch" ? event : undefined),
  );
  document.addEventListener("keydown", (event) => {
    const { target, repeat, ctrlKey, altKey, metaKey } = event;
    const typing = target instanceof Element && target.closest("[type=text], select, dialog");
    const digit = digitOf(event);
    if (digit && !(typing || repeat || ctrlKey || altKey || metaKey)) dispatch("digit", digit);
  });
  table.addEventListener("keyup", (event) => {
    pointed = squares.squareOf(event);
    showPreview();
  });
  document.addEventListener("pointerover", (event) => {
    pointed = undefined;
    hovered = event.pointerType === "touch" ? -1 : squares.squareOf(event);
    showPreview();
    for (const listener of hoverListeners) listener(hovered);
  });

  return (view) => {
    shown = view.board;
    if (shapeChanged(`${shown.width}x${shown.height}x${shown.smallBoards.length}`)) {
      squares.rebuild(shown);
      showShape(shown, core.constants);
    }
    squares.show(shown);
    boardElement.classList.toggle("named", shown.coordinates);
    showLastMove(shown);
    showAim(shown);
    showPreview();
    if (livesChanged(shown.marks + JSON.stringify(shown.lives)))
      find(".lives", boardElement).replaceChildren(...lifeDots(shown));
    const lines = linePaths(core.constants, shown);
    if (linesChanged(`${shown.winner}${lines}`))
      for (const layer of [".line-edges", ".lines"])
        find(layer, boardElement).replaceChildren(
          ...lines.map((d) =>
            svgElement("path", { d, pathLength: 1, "data-mark": shown.lineMark }),
          ),
        );
  };
}
