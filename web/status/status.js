// The words around the board: the turn or the result, lessons, notices, and announcements.
import { showPicture } from "../board/picture.js";
import { find, setAttribute, setShown, setText, showRows, watchChanges } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function status({ core }) {
  const [headline, notice, lesson, prompt, offer, putAway, announcer, printedMoves] = [
    "[role=status]",
    ".notice",
    ".lesson",
    ".prompt",
    ".offer",
    ".put-away",
    ".announcer",
    ".printed-moves",
  ].map((selector) => find(selector));
  const rulesLesson = find(".rules-lesson");
  const lessonChanged = watchChanges();
  const isNews = watchChanges(0);
  const subjectChanged = watchChanges();
  const putAwayChanged = watchChanges(false);

  // A long note takes its room from the board, and not from the controls below it.
  const excessChanged = watchChanges(0);
  new ResizeObserver(([{ target, contentRect }]) => {
    const excess = Math.round(contentRect.height - parseFloat(getComputedStyle(target).minHeight));
    if (excessChanged(excess)) document.body.style.setProperty("--note-excess", `${excess}px`);
  }).observe(find(".note"));

  /** @param {import("../core/types.js").View} view */
  function announce(view) {
    const said = isNews(view.news.number) ? [view.news.words] : [];
    if (lessonChanged(view.rulesLesson?.words) && view.rulesLesson)
      said.unshift(view.rulesLesson.words);
    if (putAwayChanged(view.notice.gamePutAway) && view.notice.gamePutAway)
      said.push(core.words("notice.game-put-away"));
    if (subjectChanged(`${view.link} ${document.documentElement.lang}`))
      announcer.replaceChildren();
    // A new element is announced even if the last one had the same words. Not all of these end in
    // a full stop, so each is a paragraph.
    if (said.length > 0)
      announcer.replaceChildren(
        ...said.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
      );
  }

  return (view) => {
    // First, so that a screen reader says what happened before it says whose turn it is.
    announce(view);
    const words = view.status;
    setText(headline, words.headline);
    setAttribute(headline, "data-mark", words.mark);
    headline.classList.toggle("result", words.isResult);
    setText(lesson, words.lesson);
    setText(prompt, words.lesson ? "" : words.prompt);
    prompt.classList.toggle(
      "instruction",
      ["friend", "live"].includes(view.options?.opponent ?? ""),
    );
    setText(offer, words.offer);
    setShown(offer, words.offer);
    setShown(rulesLesson, view.rulesLesson);
    if (view.rulesLesson) {
      setText(find("span", rulesLesson), view.rulesLesson.words);
      showPicture(
        find("svg", rulesLesson),
        core.constants,
        view.rulesLesson.picture,
        view.rulesLesson.point,
      );
    }
    setShown(putAway, view.notice.gamePutAway);
    setText(find(".printed-rules"), view.printedRules);
    showRows(printedMoves, "printed-move", view.moves, (row, { mark, square }) =>
      setText(row, `${mark.toUpperCase()} ${square}`),
    );

    // While a dialog is open, nothing outside it is seen or heard.
    setText(notice, view.dialog ? "" : view.notice.words);

    const first = view.turnElsewhere || (words.isIdle ? "" : words.headline);
    const title = [first, core.words("page.title")].filter(Boolean).join(" · ");
    if (document.title !== title) document.title = title;
  };
}
