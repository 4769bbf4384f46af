// Turns a board and a claim into the prover's first node, and searches it.
#ifndef TTT_SEARCH_LINE_PROVER_ROOT_TEMPLATE_H
#define TTT_SEARCH_LINE_PROVER_ROOT_TEMPLATE_H

#include "search/line/prover/misere.template.h"
#include "search/line/prover/normal.template.h"

// Which squares of the board the members of a set stand for.
typedef struct {
    int count;
    int members[MAX_SQUARES]; // by square; NO_SQUARE for one that does not matter
    int squares[MAX_SQUARES]; // by member
} Numbering;

// Whether `mark` can still complete the line, in the moves that it has.
static bool is_live(const Board *board, const Line *line, Mark mark, int moves) {
    return line->marks[other_mark(mark)] == 0 && board->rules.line - line->marks[mark] <= moves;
}

// A board that fits keeps its own numbers, so that one search can use what another has stored. On
// a larger one only the squares of live lines matter; in misère, all open squares do.
static void number_squares(const Board *board, const int moves[2], Numbering *numbering) {
    bool fits = rules_squares(&board->rules) <= SET_SQUARES, live[MAX_SQUARES] = {0};
    for (Line line = {0}; !fits && line_next(board, &line);)
        if (is_live(board, &line, MARK_X, moves[MARK_X]) ||
            is_live(board, &line, MARK_O, moves[MARK_O]))
            for (int i = 0; i < board->rules.line; i++)
                live[line.first + i * line.stride] = true;
    numbering->count = 0;
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        bool matters =
            fits || (board->marks[square] == NO_MARK && (live[square] || board->rules.misere));
        numbering->members[square] = matters ? numbering->count : NO_SQUARE;
        if (matters)
            numbering->squares[numbering->count++] = square;
    }
}

static Set missing_from(const Board *board, const Numbering *numbering, const Line *line) {
    Set missing = EMPTY_SET;
    for (int i = 0, square = line->first; i < board->rules.line; i++, square += line->stride)
        if (board->marks[square] == NO_MARK)
            set_add(&missing, numbering->members[square]);
    return missing;
}

// Lists the lines of each row, column and diagonal together and in order, for the pairing.
static Lines list_lines(const Board *board, const Numbering *numbering, Mark mark, int moves,
                        Set *first) {
    Lines list = {first, 0};
    for (Line start = {0}; line_next(board, &start);) {
        if (!line_is_at_edge(board, &start))
            continue;
        Line line = start;
        do {
            if (is_live(board, &line, mark, moves))
                first[list.count++] = missing_from(board, numbering, &line);
        } while (line_slide(board, &line));
    }
    return list;
}

// Returns false, having done nothing, if more squares matter than a set holds.
static bool prove_if_it_fits(Engine *engine, const Board *board, Claim claim, int *move,
                             Proof *proof) {
    *move = NO_SQUARE;
    *proof = UNDECIDED;
    if (engine_charge(engine, 24 * rules_squares(&board->rules)))
        return true;

    Node root = {.symmetries = symmetries_of(board),
                 .turn = board->turn == claim.winner ? ATTACKER : DEFENDER};
    Side completer = board->rules.misere ? DEFENDER : ATTACKER;
    root.allowance =
        claim.plies >= board->open ? UNLIMITED : (claim.plies + (root.turn == completer)) / 2;
    int moves[2] = {UNLIMITED, UNLIMITED};
    if (rules_squares(&board->rules) > SET_SQUARES && !board->rules.misere) {
        moves[claim.winner] = root.allowance;
        moves[other_mark(claim.winner)] = root.allowance - (root.turn == ATTACKER);
    }
    Numbering numbering;
    number_squares(board, moves, &numbering);
    if (numbering.count > SET_SQUARES)
        return false;

    Set *scratch = engine->scratch;
    Prover prover = {.engine = engine,
                     .scratch_end = scratch + engine->scratch_bytes / sizeof(Set),
                     .root = &root,
                     .root_move = NO_SQUARE};
    for (int member = 0; member < numbering.count; member++) {
        int square = numbering.squares[member];
        if (board->marks[square] == NO_MARK)
            set_add(&root.open, member);
        for (int symmetry = 1; root.symmetries >> symmetry; symmetry++)
            if (root.symmetries >> symmetry & 1)
                prover.images[symmetry][member] =
                    (uint8_t)numbering.members[symmetry_apply(&board->rules, symmetry, square)];
    }
    for (Side side = ATTACKER; side <= DEFENDER; side++) {
        Mark mark = side == ATTACKER ? claim.winner : other_mark(claim.winner);
        root.of[side] = list_lines(board, &numbering, mark, moves[mark], scratch);
        for (int i = 0; i < root.of[side].count; i++)
            root.key += line_key(*scratch++, side);
    }

    transpositions_require(&engine->transpositions, SET_WORDS);
    Set zone;
    Side succeeded = root.allowance == 0   ? DEFENDER
                     : board->rules.misere ? search_misere(&prover, &root)
                                           : search(&prover, &root, &zone);
    if (prover.stopped)
        return true;
    *proof = succeeded == ATTACKER ? PROVED : DISPROVED;
    // Where a proof needs no particular move, any will do.
    int first_open = 0;
    while (board->marks[first_open] != NO_MARK)
        first_open++;
    if (succeeded == root.turn)
        *move = prover.root_move == NO_SQUARE ? first_open : numbering.squares[prover.root_move];
    return true;
}

#endif
