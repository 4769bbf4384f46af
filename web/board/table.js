// The squares, as a table of buttons that is one tab stop. They persist and are updated in place,
// so the focus survives a move.
import { setAttribute, setClasses } from "../shell/dom.js";
import { markPath, svgElement } from "./drawing.js";

/** @typedef {import("../core/types.js").BoardView} BoardView */

// On larger boards a square has room only for a sign and a number.
const ROOMY_SIDE = 4;

/**
 * @param {NonNullable<import("../core/types.js").SquareView["value"]>} value
 * @param {boolean} roomy
 */
function valueNote({ outlook, proven, moves, words }, roomy) {
  const sign = { wins: "▲", loses: "▼", draws: proven ? "=" : "≈" }[outlook];
  if (roomy && proven) return `${sign}\n${words}`;
  return `${sign}${moves || ""}${proven || outlook === "draws" ? "" : "?"}`;
}

export class Table {
  #table;
  #constants;
  #clicked;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #marks = "";
  #width = 0;
  #tabStop = 0;

  /**
   * @param {HTMLElement} table
   * @param {import("../core/types.js").Constants} constants
   * @param {(square: number, event: MouseEvent) => void} clicked
   */
  constructor(table, constants, clicked) {
    this.#table = table;
    this.#constants = constants;
    this.#clicked = clicked;
    table.addEventListener("focusin", (event) => this.#moveTabStop(this.squareOf(event)));
    table.addEventListener("keydown", (event) => this.#navigate(event));
  }

  /**
   * The square that an event happened on, or -1.
   * @param {Event} event
   */
  squareOf({ target }) {
    const button = target instanceof Element && target.closest("td")?.querySelector("button");
    return button ? this.#buttons.indexOf(button) : -1;
  }

  /** @param {number} square */
  #moveTabStop(square) {
    if (square < 0) return;
    this.#buttons[this.#tabStop].tabIndex = -1;
    this.#buttons[square].tabIndex = 0;
    this.#tabStop = square;
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    // Enter may still be held down from the button that sent the focus here.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.altKey || event.metaKey) return;
    const at = this.#tabStop;
    const width = this.#width;
    const rowStart = at - (at % width);
    const rowEnd = rowStart + width - 1;
    const last = this.#buttons.length - 1;
    /** @type {Record<string, number | undefined>} */
    const targets = {
      ArrowLeft: Math.max(at - 1, rowStart),
      ArrowRight: Math.min(at + 1, rowEnd),
      ArrowUp: at < width ? at : at - width,
      ArrowDown: at + width > last ? at : at + width,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? last : rowEnd,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.#buttons[target].focus();
  }

  /**
   * The roles are spelled out because the styles lay the table out as boxes, for exact sizes.
   * @param {BoardView} board
   */
  rebuild({ width, height }) {
    const hadFocus = this.#table.contains(document.activeElement);
    const body = document.createElement("tbody");
    this.#buttons = [];
    for (let y = 0; y < height; y++) {
      const row = body.insertRow();
      row.setAttribute("role", "row");
      for (let x = 0; x < width; x++) {
        const cell = row.insertCell();
        cell.setAttribute("role", "gridcell");
        cell.onclick = (event) => this.#clicked(y * width + x, event);
        const button = Object.assign(document.createElement("button"), {
          className: "square",
          tabIndex: -1,
        });
        this.#buttons.push(cell.appendChild(button));
      }
    }
    this.#table.replaceChildren(body);
    this.#marks = ".".repeat(width * height);
    this.#width = width;
    this.#tabStop = 0;
    this.#moveTabStop(0);
    if (hadFocus) this.#buttons[0].focus({ preventScroll: true });
  }

  /** @param {string} mark */
  #markElements(mark) {
    if (mark === ".") return [];
    const drawing = svgElement("svg", {
      class: "mark",
      viewBox: "0 0 100 100",
      "aria-hidden": "true",
    });
    drawing.append(svgElement("path", { d: markPath(this.#constants, mark), pathLength: 1 }));
    return [
      drawing,
      Object.assign(document.createElement("span"), {
        className: "unseen",
        textContent: mark.toUpperCase(),
      }),
    ];
  }

  /** @param {BoardView} board */
  show(board) {
    const roomy = Math.max(board.width, board.height) <= ROOMY_SIDE;
    board.squares.forEach(({ label, value }, square) => {
      const button = this.#buttons[square];
      const mark = board.marks[square];
      if (mark !== this.#marks[square]) button.replaceChildren(...this.#markElements(mark));
      setAttribute(button, "aria-label", label);
      setAttribute(button, "data-mark", mark === "." ? null : mark);
      setAttribute(button, "data-value", value?.outlook);
      setAttribute(button, "data-note", value && valueNote(value, roomy));
      setClasses(button, {
        last: square === board.last,
        faded: board.faded.includes(square),
        suggested: square === board.suggested,
        estimated: value && !value.proven,
        worded: roomy && value?.proven,
      });
    });
    this.#marks = board.marks;
    // In Ultimate most squares are out of play, so Tab arrives at one that is not.
    const arriving = board.smallBoards.length > 0 && !this.#table.contains(document.activeElement);
    if (arriving) this.#moveTabStop(board.squares.findIndex(({ playable }) => playable));
  }
}
