// Who plays, on which board, and the button that starts a game.
import { focusBoard } from "../board/board.js";
import { find, findAll, setShown, setText } from "../shell/dom.js";
import { listenToName } from "./names.js";

/** @type {import("../core/types.js").Feature} */
export function newGame(page) {
  const [opponents, names, rules, start] = [
    ".opponents",
    ".names",
    ".chooser .rules",
    ".start",
  ].map((selector) => find(selector));
  /** @type {HTMLInputElement[][]} */
  const [radios, inputs] = [opponents, names].map((group) => findAll("input", group));
  const [first, second] = inputs;
  listenToName(first, page, () => {
    second.focus();
    second.select();
  });
  listenToName(second, page, () => {
    page.dispatch("start-if-idle");
    scrollTo(0, 0);
    focusBoard();
  });

  return ({ tab, options, status, can }) => {
    const awaited = status.isIdle && !can["play-again"];
    document.body.toggleAttribute("data-no-options", options?.areOffered === false);
    document.body.toggleAttribute("data-awaits-start", awaited);
    if (!options) return;
    setShown(find(".chooser"), options.areOffered);
    setShown(opponents, tab.offersComputer && options.areOffered);
    for (const radio of radios) radio.checked = radio.value === options.opponent;
    setShown(names, tab.asksNames && options.areOffered);
    inputs.forEach((input, index) => {
      // A name that is being typed keeps its spaces and its caret.
      const typing = input === document.activeElement && document.hasFocus();
      if (!typing && input.value !== options.names[index]) input.value = options.names[index];
    });
    setText(rules, options.rules.title);
    setText(start, tab.start);
    start.classList.toggle("prominent", awaited);
  };
}
