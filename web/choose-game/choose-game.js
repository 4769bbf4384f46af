// Choosing the game: from pictures, or by its size and line.
import { showPicture } from "../board/picture.js";
import {
  controlFor,
  find,
  numberChoices,
  setAttribute,
  setText,
  showChoices,
  showRows,
} from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function chooseGame({ core: { constants } }) {
  const sides = numberChoices(constants.leastSide, constants.mostSide);

  return ({ presets, options }) => {
    if (!presets || !options) return;
    const { rules } = options;
    showRows(
      find(".presets"),
      "preset",
      presets,
      (row, { name, title, about, chosen, picture }) => {
        setAttribute(find("button", row), "value", name);
        setAttribute(find("button", row), "aria-current", chosen || null);
        setText(find("strong", row), title);
        setText(find(".small", row), about);
        showPicture(find("svg", row), constants, picture);
      },
    );
    showChoices(controlFor("width"), sides, rules.width);
    showChoices(controlFor("height"), sides, rules.height);
    showChoices(
      controlFor("line"),
      numberChoices(constants.leastLine, rules.longestLine),
      rules.line,
    );
    controlFor("misere").checked = rules.misere;
  };
}
