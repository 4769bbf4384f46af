// Joins the markup to the core: `data-action` names what a control asks for, and `data-bind` names
// an element whose properties the view sets.
import { update } from "./dom.js";

/** @param {import("./types.js").Dispatch} dispatch */
export function listenToControls(dispatch) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button && button.dataset.action)
      dispatch(button.dataset.action, button.value, Number(button.value));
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

/**
 * @param {HTMLElement} panel
 * @param {import("./types.js").Control[]} controls
 */
export function showControls(panel, controls) {
  const bound = new Map(
    [...panel.querySelectorAll("[data-bind]")].map((element) => [
      element.getAttribute("data-bind"),
      element,
    ]),
  );
  for (const [name, property, value] of controls) {
    const element = bound.get(name);
    if (!element) throw new Error(`The page lacks a control named ${name}`);
    update(element, property, value);
  }
}
