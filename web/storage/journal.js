// A second copy of the entries that were written lately. Chromium takes up to a minute to put
// localStorage on the disk, and loses that much if it is ended abruptly. IndexedDB is written at once.

const STORE = "entries";
const KEPT_MS = 3_600_000;

/** @typedef {{key: string, fields: string, time: number}} Note Empty fields stand for a removal. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
async function openDatabase(name) {
  // Opening it can wait until the first frame is drawn.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "key" });
  const database = await outcome(request);
  database.onversionchange = () => database.close();
  return database;
}

/** It matters only after a crash, so none of its failures is reported. */
export class Journal {
  #name;
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async #open() {
    const database = await openDatabase(this.#name);
    // Clearing the site's data closes it. What is played after that needs a journal again.
    database.onclose = () => (this.#database = undefined);
    return database;
  }

  /**
   * @template T
   * @param {(store: IDBObjectStore) => T} use
   */
  async #withStore(use) {
    try {
      this.#database ??= this.#open();
      return await use((await this.#database).transaction(STORE, "readwrite").objectStore(STORE));
    } catch {
      return undefined;
    }
  }

  /** @param {Map<string, string>} entries */
  note(entries) {
    this.#withStore((store) =>
      entries.forEach((fields, key) => store.put({ key, fields, time: Date.now() })),
    );
  }

  clear() {
    this.#withStore((store) => store.clear());
  }

  /** What it holds. Notes that localStorage has long since caught up with are dropped. */
  async read() {
    const notes = await this.#withStore(async (store) => {
      /** @type {Note[]} */
      const all = await outcome(store.getAll());
      for (const { key, time } of all) if (Date.now() - time > KEPT_MS) store.delete(key);
      return all;
    });
    return notes ?? [];
  }
}
