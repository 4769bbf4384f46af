// The row by the board. Its buttons come and go by their attributes, all but this one.
import { find, setShown } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function tools() {
  const sendAgain = find(".send.again");
  return ({ lastMoveWasSent }) => setShown(sendAgain, lastMoveWasSent);
}
