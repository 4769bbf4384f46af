// The row by the board. Most of its buttons come and go by their attributes.
import { find, setShown } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function tools() {
  const [row, sendAgain, share] = [find(".tools"), find(".send.again"), find(".send.share")];
  return ({ lastMoveWasSent, offersSharing, phase, can }) => {
    setShown(sendAgain, lastMoveWasSent);
    setShown(share, offersSharing);
    row.classList.toggle("stoppable", Boolean(can["stop-analysis"]));
    row.classList.toggle(
      "full",
      phase === "move-to-send" || can.redo || offersSharing || Boolean(can["play-again"]),
    );
  };
}
