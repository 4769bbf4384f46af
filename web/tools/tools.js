// The row by the board. Its buttons come and go by their attributes.
import { find, setClasses } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function tools() {
  const row = find(".tools");
  return ({ tools: { send, share, friend }, can }) =>
    setClasses(row, {
      stoppable: can["stop-analysis"],
      full: send || share || friend || can.redo || can["play-again"],
    });
}
