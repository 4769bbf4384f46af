// Opens the one dialog that the view names.
import { fillInWords } from "../shell/controls.js";
import { findAll, setText } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function dialogs({ core, dispatch }) {
  /** @type {HTMLDialogElement[]} */
  const all = findAll("dialog");
  /** @type {HTMLDialogElement | undefined} */
  let shown;
  for (const dialog of all) {
    dialog.addEventListener("cancel", () => dispatch("close-dialog"));
    // A browser may close one without a `cancel`.
    dialog.addEventListener(
      "close",
      () => dialog === shown && !dialog.open && dispatch("close-dialog"),
    );
    // A click on the backdrop closes it. The sheet covers all the rest, so only there is the dialog
    // the target. The press must begin there too, or selecting text could close it.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
    dialog.addEventListener(
      "click",
      ({ target }) => pressedOutside && target === dialog && dispatch("close-dialog"),
    );
  }

  return (view) => {
    const wanted = all.find((dialog) => dialog.dataset.name === view.dialog);
    for (const notice of findAll("dialog .notice"))
      setText(notice, wanted?.contains(notice) ? view.notice.words : "");
    if (wanted === shown) return;
    const previous = shown;
    shown = wanted;
    previous?.close();
    if (!wanted) return;
    fillInWords(core, wanted);
    wanted.showModal();
  };
}
