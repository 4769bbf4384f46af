// Opens a game that is pasted as a link or a record.
import { find, isPlainEnter, watchChanges } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function pasting({ dispatch }) {
  /** @type {HTMLTextAreaElement} */
  const pasted = find(".pasted");
  const dialogChanged = watchChanges();

  // A Japanese or a Chinese keyboard may type wide letters and digits.
  const open = () => dispatch("open-pasted", pasted.value.normalize("NFKC"));
  // There is no form, because a sandboxed frame may not submit one.
  find("button.open").addEventListener("click", open);
  pasted.addEventListener("keydown", (event) => {
    if (!isPlainEnter(event)) return;
    event.preventDefault();
    open();
  });

  return ({ dialog }) => {
    if (dialogChanged(dialog)) pasted.value = "";
  };
}
