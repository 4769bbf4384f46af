// Carries the store's entries between the core and localStorage, each under a key of its own. The
// core reads and merges them.
import { Journal } from "./journal.js";

// Release 1.0.0 may share this storage. Its key is read, and never written.
const VERSION_1_KEY = "tictactoe";
const ROOM_FOR_A_GAME = 500;

/**
 * Restores what is stored, and follows what other windows store. Returns the function that saves
 * what has changed here.
 * @param {import("../core/bridge.js").Core} core
 * @param {() => void} changed Called when entries have come in.
 */
export function openStorage(core, changed) {
  const name = `tictactoe-save-${core.constants.saveVersion}`;
  const prefix = `${name}.`;
  const journal = new Journal(name);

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
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    for (const key of keys) read(key, localStorage.getItem(key));
  }

  /** @param {string} key */
  function write(key) {
    // Another window may have got further, and its event may still be on the way.
    const stored = localStorage.getItem(prefix + key);
    if (core.entry(key)) read(prefix + key, stored);
    const fields = core.entry(key);
    if (!fields) localStorage.removeItem(prefix + key);
    else if (fields !== stored) localStorage.setItem(prefix + key, fields);
    return fields;
  }

  // Each of the browser's tabs has a sessionStorage of its own.
  let note = "";
  function keepNote() {
    const before = note;
    note = core.note();
    if (note !== before) sessionStorage.setItem(name, note);
  }

  function saveChanges() {
    attempt(keepNote);
    const written = new Map();
    attempt(() => {
      for (let key; (key = core.unsavedKey()); core.saved(key)) written.set(key, write(key));
    });
    if (written.size > 0) journal.note(written);
  }

  async function recover() {
    const notes = await journal.read();
    attempt(() => {
      const lost = notes.filter(
        ({ key, fields }) => fields && fields !== localStorage.getItem(prefix + key),
      );
      const before = lost.map(({ key }) => core.entry(key)).join("\n");
      for (const { key, fields } of lost) core.readEntry(key, fields);
      const written = new Map(lost.map(({ key }) => [key, write(key)]));
      // However old they were, they are again not on the disk.
      journal.note(written);
      if ([...written.values()].join("\n") === before) return;
      core.restore("");
      changed();
    });
  }

  attempt(() => {
    readAll();
    // Even if there was nothing: a user who clears the site's data clears the journal with it.
    recover();
    core.readNote(sessionStorage.getItem(name) ?? "");
    core.restore(localStorage.getItem(VERSION_1_KEY) ?? "");
  });
  // Storage that is full still reads, and the player should know before a move is lost.
  attempt(() => {
    localStorage.setItem(`${name}-room`, " ".repeat(ROOM_FOR_A_GAME));
    localStorage.removeItem(`${name}-room`);
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) journal.clear();
    read(key, newValue);
    changed();
  });
  // A page that the browser held frozen has missed the events.
  addEventListener("pageshow", ({ persisted }) => persisted && attempt(readAll));
  return saveChanges;
}
