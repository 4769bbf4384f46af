// Turns events into the core's actions, and shows what the core then says.
import { Canvas } from "./canvas.js";
import { listenToControls, showControls } from "./controls.js";
import { find } from "./dom.js";
import { loadCore } from "./load.js";
import { listenToNames } from "./names.js";
import { Table } from "./table.js";
import { listenToTabKeys, showTab } from "./tabs.js";

loadCore().then(({ core }) => {
  /** @type {Record<string, Table>} */
  const tables = {
    classic: new Table(find(document, "#classic-panel .board", HTMLElement), dispatch),
    hotseat: new Table(find(document, "#hotseat-panel .board", HTMLElement), dispatch),
  };
  const canvas = new Canvas(find(document, "canvas", HTMLCanvasElement), core, dispatch);
  let timer = 0;

  /** @type {import("./types.js").Dispatch} */
  function dispatch(action, text, first, second) {
    core.act(action, text, first, second);
    const view = core.view();
    const focused = document.activeElement;
    const panel = showTab(view.tab);
    tables[view.tab].show(view.board);
    showControls(panel, view.controls);
    canvas.refresh();
    if (document.title !== view.title) document.title = view.title;
    if (focused?.closest(":disabled, [hidden]")) tables[view.tab].focus();
    clearTimeout(timer);
    if (view.wakeInMs >= 0) timer = setTimeout(() => dispatch("tick"), view.wakeInMs);
    try {
      localStorage.setItem("tictactoe.tab", view.tab);
    } catch {
      // Play goes on without storage.
    }
  }

  listenToControls(dispatch);
  listenToNames(core.nameLimit, dispatch);
  listenToTabKeys();
  document.addEventListener("pointerover", (event) => {
    canvas.hover(event.pointerType === "touch" ? -1 : tables.hotseat.squareOf(event));
  });
  document.addEventListener("visibilitychange", () => dispatch("tick"));
  addEventListener("hashchange", () => dispatch("tab", location.hash.slice(1)));

  core.init();
  try {
    core.act("tab", localStorage.getItem("tictactoe.tab") ?? "");
  } catch {
    // Play goes on without storage.
  }
  dispatch("tab", location.hash.slice(1));
  document.body.classList.add("ready");
});
