#include "coach/puzzle_quality.h"

#include "coach/short_wins.h"
#include "rules/lines.h"
#include "rules/variant.h"

enum { LEAST_CHOICES = 3, FIRST_SUBTLE_GRADE = 3 };

// While this many moves are left, judging a wrong move on a large board can take too long. So a
// puzzle is kept only if every move there can be decided.
enum { MANY_MOVES = 6 };

static bool threatens(const Board *board, Mark mark) {
    return board_completing_move(board, mark) != NO_SQUARE;
}

// Whether the defender gains a move by a threat that blocks nothing. Where marks vanish or moves
// are restricted, such a move is part of the fight.
static bool is_padded(const Board *board, const Continuation *solution) {
    Board played = *board;
    for (int i = 0; i < solution->count && variant_of(&board->rules)->lines_lie_anywhere; i++) {
        bool is_free_reply = i % 2 == 1 && !threatens(&played, board->turn);
        board_place(&played, solution->moves[i]);
        if (is_free_reply && threatens(&played, other_mark(board->turn)))
            return true;
    }
    return false;
}

static int first_threat(const Board *board, const Ranking *ranking) {
    for (int i = 0; i < ranking->count; i++) {
        Board after = board_after(board, ranking->squares[i]);
        if (threatens(&after, board->turn))
            return ranking->squares[i];
    }
    return NO_SQUARE;
}

// Whether no square does more for the mover's own lines, each mark making one worth four times
// more.
static bool builds_most(const Board *board, int square) {
    int worths[MAX_SQUARES] = {0};
    for (Line line = {0}; line_next(board, &line);)
        for (int i = 0; i < board->rules.line && line.marks[other_mark(board->turn)] == 0; i++)
            worths[line.first + i * line.stride] += 1 << 2 * line.marks[board->turn];
    for (int other = 0; other < rules_squares(&board->rules); other++)
        if (board->marks[other] == NO_MARK && worths[other] > worths[square])
            return false;
    return true;
}

// Whether one of three greedy players would try the square first.
static bool is_obvious(const Board *board, const Ranking *ranking, int square) {
    return square == ranking->squares[0] || square == first_threat(board, ranking) ||
           (variant_of(&board->rules)->lines_lie_anywhere && builds_most(board, square));
}

// Whether every move but `square` is decided, and if `must_fail`, disproved.
static bool others_are_settled(Engine *engine, const Board *board, int square, int moves,
                               bool must_fail) {
    Ranking ranking;
    rank_squares(board, NULL, 0, &ranking);
    ranking_drop(&ranking, square);
    for (int i = 0; i < ranking.count; i++) {
        Proof proof = wins_by(engine, board, ranking.squares[i], moves);
        if (proof == UNDECIDED || (must_fail && proof == PROVED))
            return false;
    }
    return true;
}

bool is_worth_solving(Engine *engine, const Board *board, const Puzzle *puzzle) {
    const uint8_t *line = puzzle->solution.moves;
    Ranking ranking;
    rank_squares(board, NULL, 0, &ranking);
    if (ranking.count < LEAST_CHOICES || is_padded(board, &puzzle->solution) ||
        (puzzle->grade >= FIRST_SUBTLE_GRADE && is_obvious(board, &ranking, line[0])))
        return false;
    Board played = *board;
    int moves = puzzle->wins_in;
    do {
        begin_afresh(engine, REPLY_WORK);
        if (!others_are_settled(engine, &played, *line, moves, moves == puzzle->wins_in))
            return false;
        board_place(&played, *line++);
        board_place(&played, *line++);
    } while (--moves >= MANY_MOVES);
    return true;
}
