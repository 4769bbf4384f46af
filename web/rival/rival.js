// Rival's strength, behind "More".
import { controlFor, find, setText, showChoices } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function rival() {
  return (view) => {
    if (!view.rival) return;
    const numbers = Array.from({ length: view.rival.most }, (_, index) => String(index + 1));
    const choices = numbers.map((value) => ({ value, title: value }));
    showChoices(controlFor("rival-strength"), choices, view.rival.strength);
    setText(find(".highest-beaten"), view.rival.beaten);
  };
}
