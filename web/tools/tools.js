// The row by the board. Its buttons come and go by their attributes, except for Redo.
import { find, setClasses, setShown } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function tools() {
  const [row, redo] = [find(".tools"), find(".redo")];
  // With nothing left to redo it stays until something else is pressed, and takes a press too many.
  let redoing = false;
  addEventListener(
    "click",
    ({ target }) => (redoing = target instanceof Node && redo.contains(target)),
    true,
  );

  return ({ tools: { share }, can, news }) => {
    if (news.isNewBoard || !can.start) redoing = false;
    setShown(redo, can.redo || redoing);
    setClasses(row, { stoppable: can["stop-analysis"], full: share || can.start });
  };
}
