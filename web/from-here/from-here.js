// The choice of opponent for "Play from here".
import { find, setAttribute, setText, showRows } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function fromHere() {
  return ({ dialog, options }) => {
    if (dialog !== "from-here") return;
    showRows(find(".levels"), "level", options.levels, (button, { value, title }) => {
      setAttribute(button, "value", value);
      setText(button, title);
    });
  };
}
