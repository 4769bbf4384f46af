// Holds a name input to its length. `maxlength` would count UTF-16 units, and so cut an emoji.
import { isPlainEnter } from "../shell/dom.js";

/** @param {string} text */
function characters(text) {
  // Firefox has it from 125. Before that, a pattern keeps accents, flags and joined emoji whole.
  const { Segmenter } = Intl;
  if (Segmenter) return Array.from(new Segmenter().segment(text), ({ segment }) => segment);
  return text.match(/\p{RI}{2}|[^](?:\p{M}|\p{Emoji_Modifier}|\u200d[^])*/gu) ?? [];
}

/**
 * Drops what was entered last, just before the caret, until the rest fits.
 * @param {HTMLInputElement} input
 * @param {import("../core/types.js").Constants} limit
 */
function trimToLimit(input, limit) {
  const caret = input.selectionEnd ?? input.value.length;
  const after = input.value.slice(caret);
  const before = characters(
    input.value
      .slice(0, caret)
      .trimStart()
      .slice(0, limit.nameBytes * 2),
  );
  /** @param {string} text */
  const fits = (text) =>
    new TextEncoder().encode(text.trim()).length <= limit.nameBytes &&
    characters(text.trim()).length <= limit.nameCharacters;
  if (fits(input.value)) return;
  before.splice(limit.nameCharacters);
  while (before.length > 0 && !fits(before.join("") + after)) before.pop();
  const kept = before.join("");
  input.value = kept + after;
  input.setSelectionRange(kept.length, kept.length);
}

/**
 * @param {HTMLInputElement} input
 * @param {import("../core/types.js").Page} page
 * @param {() => void} entered
 */
export function listenToName(input, { core, dispatch }, entered) {
  let composing = false;
  const changed = () => {
    // Cutting during composition would break an input method's unfinished word.
    if (composing) return;
    trimToLimit(input, core.constants);
    dispatch(input.dataset.action ?? "", input.value);
  };
  input.addEventListener("input", changed);
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => {
    composing = false;
    changed();
  });
  input.addEventListener("keydown", (event) => {
    if (!isPlainEnter(event)) return;
    // The rest of this key press would otherwise reach whatever gets the focus.
    event.preventDefault();
    entered();
  });
}
