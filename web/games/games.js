// The list of games, the score, and the file that holds them all.
import { showPicture } from "../board/picture.js";
import { dateFormat } from "../languages/dates.js";
import { find, findAll, setAttribute, setShown, setText, showRows } from "../shell/dom.js";

// Long enough for a browser that asks where to save before it reads the file.
const DOWNLOAD_MS = 60_000;

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  const name = `tictactoe-${new Date().toISOString().slice(0, 10)}.txt`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @type {import("../core/types.js").Feature} */
export function games({ core, dispatch }) {
  /** @type {HTMLInputElement} */
  const picker = find("[type=file]");
  for (const button of findAll(".export"))
    button.addEventListener("click", () => download(core.file()));
  find(".import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    await file?.text().then(
      (text) => dispatch("import", text),
      () => dispatch("import-failed"),
    );
    picker.value = "";
  });

  return ({ games: listed, score, can, unsaved, aboutGames = "", moreInScore = "" }) => {
    for (const warning of findAll(".unsaved")) {
      setShown(warning, unsaved);
      setText(find("span", warning), unsaved);
    }
    if (!listed || !score) return;
    const dates = dateFormat({ day: "numeric", month: "short" });
    setText(find(".about-games"), aboutGames);
    setShown(find(".no-games"), listed.length === 0);
    showRows(find(".games"), "listed-game", listed, (row, game) => {
      for (const button of findAll("button", row)) setAttribute(button, "value", game.id);
      setAttribute(find(".remove", row), "title", core.words("games.remove"));
      setAttribute(
        find(".remove", row),
        "aria-label",
        `${core.words("games.remove")}: ${game.title}`,
      );
      row.classList.toggle("unfinished", !game.finished);
      setText(find("strong", row), game.title);
      // A line may break between the details, but not inside a date or before a dot.
      const date = game.date ? [dates.format(game.date).replaceAll(" ", "\xa0")] : [];
      setText(find(".small", row), [...game.details, ...date].join("\xa0· "));
      setText(find(".next", row), game.next);
      showPicture(find("svg", row), core.constants, game.picture);
    });
    setShown(find(".no-score"), can.start && score.length === 0);
    setText(find(".more-in-score"), moreInScore);
    setShown(find(".more-in-score"), moreInScore);
    setShown(find(".score"), score.length > 0);
    showRows(find(".score tbody"), "score-row", score, (row, { title, wins, losses, ties }) =>
      findAll("th, td", row).forEach((cell, index) =>
        setText(cell, String([title, wins, losses, ties][index])),
      ),
    );
  };
}
