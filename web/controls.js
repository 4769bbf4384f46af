// Joins the markup to the core: `data-action` names what a control asks for, and `data-bind` names
// an element whose properties the view sets.
import { additions } from "./additions.js";
import { stamp, update } from "./dom.js";

/** @param {import("./types.js").Dispatch} dispatch */
export function listenToControls(dispatch) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button || button.matches("[aria-disabled=true]")) return;
    if (button.dataset.action) dispatch(button.dataset.action, button.value, Number(button.value));
  });
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const number = target.type === "checkbox" ? Number(target.checked) : Number(target.value);
    if (target.dataset.action) dispatch(target.dataset.action, target.value, number);
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const { action } = event.target.dataset;
    if (action) dispatch(action, event.target.querySelector("textarea")?.value);
  });
}

/** @param {import("./types.js").Dispatch} dispatch */
export function listenToDialogs(dispatch) {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("cancel", () => dispatch("close-dialog"));
    dialog.addEventListener("close", () => dialog.querySelector("form")?.reset());
  }
}

/**
 * Fills a list from its template. Rows are kept, so that the focus in one is kept too.
 * @param {Element} list
 * @param {import("./types.js").Row[]} rows
 */
function showRows(list, rows) {
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  rows.forEach(([look, ...texts], index) => {
    const row =
      list.children[index] ?? list.appendChild(stamp(list.getAttribute("data-row") ?? ""));
    const cells = row.querySelectorAll("[data-cell]");
    texts.forEach((text, cell) => update(cells[cell] ?? row, "textContent", text));
    const button = row.querySelector("button");
    if (!button) return;
    const becameCurrent = look.includes("current") && !row.matches(".current");
    update(row, "className", look);
    update(button, "value", String(index));
    update(button, "aria-current", look.includes("current"));
    if (becameCurrent)
      list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} open
 */
function showDialog(dialog, open) {
  if (open && !dialog.open) dialog.showModal();
  if (!open && dialog.open) dialog.close();
}

/**
 * @param {HTMLElement} panel The tab that is shown, whose elements win where both have a name.
 * @param {import("./types.js").Control[]} controls
 */
export function showControls(panel, controls) {
  const elements = [document, panel].flatMap((root) => [...root.querySelectorAll("[data-bind]")]);
  const bound = new Map(elements.map((element) => [element.getAttribute("data-bind"), element]));
  for (const [name, property, value] of controls) {
    const element = bound.get(name);
    if (!element && !additions) continue;
    if (!element) throw new Error(`The page lacks a control named ${name}`);
    if (Array.isArray(value)) showRows(element, value);
    else if (element instanceof HTMLDialogElement) showDialog(element, Boolean(value));
    else update(element, property, value);
  }
}
