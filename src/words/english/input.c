// Why typed or pasted input is refused, and what was assumed in reading it.
#include "words/catalogue.h"

const Wording INPUT_WORDS[] = {
    // Translators: a cause of refusal, as are the rest of this group. Each follows a colon, and has
    // no full stop.
    WORDS("rules.size",
          "the board is {width}x{height}, but each side must be from {least} to {most}"),
    WORDS("rules.line-too-short", "a line of {line} is too short: the least is {least}"),
    WORDS("rules.line-too-long",
          "a line of {line} does not fit a {width}x{height} board: the most is {most}"),
    // Translators: this and the next are the {variant} of the causes that have one.
    WORDS("rules.vanishing", "vanishing"),
    WORDS("rules.ultimate", "ultimate"),
    WORDS("rules.variant-size",
          "the {variant} game is played only on a {side}x{side} board, with a line of {line}"),
    WORDS("rules.variant-misere", "the {variant} game has no misère form"),

    // Translators: the three examples stay as they are.
    WORDS("input.unknown", "it holds no game record, position or moves, which look like "
                           "ttt1-3x3-3-x-b2, xo./.x./... and b2 a1"),
    WORDS("input.too-long", "it is longer than {most} bytes"),
    WORDS("input.utf16", "the text is UTF-16: save it as UTF-8"),
    WORDS("input.several-games", "it holds several games: give one"),

    WORDS("link.damaged", "the link was cut short or altered: ask for it again"),
    WORDS("link.no-game", "the link holds no game record: it may have been cut short"),

    WORDS("record.missing", "it holds no game record, which looks like ttt1-3x3-3-x-b2"),
    WORDS("record.newer", "it is from a newer version of the game"),
    WORDS("record.no-version", "it has no valid version"),
    WORDS("record.no-size", "the board's size, such as 3x3, is missing or more than {most}x{most}"),
    WORDS("record.no-line", "the line length is missing or more than {most}"),
    WORDS("record.no-first", "it does not say whether x or o moved first"),
    WORDS("record.bad-start", "the starting position does not have the board's {squares} squares"),
    WORDS("record.unclear-end",
          "the words after the record could be more moves: give the record alone"),

    // Translators: {move} is the move's number.
    WORDS("move.off-board", "move {move}, {square}, is off the board"),
    WORDS("move.after-end", "move {move}, {square}, comes after the end of the game"),
    WORDS("move.after-limit",
          "move {move}, {square}, comes after the end of the game, a tie at {most} moves"),
    WORDS("move.wrong-board",
          "move {move}, {square}, is outside the small board in play, {from} to {to}"),
    WORDS("move.closed-board", "move {move}, {square}, is in a small board that is already won"),
    WORDS("move.taken", "move {move}, {square}, is on a taken square"),
    WORDS("move.not-a-square",
          "move {move} is not a square such as b2: it begins with '{character}'"),
    WORDS("move.unreadable", "move {move} is not a square such as b2: it begins with a control "
                             "character or a byte that is not UTF-8"),
    WORDS("move.row-too-large", "move {move} is off the board: no board has more than {most} rows"),
    WORDS("psq.bad-move", "move {move} is not a column and a row such as 8,8"),
    WORDS("moves.late-start", "the moves begin at number {move}: give the game from its start"),
    WORDS("moves.bad-number",
          "move number {move} follows number {previous}: give all the moves, in order"),
    // Translators: the result is a score such as 1-0.
    WORDS("moves.after-result", "there is text after the result: give the game alone"),
    WORDS("moves.position-tag", "the game starts from a position in a FEN tag, which is not read"),
    // Translators: GM[4] stays as it is.
    WORDS("sgf.other-game", "the SGF file is not of gomoku, which is GM[4]"),
    WORDS("sgf.cut", "the SGF file is cut short"),
    WORDS("sgf.bad-move", "move {move} is a pass, or is not two letters such as hh"),
    WORDS("sgf.out-of-turn", "move {move} is by the same player as the move before"),
    WORDS("sgf.bad-set-up",
          "stones can be set up only before the first move, each on one square of the board"),

    WORDS("position.over", "the game is over, so there is no move"),
    WORDS("position.variant", "a position does not hold the whole state of the {variant} game: "
                              "give its record or its moves"),
    WORDS("position.empty", "the position is empty"),
    WORDS("position.too-large", "there are more squares than a {most}x{most} board has"),
    PLURAL("position.uneven", "row {row} has {count} square, but row 1 has {width}",
           "row {row} has {count} squares, but row 1 has {width}"),
    WORDS("position.not-nine",
          "a position without rows must have 9 squares, not {count}: join rows with /"),
    WORDS("position.empty-field", "a field between commas is empty: write b for a blank square"),
    WORDS("position.character", "'{character}' is not a square: use x, o, or . for an empty one"),
    WORDS("position.not-nine-fields",
          "a spreadsheet's row must have 9 fields before any labels, not {count}"),
    WORDS("position.bad-header", "the header must name each square of the board once"),
    WORDS("position.unlike-header",
          "the row does not match the header's columns, of which there are {fields}"),
    WORDS("position.undivided",
          "some rows have no line between them: give one grid, with a line between all its rows"),
    WORDS("position.crowded-cell", "a cell holds more than one square"),
    WORDS("position.several", "it holds several positions: give one row"),
    WORDS("position.unclear-frame",
          "the outer bars could be a frame or empty columns: write . for an empty square"),
    WORDS("position.unclear-spaces",
          "the spaces could be gaps or empty squares: write . for an empty square"),
    WORDS("position.control",
          "a control character is not a square: use x, o, or . for an empty one"),
    WORDS("position.not-utf8",
          "a byte that is not UTF-8 is not a square: use x, o, or . for an empty one"),

    // Translators: no game can lead to this position.
    WORDS("unreachable.counts", "unreachable: X has {x} marks and O has {o}, but they take turns"),
    // Translators: {next} and {last} are marks.
    WORDS("unreachable.turn", "unreachable: {next} is to move, but has more marks"),
    WORDS("unreachable.both-lines", "unreachable: both X and O have a line"),
    WORDS("unreachable.after-line", "unreachable: {last} moved after {next} completed a line"),
    WORDS("unreachable.after-line-unless",
          "unreachable: {last} moved after {next} completed a line, unless {last} moved first"),
    WORDS("unreachable.lines-apart", "unreachable: {last} has lines that no single move completes"),

    // Translators: this and the next two are whole sentences, about pasted text that did open.
    WORDS("assumed.variant", "The rules were assumed: the {variant} game."),
    WORDS("assumed.line", "The rules were assumed: {line} in a row on a {width}x{height} board."),
    WORDS("assumed.columns", "The header names no squares such as a1, so the first 9 columns were "
                             "taken in reading order."),
    END_OF_WORDS,
};
