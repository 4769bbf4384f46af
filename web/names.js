// Holds a name input to its length. `maxlength` would count UTF-16 units, and so cut an emoji.

/** @param {string} text */
function characters(text) {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/**
 * Drops what was entered last, just before the caret, until the rest fits.
 * @param {HTMLInputElement} input
 * @param {import("./bridge.js").Core["nameLimit"]} limit
 */
function trimToLimit(input, limit) {
  const caret = input.selectionEnd ?? input.value.length;
  const after = input.value.slice(caret);
  const before = characters(
    input.value
      .slice(0, caret)
      .trimStart()
      .slice(0, limit.bytes * 2),
  );
  /** @param {string} text */
  const fits = (text) =>
    new TextEncoder().encode(text.trim()).length <= limit.bytes &&
    characters(text.trim()).length <= limit.characters;
  if (fits(input.value)) return;
  before.splice(limit.characters);
  while (before.length > 0 && !fits(before.join("") + after)) before.pop();
  const kept = before.join("");
  input.value = kept + after;
  input.setSelectionRange(kept.length, kept.length);
}

/**
 * @param {import("./bridge.js").Core["nameLimit"]} limit
 * @param {import("./types.js").Dispatch} dispatch
 */
export function listenToNames(limit, dispatch) {
  for (const input of document.querySelectorAll("input")) {
    const action = input.dataset.name;
    if (!action) continue;
    /** @param {Event} event */
    const changed = (event) => {
      // Cutting during composition would break an input method's unfinished word.
      if (event instanceof InputEvent && event.isComposing) return;
      trimToLimit(input, limit);
      dispatch(action, input.value);
    };
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) dispatch("start-between-games");
    });
    for (const type of ["input", "change", "compositionend"]) input.addEventListener(type, changed);
  }
}
