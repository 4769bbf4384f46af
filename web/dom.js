/**
 * The element that the page's markup is known to hold.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page lacks ${selector}`);
  return element;
}

/**
 * A copy of a template's element.
 * @param {string} id
 */
export function stamp(id) {
  const { content } = find(document, `#${id}`, HTMLTemplateElement);
  return /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
}

/**
 * Sets a property only if that changes it: a screen reader repeats a text that is set again.
 * @param {Element} element
 * @param {string} property A name with a hyphen is an attribute.
 * @param {string | boolean} value
 */
export function update(element, property, value) {
  if (!property.includes("-")) {
    if (Reflect.get(element, property) !== value) Reflect.set(element, property, value);
  } else if (element.getAttribute(property) !== String(value)) {
    element.setAttribute(property, String(value));
  }
}
