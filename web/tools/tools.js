// The row by the board. Most of its buttons come and go by their attributes.
import { find, setClasses, setShown } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function tools() {
  const [row, sendAgain, share] = [find(".tools"), find(".send.again"), find(".send.share")];
  return ({ lastMoveWasSent, offersSharing, phase, can }) => {
    setShown(sendAgain, lastMoveWasSent);
    setShown(share, offersSharing);
    setClasses(row, {
      stoppable: can["stop-analysis"],
      full: phase === "move-to-send" || can.redo || offersSharing || can["play-again"],
    });
  };
}
