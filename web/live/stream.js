// One connection to a room of the relay. The core says when to open another, and what to post.

export class Stream {
  #address;
  #source;
  #failed;
  #closing = new AbortController();
  #wanted = "";
  #posting = false;

  /**
   * @param {string} room
   * @param {{opened: () => void, failed: () => void, heard?: (text: string) => void}} on
   */
  constructor(room, { opened, failed, heard }) {
    this.#address = `live/${room}`;
    this.#failed = failed;
    this.#source = new EventSource(this.#address);
    this.#source.onopen = opened;
    this.#source.onerror = failed;
    this.#source.onmessage = ({ data }) => heard?.(data);
  }

  /**
   * Each message holds all that the earlier ones did, so only the latest waits its turn.
   * @param {string} message
   */
  async post(message) {
    if (message === this.#wanted) return;
    this.#wanted = message;
    if (this.#posting) return;
    this.#posting = true;
    const { signal } = this.#closing;
    for (let body; body !== this.#wanted && !signal.aborted;) {
      body = this.#wanted;
      const answer = await fetch(this.#address, { method: "POST", body, signal }).catch(() => {});
      if (!answer?.ok && !signal.aborted) this.#failed();
    }
    this.#posting = false;
  }

  close() {
    this.#source.close();
    this.#closing.abort();
  }
}
