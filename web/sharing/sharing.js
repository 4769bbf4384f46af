// Sends a link to the game, by the share sheet or the clipboard.
import { addressWith, find } from "../shell/dom.js";

const isLocal = !["http:", "https:"].includes(location.protocol);

/** @type {import("../core/types.js").Feature} */
export function sharing({ core, dispatch }) {
  let link = "";
  let text = "";
  let isPuzzle = false;

  /** @param {string} copied */
  async function copy(copied) {
    try {
      await navigator.clipboard.writeText(copied);
      dispatch("link-copied");
    } catch {
      dispatch("link-needs-copying");
      /** @type {HTMLTextAreaElement} */
      const uncopied = find(".uncopied");
      uncopied.value = copied;
      uncopied.focus();
      uncopied.select();
    }
  }

  async function send() {
    try {
      // A share sheet takes only a web address as its `url`.
      // eslint-disable-next-line -- where it is missing, the link is copied
      await navigator.share(isLocal ? { text: `${text} ${link}` } : { text, url: link });
      dispatch("link-shared");
    } catch (error) {
      // Copy the link instead, unless the share sheet was dismissed or is open already.
      if (!(
        error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)
      ))
        await copy(isPuzzle ? `${text} ${link}` : link);
    }
  }

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest(".copy-link")) copy(link);
    if (target.closest(".send")) send();
  });
  core.act("local-address", isLocal);

  return (view) => {
    link = addressWith(view.link);
    text = view.aboutLink;
    isPuzzle = Boolean(view.puzzle);
  };
}
