// A tap may put another control under the finger. The second half of a double tap must not reach it.
// A control marked data-once ignores it too, since a second press would replace what the first showed.
// So does the next square, since a finger that bounces across a grid line would play for both sides.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** @param {EventTarget | null} target */
function controlAt(target) {
  const control =
    target instanceof Element && target.closest("button, label, input, select, summary, textarea");
  return control instanceof HTMLLabelElement ? control.control : control || null;
}

export function guardAgainstDoubleTaps() {
  /** @type {{control: Element | null, square?: Element | null, x: number, y: number, time: number} | undefined} */
  let last;
  let stray = false;

  /** @param {PointerEvent} event */
  function judge({ target, clientX: x, clientY: y, timeStamp: time }) {
    const control = controlAt(target);
    // A browser may move a touch to another target, but the board goes by its very place.
    const square = document.elementFromPoint(x, y)?.closest(".board td");
    stray =
      last !== undefined &&
      time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS &&
      (square && last.square
        ? square !== last.square
        : control === last.control
          ? Boolean(control?.hasAttribute("data-once"))
          : controlAt(document.elementFromPoint(last.x, last.y)) !== last.control);
    if (!stray) last = { control, square, x, y, time };
  }

  /** @param {MouseEvent} event */
  function swallowIfStray(event) {
    // `detail` is 0 for a click that comes from a key or a screen reader.
    if (!stray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", judge, true);
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", swallowIfStray, true);
  addEventListener("click", swallowIfStray, true);
}
