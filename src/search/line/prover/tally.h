// A board on which marks are placed and taken back, with its lines sorted by how many marks each
// side still needs in them.
#ifndef TTT_SEARCH_LINE_PROVER_TALLY_H
#define TTT_SEARCH_LINE_PROVER_TALLY_H

#include "rules/lines.h"
#include "search/line/mark_key.h"

#define SET_WORDS 4
#include "search/line/prover/set.template.h"

enum {
    MAX_LINES = MAX_SQUARES * DIRECTIONS,
    MAX_LINES_THROUGH = DIRECTIONS * (MAX_SIDE + 1) / 2,
    LINE_WORDS = (MAX_LINES + 63) / 64,
    // Lines that need more marks than this are not sorted.
    MOST_NEEDED = 4,
    // Added to a line's need for each of the opponent's marks in it.
    BLOCKED = MAX_SIDE + 1,
};

typedef struct {
    Set open;
    uint64_t key;
    int words; // of each set in `needing` that are in use
    Set squares[MAX_LINES];
    uint8_t needs[2][MAX_LINES];                      // by Mark
    uint64_t needing[2][MOST_NEEDED + 1][LINE_WORDS]; // by Mark and need: sets of lines
    uint16_t through[MAX_SQUARES][MAX_LINES_THROUGH];
    uint8_t through_count[MAX_SQUARES];
} Tally;

static inline void change_need(Tally *tally, Mark mark, int line, int change) {
    int before = tally->needs[mark][line], after = before + change;
    tally->needs[mark][line] = (uint8_t)after;
    if (before <= MOST_NEEDED)
        tally->needing[mark][before][line >> 6] ^= bit_of(line);
    if (after <= MOST_NEEDED)
        tally->needing[mark][after][line >> 6] ^= bit_of(line);
}

// Places the mark on an open square, or takes it back from there.
static void tally_toggle(Tally *tally, int square, Mark mark) {
    int sign = set_has(tally->open, square) ? 1 : -1;
    tally->open.words[word_of(square)] ^= bit_of(square);
    tally->key ^= mark_key(square, mark);
    for (int i = 0; i < tally->through_count[square]; i++) {
        change_need(tally, mark, tally->through[square][i], -sign);
        change_need(tally, other_mark(mark), tally->through[square][i], sign * BLOCKED);
    }
}

// Gives `mark` two open squares, except in the lines that hold both, or takes them back. That is at
// least what `mark` can get if the opponent always answers one of the squares with the other.
static inline void tally_toggle_pair(Tally *tally, int first, int second, Mark mark) {
    int change = set_has(tally->open, first) ? BLOCKED : -BLOCKED;
    for (int i = 0; i < tally->through_count[first]; i++)
        if (set_has(tally->squares[tally->through[first][i]], second))
            change_need(tally, mark, tally->through[first][i], change);
    tally_toggle(tally, first, mark);
    tally_toggle(tally, second, mark);
    tally->key ^= scramble(mark_key(first, mark) + mark_key(second, mark));
}

static void tally_init(Tally *tally, const Board *board) {
    const Rules *rules = &board->rules;
    __builtin_memset(tally, 0, sizeof *tally);
    tally->key = scramble((uint64_t)(rules->width << 16 | rules->height << 8 | rules->line));
    int count = 0;
    for (Line line = {0}; line_next(board, &line); count++) {
        for (int i = 0, square = line.first; i < rules->line; i++, square += line.stride) {
            set_add(&tally->squares[count], square);
            tally->through[square][tally->through_count[square]++] = (uint16_t)count;
        }
        for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
            tally->needs[mark][count] = BLOCKED;
            change_need(tally, mark, count, rules->line - BLOCKED);
        }
    }
    tally->words = (count + 63) / 64;
    for (int square = 0; square < rules_squares(rules); square++) {
        set_add(&tally->open, square);
        if (board->marks[square] != NO_MARK)
            tally_toggle(tally, square, board->marks[square]);
    }
}

// Goes through the lines in which a side needs so many marks.
typedef struct {
    const Tally *tally;
    const uint64_t *lines;
    int word;
    uint64_t rest;
    Set lacking; // the open squares of the current line
} LineWalk;

static inline LineWalk lines_needing(const Tally *tally, Mark mark, int need) {
    return (LineWalk){.tally = tally, .lines = tally->needing[mark][need], .word = -1};
}

static inline bool walk_on(LineWalk *walk) {
    while (!walk->rest) {
        if (++walk->word == walk->tally->words)
            return false;
        walk->rest = walk->lines[walk->word];
    }
    int line = walk->word * 64 + __builtin_ctzll(walk->rest);
    walk->rest &= walk->rest - 1;
    walk->lacking = set_and(walk->tally->squares[line], walk->tally->open);
    return true;
}

// The open squares of the lines in which `mark` needs at most so many marks.
static Set squares_within(const Tally *tally, Mark mark, int most) {
    Set squares = EMPTY_SET;
    for (int need = 1; need <= most; need++)
        for (LineWalk walk = lines_needing(tally, mark, need); walk_on(&walk);)
            squares = set_or(squares, walk.lacking);
    return squares;
}

#endif
