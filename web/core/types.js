// The JSON that src/view writes, and what the page's features are made of.

/** @typedef {"x" | "o"} Mark */

/**
 * @typedef {object} View
 * @property {{name: string, title: string}[]} tabs
 * @property {TabView} tab The one that is shown.
 * @property {string} activity The one on top of the tab's stack.
 * @property {string} phase Of that activity, for its own styles.
 * @property {boolean} isAside The tab's own activity waits under another.
 * @property {Record<string, boolean>} tools The buttons by the board that the activity asks for.
 * @property {Record<string, true | undefined>} can The actions that apply.
 * @property {number} wakeInMs Negative if time alone changes nothing.
 * @property {number} ticket Names the job that is wanted, or is 0.
 * @property {StatusView} status
 * @property {{number: number, words: string, sound: string, isMove: boolean, isNewBoard: boolean}} news The number grows with each piece.
 * @property {{words: string, gamePutAway: boolean}} notice
 * @property {string} unsaved The warning, for as long as something cannot be saved.
 * @property {{words: string, picture: Picture, point?: Point} | null} rulesLesson Teaches a new game's rules, or an idea.
 * @property {Choice} [ideaLink]
 * @property {string} printedRules
 * @property {PlayerView[]} players
 * @property {string} ties
 * @property {PuzzleView} [puzzle]
 * @property {BoardView} board
 * @property {{owner: Mark | null, lines: Picture["lines"], numbers: NumberView[]}} overlay
 * @property {string} link The fragment of a link to the game that is shown, or empty.
 * @property {string} aboutLink The words that are sent with it.
 * @property {{mark: Mark, square: string}[]} moves
 * @property {{step: number, summary: string, judgedPercent?: number, moves: {words: string, mistake: boolean, judged: boolean, leader: Mark | null}[]}} [review]
 * @property {{strength: number, most: number, beaten: string}} [rival]
 * @property {RoomView[]} rooms
 * @property {string} turnElsewhere
 * @property {string} [code] Of the room, while it waits for a guest.
 * @property {OptionsView} [options] In a tab that holds games.
 * @property {string} language The one that is chosen, or empty.
 * @property {boolean} sounds
 * @property {string} dialog Empty if none is open. The rest come only with their dialog.
 * @property {{name: string, title: string, about: string, chosen: boolean, picture: Picture}[]} [presets]
 * @property {string} [aboutFromHere]
 * @property {string} [aboutGames]
 * @property {string} [moreInScore]
 * @property {{name: string, title: string, lessons: LessonView[]}[]} [courses]
 * @property {GameView[]} [games]
 * @property {{title: string, wins: number, losses: number, ties: number}[]} [score]
 */

/**
 * @typedef {object} TabView
 * @property {string} name
 * @property {string} start The words for starting a game.
 * @property {boolean} onCanvas
 * @property {boolean} asksNames
 * @property {boolean} offersComputer
 * @property {boolean} clearsResult
 */

/**
 * @typedef {object} StatusView
 * @property {string} headline
 * @property {Mark | null} mark That the headline is about.
 * @property {boolean} isResult
 * @property {number} cheers How much there is to celebrate, from 0 to 3.
 * @property {string} cheer The words that stand with the result.
 * @property {boolean} isIdle Nothing is being played.
 * @property {string} lesson
 * @property {string} prompt
 * @property {string} offer To see why the game was lost.
 * @property {string} clock
 */

/**
 * @typedef {object} PlayerView
 * @property {Mark | null} mark Null until the marks are dealt.
 * @property {string} [mood] Of the computer.
 * @property {string} title
 * @property {boolean} choosesLevel
 * @property {boolean} featured It is their turn, or their win.
 * @property {number} wins
 * @property {string} winsInWords
 */

/**
 * @typedef {object} PuzzleView
 * @property {string} source Empty for a puzzle of the player's grade.
 * @property {string} [date] Of a daily puzzle, as YYYY-MM-DD.
 * @property {number} grade The one that is chosen, or 0.
 * @property {Choice[]} grades
 * @property {string} solved
 * @property {string} days
 */

/**
 * @typedef {object} Picture
 * @property {number} width
 * @property {number} height
 * @property {string} marks An x, o or full stop for each square, in reading order.
 * @property {Mark | null} winner
 * @property {{from: number, to: number}[]} lines The completed ones.
 * @property {Mark | null} lineMark Whose they are.
 * @property {number[]} faded Squares whose marks matter less.
 * @property {{square: number, left: number}[]} lives The marks that will go, and with which of their side's moves.
 * @property {{centre: number, owner: Mark | null, closed: boolean, inPlayFor: Mark | null}[]} smallBoards
 */

/**
 * @typedef {Picture & {
 *   turn: Mark,
 *   last: number | null,
 *   aimed: number | null,
 *   suggested: number | null,
 *   coordinates: boolean,
 *   onCanvas: {left: number, top: number, cell: number},
 *   squares: SquareView[],
 * }} BoardView
 */

/**
 * @typedef {object} SquareView
 * @property {string} label
 * @property {boolean} [playable]
 * @property {number} [leadsTo] One bit for each small board in which the answer could come.
 * @property {{outlook: "wins" | "draws" | "loses", proven: boolean, moves: number, words: string}} [value]
 */

/** @typedef {{square: number, number: number, mark: Mark, coming: boolean, mistake: boolean}} NumberView */

/** @typedef {{tab: string, room: string, attempt: number, message?: string}} RoomView */

/** @typedef {{square: number, owner: Mark | null, lines: Picture["lines"]}} Point */

/**
 * @typedef {object} LessonView
 * @property {string} name
 * @property {string} title
 * @property {string} progress
 * @property {boolean} passed
 * @property {boolean} hasPuzzles
 * @property {Picture} picture
 * @property {Point} point
 */

/** @typedef {{value: string, title: string}} Choice */

/**
 * @typedef {object} OptionsView
 * @property {"player" | "computer" | "friend" | "live"} opponent
 * @property {boolean} areOffered Whether the opponent, the names and the board can be chosen now.
 * @property {string} ownName
 * @property {string} level
 * @property {Choice[]} levels
 * @property {string} starter
 * @property {Choice[]} starters
 * @property {{title: string, width: number, height: number, line: number, longestLine: number, misere: boolean}} rules
 * @property {string[]} names
 * @property {boolean} showsValues
 * @property {boolean} keepsResult
 */

/**
 * @typedef {object} GameView
 * @property {string} id
 * @property {string} title
 * @property {string} next What opening it leads to.
 * @property {boolean} finished
 * @property {string[]} details
 * @property {number | null} date
 * @property {Picture} picture
 */

/** @typedef {{moving: boolean, shapes: Shape[]}} Scene */

/**
 * @typedef {{colour: string, opacity: number, thickness: number, x: number, y: number} & (
 *   {kind: "rect" | "patch" | "frame" | "line" | "edged-line" | "cross",
 *     width: number, height: number} |
 *   {kind: "ring", radius: number, drawn: number} |
 *   {kind: "text", text: string, width: number, height: number})} Shape
 */

/**
 * @typedef {Record<
 *   "nameCharacters" | "nameBytes" | "leastSide" | "mostSide" | "leastLine" | "saveVersion" |
 *   "canvasSide" | "crossArm" | "ringRadius" | "markThickness" | "lineOvershoot" | "largeMarkPercent", number>} Constants
 */

/** @typedef {(action: string, argument?: string | number | boolean) => void} Dispatch */

/** @typedef {{core: import("./bridge.js").Core, dispatch: Dispatch}} Page */

/**
 * A feature sets up its listeners, and returns the function that shows its part of each view.
 * @typedef {(page: Page) => (view: View) => void} Feature
 */

export {};
