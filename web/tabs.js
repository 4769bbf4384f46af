import { additions } from "./additions.js";
import { find, update } from "./dom.js";

const list = find(document, "[role=tablist]", HTMLElement);
const tabs = [...list.querySelectorAll("button")];

export function listenToTabKeys() {
  list.addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey) return;
    const at = tabs.findIndex((tab) => tab === event.target);
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    tabs.at(target)?.focus();
    tabs.at(target)?.click();
  });
}

/**
 * Shows a tab, and returns its panel.
 * @param {string} name
 */
export function showTab(name) {
  for (const tab of tabs) {
    const selected = tab.value === name;
    update(tab, "aria-selected", selected);
    if (tab.tabIndex !== (selected ? 0 : -1)) tab.tabIndex = selected ? 0 : -1;
    update(find(document, `#${tab.value}-panel`, HTMLElement), "hidden", !selected);
  }
  // An address that names something else would bring that back on reload.
  if (location.hash && location.hash !== `#${name}`) history.replaceState(null, "", `#${name}`);
  const panel = find(document, `#${name}-panel`, HTMLElement);
  // Both games have the same additions, so one set follows the tab that is shown.

  if (additions && !panel.contains(additions)) find(panel, ".side", HTMLElement).append(additions);
  return panel;
}
