// Gets the core's jobs done: by a worker, started when first needed, or else in the page itself.
import { find } from "../shell/dom.js";

// A search in the page freezes it, so it gets less time, and lets a frame be painted first.
const IN_PAGE_MS = 250;
const IN_PAGE_DELAY_MS = 40;

export class Thinker {
  #core;
  #code;
  #answered;
  /** @type {Worker | undefined} */
  #worker;
  #workersFail = false;
  #source = "";
  #timer = 0;
  #ticket = 0;

  /**
   * @param {import("./bridge.js").Core} core
   * @param {import("./load.js").Code} code
   * @param {() => void} answered
   */
  constructor(core, code, answered) {
    this.#core = core;
    this.#code = code;
    this.#answered = answered;
  }

  /**
   * Works on the job with this ticket, and on no other. 0 stands for none.
   * @param {number} ticket
   */
  pursue(ticket) {
    if (ticket === this.#ticket) return;
    if (this.#ticket) this.#cancel();
    this.#ticket = ticket;
    if (ticket) this.#begin();
  }

  // A search never yields, so the only way to stop one is to end its worker.
  #cancel() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #begin() {
    const job = this.#core.job();
    if (this.#workersFail) {
      this.#timer = setTimeout(
        () => this.#finish(this.#core.think(job, IN_PAGE_MS)),
        IN_PAGE_DELAY_MS,
      );
      return;
    }
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage({ module: this.#code.module, job });
    } catch {
      this.#giveUpOnWorkers();
    }
  }

  #startWorker() {
    const scripts = [this.#code.script ?? "", find("#worker").textContent ?? ""];
    this.#source ||= URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
    const worker = new Worker(this.#source);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#finish(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#giveUpOnWorkers();
    };
    return worker;
  }

  #giveUpOnWorkers() {
    this.#workersFail = true;
    this.#cancel();
    if (this.#ticket) this.#begin();
  }

  /** @param {Uint8Array} answer */
  #finish(answer) {
    this.#ticket = 0;
    this.#core.takeAnswer(answer);
    this.#answered();
  }
}
