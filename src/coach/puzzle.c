#include "coach/puzzle.h"

#include "base/numbers.h"
#include "coach/defence.h"
#include "coach/short_wins.h"
#include "search/resistance.h"

enum {
    MEASURING_WORK = 300 * MS_OF_WORK,
    JUDGING_WORK = 200 * MS_OF_WORK,
    REFUTING_WORK = 30 * MS_OF_WORK,
    // Shared among the moves of a game, in the search for missed wins.
    GAME_WORK = 400 * MS_OF_WORK,
    LEAST_SHARES = 10,
};

// A person can be expected to see a win of so many moves. On a large board most of them are forced.
enum { VISIBLE_WIN = 3, VISIBLE_WIN_IF_LARGE = 4 };

static bool measure(Engine *engine, const Record *record, int count, int longest, int work,
                    Puzzle *puzzle) {
    Board board;
    record_board(record, count, &board);
    if (board.rules.misere || board.over)
        return false;
    begin_afresh(engine, work);
    *puzzle = (Puzzle){.record = *record, .wins_in = quickest_win(engine, &board, longest)};
    puzzle->record.count = count;
    return puzzle->wins_in > 0 &&
           play_out(engine, &board, board.turn, puzzle->wins_in, &puzzle->solution);
}

bool puzzle_at(Engine *engine, const Record *record, Puzzle *puzzle) {
    Engine own = borrow_engine(engine);
    return measure(&own, record, record->count, LONGEST_WIN, MEASURING_WORK, puzzle) ||
           (!record->rules.misere && defence_at(&own, record, puzzle));
}

// Whether the move surely fails to win in so many, and no slower win is found either.
static bool lets_win_go(Engine *engine, const Board *board, int square, int moves, int work) {
    begin_afresh(engine, work);
    return wins_by(engine, board, square, moves) == DISPROVED &&
           prove_after(engine, board, square, (Claim){board->turn, ANY_LENGTH}) != PROVED;
}

bool puzzle_from_missed_win(Engine *engine, const Record *record, int before,
                            const bool played_here[2], Puzzle *puzzle) {
    Engine own = borrow_engine(engine);
    int work = GAME_WORK / greater(record->count, LEAST_SHARES);
    for (int index = lesser(before, record->count) - 1; index >= 0; index--) {
        Board board;
        record_board(record, index, &board);
        int longest = is_large(&board) ? VISIBLE_WIN_IF_LARGE : VISIBLE_WIN;
        if (played_here[board.turn] && measure(&own, record, index, longest, work, puzzle) &&
            lets_win_go(&own, &board, record->moves[index], puzzle->wins_in, work))
            return true;
    }
    return false;
}

// The defender is to move, and need not lose within `moves`.
static void refute(Engine *engine, const Board *board, int moves, PuzzleReply *reply) {
    begin_afresh(engine, REFUTING_WORK);
    Solution solution = solve(engine, board);
    reply->merit = solution.winner == NO_MARK       ? LETS_WIN_GO
                   : solution.winner == board->turn ? THROWS_GAME
                                                    : WINS_TOO_SLOWLY;
    reply->line = (Continuation){.winner = NO_MARK};
    if (board->over)
        return;
    if (!solution.known || reply->merit == WINS_TOO_SLOWLY) {
        Ranking ranking;
        rank_defences(board, &ranking);
        begin_afresh(engine, REFUTING_WORK);
        solution.move = first_defence(engine, board, &ranking, moves);
    }
    reply->line.moves[reply->line.count++] =
        (uint8_t)(solution.move == NO_SQUARE ? most_promising(board) : solution.move);
}

void puzzle_judge(Engine *engine, const Board *board, int square, int moves_left,
                  PuzzleReply *reply) {
    Engine own = borrow_engine(engine);
    Board after = board_after(board, square);
    begin_afresh(&own, JUDGING_WORK);
    if (wins_by(&own, board, square, moves_left) == PROVED) {
        reply->merit = WINS_IN_TIME;
        own.work_limit = own.work + MEASURING_WORK;
        play_out(&own, &after, board->turn, moves_left - 1, &reply->line);
    } else {
        refute(&own, &after, moves_left - 1, reply);
    }
}
