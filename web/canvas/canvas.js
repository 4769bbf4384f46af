// Paints Hot seat's draw list: whole, at most once a frame, and only when it has changed.
import { hoverListeners } from "../board/board.js";
import { find } from "../shell/dom.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function roundedSquare(x, y, side) {
  const path = new Path2D();
  const radius = side / 6;
  path.moveTo(x + radius, y);
  path.arcTo(x + side, y, x + side, y + side, radius);
  path.arcTo(x + side, y + side, x, y + side, radius);
  path.arcTo(x, y + side, x, y, radius);
  path.arcTo(x, y, x + side, y, radius);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("../core/types.js").Shape} shape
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
  } else if (shape.kind === "patch" || shape.kind === "frame") {
    const path = roundedSquare(x, y, shape.width);
    context.lineWidth = shape.thickness;
    if (shape.kind === "patch") context.fill(path);
    else context.stroke(path);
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
    if (shape.kind === "edged-line") {
      context.save();
      context.strokeStyle = style.getPropertyValue(`--${shape.colour}-edge`);
      context.lineWidth = shape.thickness * 1.6;
      context.stroke();
      context.restore();
    }
    context.lineWidth = shape.thickness;
    context.stroke();
  }
}

class Painter {
  #canvas;
  #core;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #hovered = -1;
  #painted = "";
  #scheduled = false;

  /**
   * @param {HTMLCanvasElement} element
   * @param {import("../core/bridge.js").Core} core
   */
  constructor(element, core) {
    this.#canvas = element;
    this.#core = core;
    const invalidate = () => this.#invalidate();
    new ResizeObserver(invalidate).observe(element);
    element.addEventListener("contextrestored", invalidate);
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
    const element = this.#canvas;
    const pixels = Math.round(element.getBoundingClientRect().width * devicePixelRatio);
    const context = element.getContext("2d");
    if (!context || pixels === 0) return;
    if (element.width !== pixels) element.width = element.height = pixels;

    this.#painted = this.#scene();
    /** @type {import("../core/types.js").Scene} */
    const { moving, shapes } = JSON.parse(this.#painted);
    const side = this.#core.constants.canvasSide;
    context.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
    context.clearRect(0, 0, side, side);
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
    const style = getComputedStyle(element);
    for (const shape of shapes) paintShape(context, shape, style);
    if (moving) this.#schedule();
  }
}

/** @type {import("../core/types.js").Feature} */
export function canvas({ core }) {
  /** @type {Painter | undefined} */
  let painter;
  let shown = false;
  hoverListeners.push((square) => shown && painter?.hover(square));

  return ({ tab }) => {
    shown = tab.onCanvas;
    document.body.toggleAttribute("data-on-canvas", shown);
    if (shown) (painter ??= new Painter(find("canvas"), core)).refresh();
  };
}
