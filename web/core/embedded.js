// What the build has put in the page as inert text.

/** @param {string} id */
export const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * The page's policy lets a script run only if the build has listed its hash.
 * @param {string} id
 * @param {string} text
 */
export function runScript(id, text) {
  document.head.append(Object.assign(document.createElement("script"), { id, text }));
}
