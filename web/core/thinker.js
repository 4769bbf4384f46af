// Gets the core's jobs done: by a worker, started when first needed, or else in the page itself.
import { find } from "../shell/dom.js";

// A search in the page freezes it, so it gets less time, and lets a frame be painted first.
const IN_PAGE_MS = 250;
const IN_PAGE_DELAY_MS = 40;

// No event tells that the system has ended a worker, so one that has a job must keep reporting.
// Its silence is counted in checks, not by the clock, which also runs while a device sleeps.
const CHECK_MS = 1000;
const SILENT_CHECKS = 4;
// Each new worker for one job gets twice as long, in case the device is only slow. After so many,
// the page does the work.
const MOST_WORKERS_LOST = 3;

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
  #watchdog = 0;
  #silentChecks = 0;
  #workersLost = 0;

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
    this.#workersLost = 0;
    if (ticket) this.#begin();
  }

  // A search never yields, so the only way to stop one is to end its worker.
  #cancel() {
    clearTimeout(this.#timer);
    clearInterval(this.#watchdog);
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
      this.#silentChecks = 0;
      this.#watchdog = setInterval(() => this.#checkOnWorker(), CHECK_MS);
    } catch {
      this.#giveUpOnWorkers();
    }
  }

  #checkOnWorker() {
    // A browser may hold back the worker of a hidden page.
    this.#silentChecks = document.hidden ? 0 : this.#silentChecks + 1;
    if (this.#silentChecks < SILENT_CHECKS << this.#workersLost) return;
    if (++this.#workersLost === MOST_WORKERS_LOST) this.#workersFail = true;
    this.#cancel();
    this.#begin();
  }

  #startWorker() {
    const scripts = [this.#code.script ?? "", find("#worker").textContent ?? ""];
    this.#source ||= URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
    const worker = new Worker(this.#source);
    worker.onmessage = ({ data: answer }) => {
      if (worker !== this.#worker) return;
      this.#silentChecks = 0;
      if (answer) this.#finish(answer);
    };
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
    clearInterval(this.#watchdog);
    this.#ticket = 0;
    this.#core.takeAnswer(answer);
    this.#answered();
  }
}
