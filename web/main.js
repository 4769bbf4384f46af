// Turns events into the core's actions, and has each feature show what the core then says.
import { board } from "./board/board.js";
import { canvas } from "./canvas/canvas.js";
import { chooseGame } from "./choose-game/choose-game.js";
import { loadCore } from "./core/load.js";
import { Thinker } from "./core/thinker.js";
import { dialogs } from "./dialogs/dialogs.js";
import { fromHere } from "./from-here/from-here.js";
import { games } from "./games/games.js";
import { languages } from "./languages/languages.js";
import { languageList } from "./languages/list.js";
import { learn } from "./learn/learn.js";
import { live } from "./live/live.js";
import { rooms } from "./live/rooms.js";
import { more } from "./more/more.js";
import { newGame } from "./new-game/new-game.js";
import { occasion } from "./occasion/occasion.js";
import { players } from "./players/players.js";
import { puzzles } from "./puzzles/puzzles.js";
import { review } from "./review/review.js";
import { rival } from "./rival/rival.js";
import { pasting } from "./sharing/pasting.js";
import { sharing } from "./sharing/sharing.js";
import { attention } from "./shell/attention.js";
import { controls } from "./shell/controls.js";
import { find, setShown } from "./shell/dom.js";
import { guardAgainstDoubleTaps } from "./shell/double-tap.js";
import { sound } from "./sound/sound.js";
import { status } from "./status/status.js";
import { openStorage } from "./storage/storage.js";
import { tabs } from "./tabs/tabs.js";
import { tools } from "./tools/tools.js";
import { why } from "./why/why.js";

const FEATURES = [
  controls,
  tabs,
  players,
  board,
  canvas,
  status,
  occasion,
  tools,
  newGame,
  sharing,
  live,
  rooms,
  sound,
  review,
  why,
  puzzles,
  learn,
  more,
  rival,
  languageList,
  chooseGame,
  games,
  pasting,
  fromHere,
  // These come last: a dialog must be filled before it opens, and shown before it takes the focus.
  dialogs,
  attention,
];

/** @param {Awaited<ReturnType<typeof loadCore>>} loaded */
function start({ core, code }) {
  core.init(crypto.getRandomValues(new Uint32Array(2)));

  const tick = () => dispatch("tick");
  /** @param {string} address */
  const follow = (address) => dispatch("follow", new URL(address).hash.slice(1));
  const thinker = new Thinker(core, code, tick);
  const saveChanges = openStorage(core, tick);
  guardAgainstDoubleTaps();
  const followLanguage = languages({ core, dispatch });
  const shows = FEATURES.map((feature) => feature({ core, dispatch }));
  let timer = 0;

  /** @type {import("./core/types.js").Dispatch} */
  function dispatch(action, argument) {
    core.act(action, argument);
    saveChanges();
    const view = core.view();
    // Nothing is shown until the reader's language is there, so no English is seen or heard first.
    const isReady = followLanguage(view);
    if (isReady) for (const show of shows) show(view);
    thinker.pursue(view.ticket);
    clearTimeout(timer);
    if (view.wakeInMs >= 0) timer = setTimeout(tick, view.wakeInMs);
  }

  follow(location.href);
  // `location` will not do: by now tabs.js may have replaced the link with the tab's name.
  addEventListener("hashchange", ({ newURL }) => follow(newURL));
  // A phone may discard a hidden page with no further event, so the clocks are saved now.
  document.addEventListener("visibilitychange", () => dispatch("keep-clocks"));
  addEventListener("pagehide", () => dispatch("away", true));
  addEventListener("pageshow", ({ persisted }) => persisted && dispatch("away", false));
}

/** @param {unknown} error */
function showFailure(error) {
  setShown(find(".not-loaded"), true);
  console.error(error);
}

if (!document.body.matches(".too-old")) loadCore().then(start, showFailure);
