// Carries the store's entries between the core and localStorage, each under a key of its own. The
// core reads and merges them.

// Release 1.0.0 may share this storage. Its key is read, and never written.
const VERSION_1_KEY = "tictactoe";

/**
 * Restores what is stored, and follows what other windows store. Returns the function that saves
 * what has changed here.
 * @param {import("../core/bridge.js").Core} core
 * @param {() => void} changed Called when entries have come in.
 */
export function openStorage(core, changed) {
  const prefix = `tictactoe-save-${core.constants.saveVersion}.`;

  /** @param {() => void} use Any use of storage can throw, and none may stop play. */
  function attempt(use) {
    try {
      use();
    } catch {
      core.storageFailed();
    }
  }

  /**
   * @param {string | null} key
   * @param {string | null} fields
   */
  function read(key, fields) {
    if (key?.startsWith(prefix) && fields) core.readEntry(key.slice(prefix.length), fields);
  }

  function readAll() {
    for (const key of Object.keys(localStorage)) read(key, localStorage.getItem(key));
  }

  function saveChanges() {
    for (let key; (key = core.unsavedKey()); core.saved(key)) {
      // Another window may have got further, and its event may still be on the way.
      const stored = localStorage.getItem(prefix + key);
      if (core.entry(key)) read(prefix + key, stored);
      const fields = core.entry(key);
      if (!fields) localStorage.removeItem(prefix + key);
      else if (fields !== stored) localStorage.setItem(prefix + key, fields);
    }
  }

  attempt(() => {
    readAll();
    core.restore(localStorage.getItem(VERSION_1_KEY) ?? "");
  });
  addEventListener("storage", ({ key, newValue }) => {
    read(key, newValue);
    changed();
  });
  // A page that the browser held frozen has missed the events.
  addEventListener("pageshow", ({ persisted }) => persisted && attempt(readAll));
  return () => attempt(saveChanges);
}
