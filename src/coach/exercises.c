#include "coach/exercises.h"

#include "base/numbers.h"
#include "coach/defence.h"
#include "coach/short_wins.h"
#include "rules/variant.h"

enum { GLANCE_WORK = MS_OF_WORK, LEAST_CHOICES = 3 };

// A step that has found nothing in so many tries also takes fuller boards and any length of win.
enum { PATIENT_TRIES = 3000 };

static int between(int easiest, int hardest, int step) {
    return easiest + ((hardest - easiest) * step + (LESSON_STEPS - 1) / 2) / (LESSON_STEPS - 1);
}

// On a large board marks must lie close together, to make shapes. Those of the side that is only
// in the way lie a little wider.
static int scattered_move(const Board *board, Random *random, bool makes_shapes, int moves) {
    const Rules *rules = &board->rules;
    if (!is_large(board) || !variant_of(rules)->lines_lie_anywhere) {
        int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
        return legal[random_below(random, count)];
    }
    int side = (moves < 16 ? 5 : 6) + (makes_shapes ? 0 : 2), square;
    do
        square = ((rules->height - side) / 2 + random_below(random, side)) * rules->width +
                 (rules->width - side) / 2;
    while (!board_can_place(board, square += random_below(random, side)));
    return square;
}

// X is to move at the end. False if the game could not be kept from ending.
static bool scatter(Random *random, const Exercise *exercise, int moves, Record *record,
                    Board *board) {
    enum { TRIES_A_MOVE = 4 };
    record->first = moves % 2 ? MARK_O : MARK_X;
    record->count = 0;
    record_board(record, 0, board);
    for (int tries = 0; record->count < moves && tries < TRIES_A_MOVE; tries++) {
        bool makes_shapes = (board->turn == MARK_O) == exercise->defends;
        Board next = board_after(board, scattered_move(board, random, makes_shapes, moves));
        if (next.over)
            continue;
        *board = next;
        record_add(record, next.last);
        tries = -1;
    }
    return record->count == moves;
}

static bool uses(const Idea *idea, const Board *board, int square) {
    return idea->is_used(board, square, &(Reason){0});
}

// The quickest win takes so many moves, and each first move that does it uses the idea.
static bool is_attack(Engine *engine, const Idea *idea, const Board *board, int shortest,
                      int longest, Puzzle *puzzle) {
    int move, legal[MAX_SQUARES], count = board_legal_moves(board, legal), failing = 0;
    begin_afresh(engine, GLANCE_WORK);
    if (wins_within(engine, board, MARK_X, shortest - 1, &move) != DISPROVED ||
        wins_within(engine, board, MARK_X, longest, &move) != PROVED)
        return false;
    begin_afresh(engine, REPLY_WORK);
    puzzle->wins_in = quickest_win(engine, board, longest);
    if (wins_within(engine, board, MARK_X, puzzle->wins_in, &move) != PROVED ||
        idea_of_move(board, move, &(Reason){0}) != idea)
        return false;
    for (int i = 0; i < count; i++) {
        Proof proof = wins_by(engine, board, legal[i], puzzle->wins_in);
        if (proof == UNDECIDED || (proof == PROVED && !uses(idea, board, legal[i])))
            return false;
        failing += proof == DISPROVED;
    }
    begin_afresh(engine, REPLY_WORK);
    return 2 * failing > count &&
           play_out(engine, board, MARK_X, puzzle->wins_in, &puzzle->solution);
}

// Just those moves hold that use the idea. The others lose within `longest`, and are no fewer.
static bool is_defence(Engine *engine, const Idea *idea, const Board *board, int longest,
                       Puzzle *puzzle) {
    int move, legal[MAX_SQUARES], count = board_legal_moves(board, legal), losing = 0;

    for (int i = 0; i < count; i++) {
        Board after = board_after(board, legal[i]);
        begin_afresh(engine, GLANCE_WORK);
        bool loses = wins_within(engine, &after, MARK_O, longest, &move) == PROVED;
        if (loses == uses(idea, board, legal[i]))
            return false;
        losing += loses;
    }
    begin_afresh(engine, REPLY_WORK);
    if (losing == count || 2 * losing < count - 1 || quickest_win(engine, board, LONGEST_WIN) > 0)
        return false;
    for (int i = 0; i < count; i++)
        if (uses(idea, board, legal[i]) && loses_in(engine, board, legal[i]) != MOVE_HOLDS)
            return false;
    Record record = puzzle->record;
    return defence_at(engine, &record, puzzle) &&
           idea_of_move(board, puzzle->solution.moves[0], &(Reason){0}) == idea;
}

void make_exercise(Engine *engine, const Idea *idea, const Rules *rules, int step, uint64_t seed,
                   Puzzle *puzzle) {
    const Exercise *exercise = &idea->exercise;
    Engine own = borrow_engine(engine);
    Random random = {scramble(scramble(seed) + (uint64_t)step)};
    for (int tries = 0;; tries++) {
        int moves = between(exercise->fewest_moves, exercise->most_moves, step),
            shortest = between(exercise->shortest, exercise->longest, step), longest = shortest;
        if (tries > PATIENT_TRIES) {
            moves += random_below(&random, exercise->most_moves - moves + 1);
            shortest = exercise->shortest;
            longest = exercise->longest;
        }
        Board board;
        int legal[MAX_SQUARES];
        *puzzle = (Puzzle){.record.rules = *rules};
        if (scatter(&random, exercise, moves, &puzzle->record, &board) &&
            board_legal_moves(&board, legal) >= LEAST_CHOICES &&
            (exercise->defends ? is_defence(&own, idea, &board, longest, puzzle)
                               : is_attack(&own, idea, &board, shortest, longest, puzzle)))
            return;
    }
}
