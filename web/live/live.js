// Inviting a friend, typing a code, and the player's own name.
import { listenToName } from "../new-game/names.js";
import { find, findAll, isPlainEnter, setShown, setText } from "../shell/dom.js";

/** @type {import("../core/types.js").Feature} */
export function live(page) {
  /** @type {HTMLInputElement[]} */
  const names = findAll("[data-action=own-name]");
  for (const input of names) listenToName(input, page, () => input.blur());
  // The click then reaches sharing.js, which passes on the new game's link. On plain HTTP it could
  // only ask the player to copy that by hand, and would cover the code.
  find(".invite").classList.toggle("send", isSecureContext);
  find(".invite").addEventListener("click", () =>
    page.dispatch("invite", crypto.getRandomValues(new Uint32Array(2)).join(" ")),
  );
  /** @type {HTMLInputElement} */
  const typed = find(".typed-code");
  const join = () => page.dispatch("join", typed.value);
  find(".join").addEventListener("click", join);
  typed.addEventListener("keydown", (event) => {
    if (!isPlainEnter(event)) return;
    event.preventDefault();
    join();
  });

  return ({ code = "", options, dialog }) => {
    setText(find(".room-code"), code);
    setShown(find(".room-code"), code);
    setShown(find(".name-in-more"), options?.opponent === "live");
    if (dialog !== "friend") typed.value = "";
    for (const input of names)
      if (options && input !== document.activeElement) input.value = options.ownName;
  };
}
