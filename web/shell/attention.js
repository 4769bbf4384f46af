// Scrolls to the board and focuses it when a game opens, and moves the focus somewhere useful when
// the focused control is hidden.
import { focusBoard } from "../board/board.js";
import { find, findAll, watchChanges } from "./dom.js";

/** @type {import("../core/types.js").Feature} */
export function attention() {
  const isNews = watchChanges(0);
  const dialogChanged = watchChanges("");
  /** @type {Element | undefined} */
  let focused;
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = target;
  });

  return ({ news, dialog }) => {
    const newBoard = isNews(news.number) && news.isNewBoard;
    const leftDialog = dialogChanged(dialog);
    if (dialog) {
      if (focused?.closest("dialog [hidden]")) find("dialog[open] h2").focus();
      return;
    }
    if (newBoard) scrollTo(0, 0);
    // An aside takes the focus, unless data-on-board says that it is worked on the board.
    const [aside] = findAll(".aside:not([hidden], [data-on-board])");
    // A list or a radio button keeps the focus, since the arrow keys may be on their way past.
    const wasAskedFor = leftDialog || focused?.matches("#game button:not(.square, .aside *)");
    if (newBoard && aside && !aside.contains(focused ?? null)) aside.focus({ preventScroll: true });
    else if ((newBoard && wasAskedFor) || focused?.closest("[hidden], dialog")) {
      if (aside) aside.focus({ preventScroll: true });
      else focusBoard();
    }
  };
}
