// Leads the eye and the keyboard to the board when a game comes to it, and keeps the keyboard's
// place when the focused control goes away.
import { focusBoard } from "../board/board.js";
import { find, watchChanges } from "./dom.js";

/** @type {import("../core/types.js").Feature} */
export function attention() {
  const isNews = watchChanges(0);
  const dialogChanged = watchChanges("");
  /** @type {Element | undefined} */
  let focused;
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = target;
  });

  return ({ news, phase, dialog }) => {
    const newBoard = isNews(news.number) && news.isNewBoard;
    const leftDialog = dialogChanged(dialog);
    if (dialog) {
      if (focused?.closest("dialog [hidden]")) find("dialog[open] h2").focus();
      return;
    }
    if (newBoard) scrollTo(0, 0);
    if (newBoard && phase === "reviewing") find(".review").focus({ preventScroll: true });
    else if ((newBoard && leftDialog) || focused?.closest("[hidden], dialog")) focusBoard();
  };
}
