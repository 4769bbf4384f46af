// A chip for each player, with their mark, turn and score, and the clock between the two.
import { markPath } from "../board/drawing.js";
import { find, findAll, setAttribute, setShown, setText, showChoices } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function players({ core }) {
  const row = find(".players");
  const chips = findAll(".chip");
  const clock = find("[role=timer]");
  const ties = find(".ties");

  return (view) => {
    view.players.forEach(
      ({ mark, mood, title, choosesLevel, featured, wins, winsInWords }, index) => {
        const chip = chips[index];
        /** @type {HTMLSelectElement} */
        const levels = find("select", chip);
        setAttribute(chip, "data-mark", mark);
        setAttribute(chip, "aria-current", featured || null);
        setAttribute(chip, "data-mood", mood);
        setShown(find("svg", chip), mark);
        setAttribute(find("svg", chip), "aria-label", mark?.toUpperCase());
        setAttribute(find("path", chip), "d", mark && markPath(core.constants, mark));
        setText(find(".title", chip), title);
        setShown(find(".title", chip), !choosesLevel);
        setShown(levels, choosesLevel);
        if (choosesLevel && view.options)
          showChoices(levels, view.options.levels, view.options.level);
        setText(find(".wins", chip), String(wins));
        setText(find(".wins-in-words", chip), winsInWords);
      },
    );
    row.classList.toggle(
      "with-level",
      view.players.some(({ choosesLevel }) => choosesLevel),
    );
    setText(clock, view.status.clock);
    setText(ties, view.ties);
  };
}
