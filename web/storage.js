// Carries the save between the core and localStorage. The core reads, merges and writes it.

const KEY = "tictactoe";

const stored = () => localStorage.getItem(KEY) ?? "";

/**
 * Any use of storage can throw, and none may stop play.
 * @param {import("./bridge.js").Core} core
 * @param {() => void} use
 */
function attempt(core, use) {
  try {
    use();
  } catch {
    core.call("storageFailed");
  }
}

/**
 * Copies an unreadable save to a key of its own. If that throws, it is not overwritten.
 * @param {string} text
 */
function setAside(text) {
  let number = 1;
  while (![null, text].includes(localStorage.getItem(`${KEY}.aside.${number}`))) number++;
  localStorage.setItem(`${KEY}.aside.${number}`, text);
}

/** @param {import("./bridge.js").Core} core */
export function saveChanges(core, { leaving = false } = {}) {
  if (leaving) core.call("leaving");
  if (!core.call("wantsSaving")) return;
  attempt(core, () => {
    const previous = stored();
    let next = core.save(previous);
    if (next === null) {
      // Left in place, it is set aside at the next visit, when there is someone to tell.
      if (leaving) return;
      setAside(previous);
      core.call("setAside", previous);
      next = core.save("") ?? "";
    }
    localStorage.setItem(KEY, next);
    core.call("saved");
  });
}

/** @param {import("./bridge.js").Core} core */
export function restore(core) {
  attempt(core, () => core.call("restore", stored()));
}

/**
 * @param {import("./bridge.js").Core} core
 * @param {() => void} changed
 */
export function keepStorageInStep(core, changed) {
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    attempt(core, () => core.call("mergeScores", stored()));
    changed();
  });
  // A phone may discard a hidden page without another word.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && saveChanges(core, { leaving: true }),
  );
  addEventListener("pagehide", () => saveChanges(core, { leaving: true }));
}
