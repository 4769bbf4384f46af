// Rival's strength, behind "More".
import { controlFor, find, numberChoices, setText, showChoices } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function rival() {
  return (view) => {
    if (!view.rival) return;
    const choices = numberChoices(1, view.rival.most);
    showChoices(controlFor("rival-strength"), choices, view.rival.strength);
    setText(find(".highest-beaten"), view.rival.beaten);
  };
}
