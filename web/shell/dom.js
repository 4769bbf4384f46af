// Small helpers that change the DOM only where it differs. A screen reader repeats a text that is
// set again, and a browser restyles whenever an attribute is set.

/**
 * The element that the page's markup is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page lacks ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const findAll = (selector, root = document) =>
  /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value Null or undefined removes it.
 */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {Element} element
 * @param {unknown} shown
 */
export function setShown(element, shown) {
  element.toggleAttribute("hidden", !shown);
}

/**
 * @param {Element} element
 * @param {Record<string, unknown>} classes Each with whether it applies.
 */
export function setClasses(element, classes) {
  for (const [name, applies] of Object.entries(classes))
    element.classList.toggle(name, Boolean(applies));
}

/**
 * Fills a list from a template. Its rows are kept, so that the focus in one is kept too.
 * @template Item
 * @param {Element} list
 * @param {string} templateId
 * @param {Item[]} items
 * @param {(row: HTMLElement, item: Item, index: number) => void} show
 */
export function showRows(list, templateId, items, show) {
  while (list.children.length > items.length) list.lastElementChild?.remove();
  items.forEach((item, index) => {
    /** @type {() => HTMLTemplateElement} */
    const template = () => find(`#${templateId}`);
    const row =
      list.children[index] ?? list.appendChild(template().content.children[0].cloneNode(true));
    show(/** @type {HTMLElement} */ (row), item, index);
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {import("../core/types.js").Choice[]} choices
 * @param {string | number} chosen
 */
export function showChoices(select, choices, chosen) {
  showRows(select, "choice", choices, (option, { value, title }) => {
    setAttribute(option, "value", value);
    setText(option, title);
  });
  if (select.value !== String(chosen)) select.value = String(chosen);
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {import("../core/types.js").Choice[]}
 */
export const numberChoices = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, index) => String(least + index)).map((value) => ({
    value,
    title: value,
  }));

/**
 * The input or list that asks for this action.
 * @template {HTMLElement} [T=HTMLInputElement]
 * @param {string} action
 * @returns {T}
 */
export const controlFor = (action) => find(`[data-action="${action}"]`);

/** @param {string} fragment Takes the place of the page's own. */
export const addressWith = (fragment) => `${location.href.split("#")[0]}#${fragment}`;

/**
 * Whether the key is Enter, and not the Enter that confirms a word in an input method. Safari tells
 * those apart only by the key code 229.
 * @param {KeyboardEvent} event
 */
export const isPlainEnter = ({ key, isComposing, keyCode, shiftKey }) =>
  key === "Enter" && !isComposing && keyCode !== 229 && !shiftKey;

/**
 * A function that tells whether its argument differs from the last time.
 * @param {unknown} [previous]
 */
export function watchChanges(previous) {
  /** @param {unknown} value */
  return (value) => {
    const changed = value !== previous;
    previous = value;
    return changed;
  };
}
