/** Runs in the page before its own script: loads the dice, steers time, and records drawing. */
export function installProbe() {
  const probe = {
    dice: 0,
    rolls: 0,
    frame: [],
    paints: 0,
    wakes: 0,
    violations: [],
    workers: new Set(),
    workersStarted: 0,
  };
  window.probe = probe;
  addEventListener("securitypolicyviolation", (event) =>
    probe.violations.push(event.violatedDirective),
  );

  Math.random = () => (probe.rolls++, probe.dice);

  // Each tap seems to come long after the last, however fast a test is, unless it says otherwise.
  const UNHURRIED_MS = 2000;
  let tapTime = 0;
  addEventListener(
    "pointerdown",
    (event) => {
      tapTime += probe.nextTapAfter ?? UNHURRIED_MS;
      delete probe.nextTapAfter;
      Object.defineProperty(event, "timeStamp", { value: tapTime });
    },
    true,
  );

  if (navigator.clipboard) {
    navigator.clipboard.writeText = async (text) => {
      if (probe.refusesCopying) throw new DOMException("Refused", "NotAllowedError");
      probe.copied = text;
    };
  }

  let { now } = Date;
  const { setTimeout: set, clearTimeout: clear } = window;
  const timers = new Map();
  let offset = 0;
  Date.now = () => now() + offset;
  window.setTimeout = (callback, delay = 0) => {
    const fire = () => {
      window.clearTimeout(id);
      probe.wakes++;
      callback();
    };
    const id = set(fire, delay);
    timers.set(id, { fire, due: Date.now() + delay });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), clear(id));
  probe.stopTime = () => {
    const stopped = now();
    now = () => stopped;
  };
  // As in a background tab, time jumps and each overdue timer then fires once.
  probe.skip = (duration) => {
    offset += duration;
    for (const { fire, due } of [...timers.values()]) if (due <= Date.now()) fire();
  };

  const canvas = CanvasRenderingContext2D.prototype;
  for (const call of ["clearRect", "fillRect", "fillText", "moveTo", "lineTo", "arc"]) {
    const original = canvas[call];
    canvas[call] = function (...values) {
      if (call === "clearRect") {
        probe.frame = [];
        probe.paints++;
      }
      const scale = (this.getTransform().a * this.canvas.clientWidth) / this.canvas.width;
      probe.frame.push({
        call,
        opacity: this.globalAlpha,
        colour: this.strokeStyle,
        values: values.map((value) => (typeof value === "number" ? value * scale : value)),
        textWidth: call === "fillText" ? this.measureText(values[0]).width * scale : 0,
      });
      return original.apply(this, values);
    };
  }

  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      probe.workersStarted++;
      probe.workers.add(this);
    }
    terminate() {
      probe.workers.delete(this);
      super.terminate();
    }
  };
}
