#include "coach/puzzle.h"

#include "base/numbers.h"
#include "coach/short_wins.h"
#include "search/ranking.h"
#include "search/solver.h"

// In milliseconds of work.
enum { MEASURING_MS = 300, JUDGING_MS = 200, REFUTING_MS = 20, GAME_MS = 400, POSITION_MS = 40 };

static bool measure(Engine *engine, const Record *record, int count, int work_ms, Puzzle *puzzle) {
    Board board;
    record_board(record, count, &board);
    if (board.rules.misere || board.over)
        return false;
    begin_afresh(engine, work_ms);
    *puzzle = (Puzzle){.record = *record, .wins_in = quickest_win(engine, &board, LONGEST_WIN)};
    puzzle->record.count = count;
    return puzzle->wins_in > 0 &&
           play_out(engine, &board, board.turn, puzzle->wins_in, &puzzle->solution);
}

bool puzzle_at(Engine *engine, const Record *record, Puzzle *puzzle) {
    Engine own = borrow_engine(engine);
    return measure(&own, record, record->count, MEASURING_MS, puzzle);
}

// Whether the mark is proved to win at all, in a little work.
static bool wins_in_the_end(Engine *engine, const Board *board, Mark mark, int work_ms, int *move) {
    begin_afresh(engine, work_ms);
    *move = NO_SQUARE;
    return board->over ? board->winner == mark
                       : prove(engine, board, (Claim){mark, ANY_LENGTH}, move) == PROVED;
}

bool puzzle_from_missed_win(Engine *engine, const Record *record, int before,
                            const bool played_here[2], Puzzle *puzzle) {
    Engine own = borrow_engine(engine);
    int work_ms = lesser(GAME_MS / greater(record->count, 1), POSITION_MS);
    for (int index = lesser(before, record->count) - 1; index >= 0; index--) {
        Mark mover = record_mover(record, index);
        if (!played_here[mover] || !measure(&own, record, index, work_ms, puzzle))
            continue;
        Board after;
        int reply;
        record_board(record, index + 1, &after);
        if (wins_within(&own, &after, mover, puzzle->wins_in - 1, &reply) == DISPROVED &&
            !wins_in_the_end(&own, &after, mover, work_ms, &reply))
            return true;
    }
    return false;
}

void puzzle_judge(Engine *engine, const Board *board, int square, int moves_left,
                  PuzzleReply *reply) {
    Engine own = borrow_engine(engine);
    Board after = *board;
    board_place(&after, square);
    *reply = (PuzzleReply){.merit = WINS_IN_TIME, .line.winner = NO_MARK};
    int refutation, other;
    begin_afresh(&own, JUDGING_MS);
    if (wins_within(&own, &after, board->turn, moves_left - 1, &refutation) == PROVED) {
        play_out(&own, &after, board->turn, moves_left - 1, &reply->line);
        return;
    }
    reply->merit = LETS_WIN_GO;
    if (after.over)
        return;
    if (wins_in_the_end(&own, &after, after.turn, REFUTING_MS, &other))
        reply->merit = THROWS_GAME;
    else if (wins_in_the_end(&own, &after, board->turn, REFUTING_MS, &other))
        reply->merit = WINS_TOO_SLOWLY;
    if (other != NO_SQUARE)
        refutation = other;
    reply->line.moves[reply->line.count++] =
        (uint8_t)(refutation == NO_SQUARE ? most_promising(&after) : refutation);
}
