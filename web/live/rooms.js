// Keeps a stream open to each room that the core wants, and looks for a relay when it asks.
import { watchChanges } from "../shell/dom.js";
import { Stream } from "./stream.js";

const LOOKING_MS = 5000;

/** @param {import("../core/types.js").Dispatch} dispatch */
async function lookForRelay(dispatch) {
  /** @type {Stream | undefined} */
  let stream;
  // Any room will do, and nothing is posted to it.
  const found = await new Promise((answer) => {
    const room = `anyone${crypto.getRandomValues(new Uint32Array(1))[0]}there`;
    stream = new Stream(room, { opened: () => answer(true), failed: () => answer(false) });
    setTimeout(answer, LOOKING_MS, false);
  });
  stream?.close();
  dispatch("relay-found", found);
}

/** @type {import("../core/types.js").Feature} */
export function rooms({ core, dispatch }) {
  /** @type {Map<string, Stream>} */
  const streams = new Map();
  const lookingChanged = watchChanges();
  // The one file makes no request, wherever it is served.
  if (document.querySelector("[data-file]")) core.act("may-have-relay");

  /** @param {import("../core/types.js").RoomView} wanted */
  const connect = ({ tab, room }) =>
    new Stream(room, {
      opened: () => dispatch("stream-opened", tab),
      failed: () => dispatch("stream-failed", tab),
      heard: (text) => dispatch("stream-message", `${tab}\t${text}`),
    });

  return (view) => {
    if (lookingChanged(view.can["relay-found"]) && view.can["relay-found"]) lookForRelay(dispatch);
    const wanted = new Map(view.rooms.map((room) => [`${room.tab} ${room.attempt}`, room]));
    for (const [key, stream] of streams) {
      if (wanted.has(key)) continue;
      stream.close();
      streams.delete(key);
    }
    for (const [key, room] of wanted) {
      if (!streams.has(key)) streams.set(key, connect(room));
      if (room.message) streams.get(key)?.post(room.message);
    }
  };
}
