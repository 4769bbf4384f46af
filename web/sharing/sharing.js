// Sends a link to the game, by the share sheet or the clipboard, and tells the core how that went.
import { addressWith, find, setShown } from "../shell/dom.js";

const isLocal = !["http:", "https:"].includes(location.protocol);

// Nobody picks an app and a friend in less.
const QUICKEST_CHOICE_MS = 500;

/**
 * Whether `navigator.share` has reported only that its sheet opened, as it does on Windows.
 * @param {number} tookMs
 */
const merelyOpened = (tookMs) =>
  navigator.userAgent.includes("Windows") || tookMs < QUICKEST_CHOICE_MS;

/** @type {import("../core/types.js").Feature} */
export function sharing({ core, dispatch }) {
  let shown = { link: "", about: "", isPuzzle: false };
  // The link that a dialog is asking about.
  let inDoubt = "";

  /** @param {string} link */
  async function copy(link, text = addressWith(link)) {
    try {
      await navigator.clipboard.writeText(text);
      dispatch("link-copied", link);
    } catch {
      inDoubt = link;
      dispatch("link-needs-copying");
      /** @type {HTMLTextAreaElement} */
      const uncopied = find(".uncopied");
      uncopied.value = text;
      uncopied.focus();
      uncopied.select();
      uncopied.scrollTop = 0;
    }
  }

  async function send() {
    const { link, about, isPuzzle } = shown;
    // The link is not given as `url`, which some apps drop, and which cannot be a file's.
    const text = `${about} ${addressWith(link)}`;
    const began = Date.now();
    try {
      // eslint-disable-next-line -- where it is missing, the link is copied
      await navigator.share({ text });
      inDoubt = link;
      dispatch(merelyOpened(Date.now() - began) ? "link-perhaps-shared" : "link-shared", link);
    } catch (error) {
      const cause = error instanceof DOMException ? error.name : "";
      if (cause === "AbortError") dispatch("link-not-shared");
      // That one means that the sheet is open already.
      else if (cause !== "InvalidStateError") await copy(link, isPuzzle ? text : undefined);
    }
  }

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest(".copy-link")) copy(shown.link);
    if (target.closest(".send")) send();
    if (target.closest(".went-out")) dispatch("link-shared", inDoubt);
  });
  core.act("local-address", isLocal);
  const onHomeScreen = matchMedia("(display-mode: standalone)").matches;
  setShown(find(".on-home-screen"), onHomeScreen);
  if (onHomeScreen) core.act("home-screen");

  return (view) => {
    setShown(find("[data-name=more] .copy-link"), view.link !== "");
    shown = { link: view.link, about: view.aboutLink, isPuzzle: Boolean(view.puzzle) };
  };
}
