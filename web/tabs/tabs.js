import { addressWith, find, findAll, setAttribute, setText, showRows } from "../shell/dom.js";

/** @param {KeyboardEvent} event */
function moveByKey(event) {
  if (event.altKey || event.metaKey) return;
  const buttons = findAll("[role=tab]");
  const at = buttons.findIndex((button) => button === event.target);
  // An arrow goes the way that it points, also where the tabs are mirrored.
  const [before, after] = [at - 1, (at + 1) % buttons.length];
  const [ArrowLeft, ArrowRight] = document.dir === "rtl" ? [after, before] : [before, after];
  /** @type {Record<string, number | undefined>} */
  const targets = { ArrowLeft, ArrowRight, Home: 0, End: -1 };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  buttons.at(target)?.focus();
  buttons.at(target)?.click();
}

/** @type {import("../core/types.js").Feature} */
export function tabs() {
  const list = find("[role=tablist]");
  const panel = find("#game");
  list.addEventListener("keydown", moveByKey);

  return (view) => {
    const shown = view.tab.name;
    showRows(list, "tab", view.tabs, (button, { name, title }) => {
      setText(button, title);
      setAttribute(button, "id", `${name}-tab`);
      setAttribute(button, "value", name);
      setAttribute(button, "aria-selected", name === shown);
      setAttribute(button, "tabindex", name === shown ? 0 : -1);
    });
    setAttribute(panel, "aria-labelledby", `${shown}-tab`);
    // A link or another tab's name, left in the address, would be opened again on reload.
    if (location.hash && location.hash !== `#${shown}`)
      history.replaceState(null, "", addressWith(shown));
  };
}
