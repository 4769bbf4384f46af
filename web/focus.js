// Keeps the keyboard's place when the view takes the focused control away.
import { additions } from "./additions.js";
import { find } from "./dom.js";

let reviewWasOpen = false;

/**
 * @param {Element | null} focused What had the focus before the view was shown.
 * @param {import("./table.js").Table} table
 */
export function keepFocus(focused, table) {
  if (!additions) return;
  const review = find(additions, ".review", HTMLElement);
  const reviewOpened = !review.hidden && !reviewWasOpen;
  reviewWasOpen = !review.hidden;
  if (reviewOpened && !focused?.matches("[role=tab]")) find(review, "h2", HTMLElement).focus();
  else if (focused?.closest(":disabled, [hidden]")) table.focus();
}
