// A review's list of moves and its progress; and Escape, which closes any aside.
import { find, setAttribute, setClasses, setText, showRows, watchChanges } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function review({ dispatch }) {
  const list = find(".verdicts");
  const summary = find(".summary");
  const progress = find(".judging progress");
  const stepChanged = watchChanges();
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && target instanceof Element && !target.closest("dialog"))
      dispatch("go-back");
  });

  return (view) => {
    const stepped = stepChanged(view.review?.step);
    if (!view.review) return;
    const { step, moves } = view.review;
    showRows(list, "verdict", moves, (row, { words, mistake }, index) => {
      const button = find("button", row);
      setText(button, words);
      setAttribute(button, "value", index + 1);
      setAttribute(button, "aria-current", index + 1 === step || null);
      button.classList.toggle("mistake", mistake);
    });
    showRows(find(".course"), "course-step", moves, (cell, { judged, leader, mistake }, index) => {
      setAttribute(cell, "data-mark", leader);
      setClasses(cell, { judged, mistake, current: index + 1 === step });
    });
    const current = list.children[step - 1];
    if (stepped && current instanceof HTMLElement)
      list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    setText(summary, view.review.summary);
    setAttribute(progress, "value", view.review.judgedPercent);
  };
}
