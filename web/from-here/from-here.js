// The choice of opponent for "Play from here".
import { find, setAttribute, setText, showRows } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function fromHere() {
  return ({ aboutFromHere, options }) => {
    if (!aboutFromHere || !options) return;
    setText(find(".about-from-here"), aboutFromHere);
    showRows(find(".levels"), "level", options.levels, (button, { value, title }) => {
      setAttribute(button, "value", value);
      setText(button, title);
    });
  };
}
