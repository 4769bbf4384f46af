// A board as a table of buttons. They persist and are updated in place, so focus survives a move.
import { find, stamp, update } from "./dom.js";

export class Table {
  #root;
  #table;
  #lines;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #width = 0;
  #stop = 0;
  #linesShown = "";
  #hovered = -1;
  /** @type {import("./types.js").BoardView | undefined} */
  #shown;

  /**
   * @param {HTMLElement} root
   * @param {import("./types.js").Dispatch} dispatch
   * @param {(square: number) => void} [hover] Told the square under the pointer, or -1.
   */
  constructor(root, dispatch, hover) {
    this.#root = root;
    this.#table = find(root, "table", HTMLTableElement);
    this.#lines = root.querySelector(".lines");
    let touched = false;
    this.#table.addEventListener(
      "pointerdown",
      (event) => (touched = event.pointerType === "touch"),
    );
    this.#table.addEventListener("click", (event) => {
      const square = this.#squareOf(event);
      // A click that comes from a key or a screen reader has no count.
      const action = touched && event.detail > 0 ? "tap" : "play";
      if (square >= 0) dispatch(action, "", square, this.#buttons[square].offsetWidth);
    });
    this.#table.addEventListener("keydown", ({ key, ctrlKey, altKey, metaKey }) => {
      if (/^\d$/.test(key) && !(ctrlKey || altKey || metaKey)) dispatch("digit", "", Number(key));
    });
    document.addEventListener("pointerover", (event) => {
      this.#hovered = event.pointerType === "touch" ? -1 : this.#squareOf(event);
      this.#showPreview();
      hover?.(this.#hovered);
    });
    this.#table.addEventListener("focusin", (event) => this.#moveStop(this.#squareOf(event)));
    this.#table.addEventListener("keydown", (event) => this.#navigate(event));
  }

  /**
   * The square that an event happened on, or -1.
   * @param {Event} event
   */
  #squareOf({ target }) {
    const button = target instanceof Element && target.closest("td")?.querySelector("button");
    return button ? this.#buttons.indexOf(button) : -1;
  }

  focus() {
    this.#buttons[this.#stop].focus({ preventScroll: true });
  }

  /** @param {number} square */
  #moveStop(square) {
    if (square < 0) return;
    this.#buttons[this.#stop].tabIndex = -1;
    this.#buttons[square].tabIndex = 0;
    this.#stop = square;
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    if (event.altKey || event.metaKey) return;
    const at = this.#stop;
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

  /** @param {import("./types.js").BoardView} board */
  #rebuild({ width, height, grid, onCanvas }) {
    const hadFocus = this.#table.contains(document.activeElement);
    const body = document.createElement("tbody");
    for (let y = 0; y < height; y++) {
      const row = body.insertRow();
      for (let x = 0; x < width; x++)
        row.insertCell().appendChild(document.createElement("button")).tabIndex = -1;
    }
    this.#table.replaceChildren(body);
    this.#buttons = [...body.querySelectorAll("button")];
    this.#width = width;
    this.#stop = 0;
    this.#moveStop(0);
    for (const [name, value] of Object.entries({ width, height, ...onCanvas })) {
      this.#root.style.setProperty(`--${name}`, String(value));
    }
    for (const svg of this.#root.querySelectorAll("svg"))
      svg.setAttribute("viewBox", `0 0 ${width * 100} ${height * 100}`);
    this.#root.querySelector(".grid path")?.setAttribute("d", grid);
    if (hadFocus) this.focus();
  }

  // Set on the one square: an attribute on the board would restyle all of them at every move.
  #showPreview() {
    const previewed = this.#table.querySelector(".aimed") ?? this.#buttons[this.#hovered];
    const mark = previewed?.matches(".empty") && this.#shown?.placing;
    this.#table.querySelector("[data-preview]")?.removeAttribute("data-preview");
    if (mark) previewed.setAttribute("data-preview", mark);
  }

  /** @param {string[]} paths */
  #showLines(paths) {
    if (!this.#lines || paths.join() === this.#linesShown) return;
    this.#linesShown = paths.join();
    this.#lines.replaceChildren();
    for (const path of paths) {
      const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
      line.setAttribute("d", path);
      line.setAttribute("pathLength", "1");
      this.#lines.append(line);
    }
  }

  /** @param {import("./types.js").BoardView} board */
  show(board) {
    if (board.width !== this.#width || board.squares.length !== this.#buttons.length) {
      this.#rebuild(board);
    }

    update(this.#root, "data-axes", board.axes);
    board.squares.forEach(({ mark, label, look, note }, square) => {
      const button = this.#buttons[square];
      update(button, "data-note", note);
      update(button, "aria-label", label);
      update(button, "className", look);
      if (button.textContent !== mark) button.replaceChildren(mark && stamp(`mark-${mark}`));
    });
    this.#shown = board;
    this.#showPreview();
    this.#showLines(board.lines);
  }
}
