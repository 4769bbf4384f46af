// Turns events into the core's actions, and shows what the core then says.
import { addAfterFirstFrame } from "./additions.js";
import { Canvas } from "./canvas.js";
import { listenToControls, listenToDialogs, showControls } from "./controls.js";
import { find } from "./dom.js";
import { keepFocus } from "./focus.js";
import { loadCore } from "./load.js";
import { listenToNames } from "./names.js";
import { listenToCopyLink } from "./share.js";
import { playSounds } from "./sound.js";
import { keepStorageInStep, restore, saveChanges } from "./storage.js";
import { Table } from "./table.js";
import { listenToTabKeys, showTab } from "./tabs.js";
import { Thinker } from "./thinker.js";

loadCore().then(async ({ core, module }) => {
  const tick = () => dispatch("tick");
  const followAddress = () => dispatch("follow", location.hash.slice(1));

  /** @type {Record<string, Table>} */
  const tables = {
    classic: new Table(find(document, "#classic-panel .board", HTMLElement), dispatch),
    hotseat: new Table(find(document, "#hotseat-panel .board", HTMLElement), dispatch, (square) =>
      canvas?.hover(square),
    ),
  };
  /** @type {Canvas | undefined} */
  let canvas;
  const thinker = new Thinker(core, module, tick);
  let timer = 0;

  /** @type {import("./types.js").Dispatch} */
  function dispatch(action, text, first, second) {
    core.act(action, text, first, second);
    saveChanges(core);
    const view = core.view();
    const focused = document.activeElement;
    const panel = showTab(view.tab);
    tables[view.tab].show(view.board);
    showControls(panel, view.controls);
    if (view.tab === "hotseat") {
      canvas ??= new Canvas(find(panel, "canvas", HTMLCanvasElement), core, dispatch);
      canvas.refresh();
    }
    if (document.title !== view.title) document.title = view.title;
    keepFocus(focused, tables[view.tab]);
    playSounds(view);
    thinker.pursue(view.ticket);
    clearTimeout(timer);
    if (view.wakeInMs >= 0) timer = setTimeout(tick, view.wakeInMs);
  }

  core.call("init");
  restore(core);
  listenToControls(dispatch);
  followAddress();
  addEventListener("hashchange", followAddress);
  listenToNames(core.nameLimit, dispatch);

  await addAfterFirstFrame();
  keepStorageInStep(core, tick);
  listenToTabKeys();
  listenToDialogs(dispatch);
  listenToCopyLink(() => core.view().fragment, dispatch);
  document.addEventListener("visibilitychange", () => document.hidden || tick());
  addEventListener("pagehide", () => core.act("away", "", 1));
  addEventListener("pageshow", ({ persisted }) => persisted && dispatch("away", "", 0));
  tick();
  document.body.classList.add("ready");
});
