// The JSON that src/view writes.

/**
 * @typedef {object} View
 * @property {string} tab
 * @property {string} title
 * @property {number} wakeInMs Negative if time alone changes nothing.
 * @property {number} ticket Names the job that is wanted, or is 0.
 * @property {string} fragment For a link to the game that is shown.
 * @property {number} placed Grows with each mark that is put down.
 * @property {number[]} notes Pitches to play when it does.
 * @property {BoardView} board
 * @property {Control[]} controls
 */

/** @typedef {[name: string, property: string, value: string | boolean | Row[]]} Control */
/** @typedef {[look: string, ...cells: string[]]} Row */

/**
 * @typedef {object} BoardView
 * @property {number} width
 * @property {number} height
 * @property {string} placing The mark that a click would place, if any.
 * @property {boolean} axes Whether the columns and rows show their names.
 * @property {{side: number, left: number, top: number, cell: number}} onCanvas
 * @property {string} grid An SVG path, in hundredths of a square.
 * @property {string[]} lines The completed ones, likewise.
 * @property {SquareView[]} squares
 */

/** @typedef {{mark: string, label: string, look: string, note: string}} SquareView */

/** @typedef {{side: number, moving: boolean, shapes: Shape[]}} Scene */

/**
 * @typedef {{colour: string, opacity: number, thickness: number, x: number, y: number} & (
 *   {kind: "rect" | "line" | "cross", width: number, height: number} |
 *   {kind: "ring", radius: number, drawn: number} |
 *   {kind: "text", text: string, width: number, height: number})} Shape
 */

/** @typedef {(action: string, text?: string, first?: number, second?: number) => void} Dispatch */

export {};
