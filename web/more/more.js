// The options behind "More".
import { controlFor, find, setShown, showChoices } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function more() {
  return ({ dialog, tab, options }) => {
    if (dialog !== "more") return;
    controlFor("show-values").checked = options.showsValues;
    controlFor("sounds").checked = options.sounds;
    controlFor("keep-result").checked = options.keepsResult;
    setShown(find(".keep-result"), tab.clearsResult);
    showChoices(controlFor("starter"), options.starters, options.starter);
  };
}
