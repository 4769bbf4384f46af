// The options behind "More".
import { controlFor, find, setShown, showChoices } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function more() {
  return ({ dialog, tab, sounds, options }) => {
    if (dialog !== "more") return;
    controlFor("sounds").checked = sounds;
    setShown(find(".keep-result"), tab.clearsResult);
    if (!options) return;
    controlFor("show-values").checked = options.showsValues;
    controlFor("keep-result").checked = options.keepsResult;
    showChoices(controlFor("starter"), options.starters, options.starter);
  };
}
