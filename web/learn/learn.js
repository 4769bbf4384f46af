// The list of lessons, and the link from a hint or a review to one of them.
import { showPicture } from "../board/picture.js";
import { find, setAttribute, setShown, setText, showRows } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function learn({ core }) {
  const ideaLink = find(".idea-link");

  /**
   * @param {Element} row
   * @param {{name: string, title: string}} subject
   */
  function showPuzzlesButton(row, { name, title }) {
    const button = find("[data-action=practise]", row);
    setAttribute(button, "value", name);
    setText(button, core.words("tab.puzzles"));
    setAttribute(button, "aria-label", `${core.words("tab.puzzles")}: ${title}`);
    return button;
  }

  /**
   * @param {Element} row
   * @param {import("../core/types.js").LessonView} lesson
   */
  function showLesson(row, lesson) {
    setAttribute(find(".card", row), "value", lesson.name);
    setText(find("strong", row), lesson.title);
    setText(find(".small", row), lesson.progress);
    row.classList.toggle("passed", lesson.passed);
    showPicture(find("svg", row), core.constants, lesson.picture, lesson.point);
    showPuzzlesButton(row, lesson).classList.toggle("no-puzzles", !lesson.hasPuzzles);
  }

  return (view) => {
    setShown(ideaLink, view.ideaLink);
    setAttribute(ideaLink, "value", view.ideaLink?.value);
    setText(ideaLink, view.ideaLink?.title ?? "");
    if (!view.courses) return;
    showRows(find(".courses"), "course", view.courses, (section, course) => {
      setText(find("h3", section), course.title);
      showPuzzlesButton(section, course);
      showRows(find("ul", section), "listed-lesson", course.lessons, showLesson);
    });
  };
}
