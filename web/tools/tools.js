// The row by the board. Most of its buttons come and go by their attributes.
import { find, setShown } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function tools() {
  const [row, sendAgain] = [find(".tools"), find(".send.again")];
  return ({ lastMoveWasSent, phase, can }) => {
    setShown(sendAgain, lastMoveWasSent);
    row.classList.toggle("stoppable", Boolean(can["stop-analysis"]));
    row.classList.toggle("led", phase === "move-to-send" || Boolean(can["play-again"]));
  };
}
