// Turns events into the core's actions, and has each feature show what the core then says.
import { board } from "./board/board.js";
import { canvas } from "./canvas/canvas.js";
import { loadCore } from "./core/load.js";
import { Thinker } from "./core/thinker.js";
import { depth } from "./depth/depth.js";
import { languages } from "./languages/languages.js";
import { players } from "./players/players.js";
import { newGame } from "./new-game/new-game.js";
import { sharing } from "./sharing/sharing.js";
import { attention } from "./shell/attention.js";
import { controls } from "./shell/controls.js";
import { guardAgainstDoubleTaps } from "./shell/double-tap.js";
import { sound } from "./sound/sound.js";
import { status } from "./status/status.js";
import { openStorage } from "./storage/storage.js";
import { tabs } from "./tabs/tabs.js";
import { tools } from "./tools/tools.js";

// The focus is placed once everything has its place.
const FEATURES = [
  controls,
  tabs,
  players,
  board,
  canvas,
  status,
  tools,
  newGame,
  sharing,
  sound,
  depth,
  attention,
];

async function start() {
  const { core, module } = await loadCore();
  core.init(crypto.getRandomValues(new Uint32Array(2)));

  const tick = () => dispatch("tick");
  /** @param {string} address */
  const follow = (address) => dispatch("follow", new URL(address).hash.slice(1));
  const thinker = new Thinker(core, module, tick);
  const saveChanges = openStorage(core, tick);
  guardAgainstDoubleTaps();
  const canSpeak = languages({ core, dispatch });
  const shows = FEATURES.map((feature) => feature({ core, dispatch }));
  let timer = 0;

  /** @type {import("./core/types.js").Dispatch} */
  function dispatch(action, argument) {
    core.act(action, argument);
    saveChanges();
    const view = core.view();
    // The page opens in its reader's language, with no English seen or heard first.
    if (canSpeak(view)) for (const show of shows) show(view);
    thinker.pursue(view.ticket);
    clearTimeout(timer);
    if (view.wakeInMs >= 0) timer = setTimeout(tick, view.wakeInMs);
  }

  follow(location.href);
  // By the time of the event, a view may have put the tab's name back in the address.
  addEventListener("hashchange", ({ newURL }) => follow(newURL));
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", () => dispatch("keep-clocks"));
  addEventListener("pagehide", () => dispatch("away", true));
  addEventListener("pageshow", ({ persisted }) => persisted && dispatch("away", false));
}

if (!Reflect.get(globalThis, "browserIsTooOld")) start();
