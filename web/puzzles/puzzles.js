// The row above a puzzle: its grade or where it came from, and how many have been solved.
import { dateFormat } from "../languages/dates.js";
import { find, setAttribute, setShown, setText, showChoices } from "../shell/dom.js";

/** @param {string} date As YYYY-MM-DD, which is read as midnight in UTC. */
const spell = (date) =>
  dateFormat({ weekday: "short", day: "numeric", month: "short", timeZone: "UTC" }).format(
    new Date(date),
  );

/** @type {import("../core/types.js").Feature} */
export function puzzles() {
  const bar = find(".puzzle-bar");
  /** @type {HTMLSelectElement} */
  const grades = find("select", bar);
  const [source, time, next] = [find(".source", bar), find("time", bar), find(".next-puzzle")];

  return ({ puzzle, phase }) => {
    setShown(bar, puzzle);
    document.body.toggleAttribute("data-puzzles", Boolean(puzzle));
    if (!puzzle) return;
    setShown(grades, !puzzle.source);
    showChoices(grades, puzzle.grades, puzzle.grade);
    setShown(source, puzzle.source);
    setText(find("span", source), puzzle.source);
    setShown(time, puzzle.date);
    setAttribute(time, "datetime", puzzle.date);
    setText(time, puzzle.date ? spell(puzzle.date) : "");
    setText(find(".solved", bar), puzzle.solved);
    setText(find(".days", bar), puzzle.days);
    next.classList.toggle("prominent", phase === "solved");
  };
}
