// Paints Hot seat's draw list: whole, at most once a frame, and only when it has changed.

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./types.js").Shape} shape
 * @param {CSSStyleDeclaration} style
 */
function paintShape(context, shape, style) {
  const { x, y } = shape;
  context.fillStyle = context.strokeStyle = style.getPropertyValue(`--${shape.colour}`);
  context.globalAlpha = shape.opacity / 100;
  if (shape.kind === "rect") {
    context.fillRect(x, y, shape.width, shape.height);
  } else if (shape.kind === "text") {
    /** @param {number} size */
    const setSize = (size) => (context.font = `700 ${size}px ${style.fontFamily}`);
    setSize(shape.height);
    const excess = context.measureText(shape.text).width / shape.width;
    if (excess > 1) setSize(Math.floor(shape.height / excess));
    context.fillText(shape.text, x, y, shape.width);
  } else {
    context.beginPath();
    if (shape.kind === "ring") {
      context.arc(x, y, shape.radius, -Math.PI / 2, Math.PI * (shape.drawn / 50 - 0.5));
    } else {
      context.moveTo(x, y);
      context.lineTo(x + shape.width, y + shape.height);
    }
    if (shape.kind === "cross") {
      context.moveTo(x + shape.width, y);
      context.lineTo(x, y + shape.height);
    }
    context.lineWidth = shape.thickness;
    context.stroke();
  }
}

export class Canvas {
  #canvas;
  #core;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #hovered = -1;
  #painted = "";
  #scheduled = false;
  #side = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./bridge.js").Core} core
   * @param {import("./types.js").Dispatch} dispatch
   */
  constructor(canvas, core, dispatch) {
    this.#canvas = canvas;
    this.#core = core;
    canvas.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = this.#side / width;
      dispatch("play-at", "", (clientX - left) * scale, (clientY - top) * scale);
    });
    const invalidate = () => this.#invalidate();
    new ResizeObserver(invalidate).observe(canvas);
    canvas.addEventListener("contextrestored", invalidate);
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
      matchMedia(query).addEventListener("change", invalidate);
    }
    this.#watchPixelRatio();
  }

  #watchPixelRatio() {
    const changed = () => {
      this.#invalidate();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  }

  #invalidate() {
    this.#painted = "";
    this.refresh();
  }

  #scene() {
    return this.#core.scene(this.#hovered, this.#reducedMotion.matches);
  }

  /** @param {number} square */
  hover(square) {
    if (square === this.#hovered) return;
    this.#hovered = square;
    this.refresh();
  }

  refresh() {
    if (this.#scene() === this.#painted) return;
    this.#schedule();
  }

  #schedule() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      this.#paint();
    });
  }

  #paint() {
    const canvas = this.#canvas;
    const pixels = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
    const context = canvas.getContext("2d");
    if (!context || pixels === 0) return;
    if (canvas.width !== pixels) canvas.width = canvas.height = pixels;

    this.#painted = this.#scene();
    /** @type {import("./types.js").Scene} */
    const { side, moving, shapes } = JSON.parse(this.#painted);
    this.#side = side;
    context.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
    context.clearRect(0, 0, side, side);
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
    const style = getComputedStyle(canvas);
    for (const shape of shapes) paintShape(context, shape, style);
    if (moving) this.#schedule();
  }
}
