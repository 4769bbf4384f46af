// Links on their way out, by the share sheet or the clipboard, and pasted games on their way in.
import { find, findAll, isPlainEnter, watchChanges } from "../shell/dom.js";

const isLocal = !["http:", "https:"].includes(location.protocol);

/** @type {import("../core/types.js").Feature} */
export function sharing({ core, dispatch }) {
  /** @type {HTMLTextAreaElement[]} */
  const [pasted, uncopied] = [".pasted", ".uncopied"].map((selector) => find(selector));
  const dialogChanged = watchChanges();
  let link = "";
  let text = "";
  let isPuzzle = false;

  /** @param {string} copied */
  async function copy(copied) {
    uncopied.value = copied;
    try {
      await navigator.clipboard.writeText(copied);
      dispatch("link-copied");
    } catch {
      dispatch("link-needs-copying");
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
      // A sheet that was dismissed, or is open already, has sent nothing and needs no stand-in.
      if (!(
        error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)
      ))
        await copy(isPuzzle ? `${text} ${link}` : link);
    }
  }

  // A Japanese or a Chinese keyboard may type wide letters and digits.
  const open = () => dispatch("open-pasted", pasted.value.normalize("NFKC"));
  find(".copy-link").addEventListener("click", () => copy(link));
  for (const button of findAll(".send")) button.addEventListener("click", send);
  // There is no form, because a sandboxed frame may not submit one.
  find("button.open").addEventListener("click", open);
  pasted.addEventListener("keydown", (event) => {
    if (!isPlainEnter(event)) return;
    event.preventDefault();
    open();
  });
  core.act("local-address", isLocal);

  return (view) => {
    link = `${location.href.split("#")[0]}#${view.link}`;
    text = view.aboutLink;
    isPuzzle = Boolean(view.puzzle);
    if (dialogChanged(view.dialog)) pasted.value = "";
  };
}
