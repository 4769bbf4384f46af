#include "coach/defence.h"

#include "coach/short_wins.h"
#include "rules/variant.h"

enum { MOVE_WORK = 5 * MS_OF_WORK };

int loses_in(Engine *engine, const Board *board, int square) {
    Board after = board_after(board, square);
    if (after.over)
        return MOVE_HOLDS;
    begin_afresh(engine, MOVE_WORK);
    int move;
    for (int moves = 1; moves <= DEFENCE_HORIZON; moves++) {
        Proof proof = wins_within(engine, &after, after.turn, moves, &move);
        if (proof != DISPROVED)
            return proof == PROVED ? moves : MOVE_UNCLEAR;
    }
    if (is_large(board) && variant_of(&board->rules)->lines_lie_anywhere)
        return MOVE_HOLDS;
    Proof proof = prove(engine, &after, (Claim){after.turn, ANY_LENGTH}, &move);
    return proof == DISPROVED ? MOVE_HOLDS : proof == PROVED ? DEFENCE_HORIZON + 1 : MOVE_UNCLEAR;
}

bool defence_at(Engine *engine, const Record *record, Puzzle *puzzle) {
    Board board;
    record_board(record, record->count, &board);
    Ranking ranking;
    rank_squares(&board, NULL, 0, &ranking);
    *puzzle = (Puzzle){*record, .wins_in = 1, .solution = {.winner = NO_MARK, .proven = true},
                       .defends = true};

    for (int i = 0; i < ranking.count; i++) {
        int moves = loses_in(engine, &board, ranking.squares[i]);
        if (moves == MOVE_UNCLEAR)
            return false;
        if (moves == MOVE_HOLDS)
            puzzle->answers[puzzle->answer_count++] = (uint8_t)ranking.squares[i];
    }
    puzzle->solution.moves[puzzle->solution.count++] = puzzle->answers[0];
    return puzzle->answer_count > 0 && puzzle->answer_count < ranking.count;
}

void defence_judge(Engine *engine, const Board *board, int square, PuzzleReply *reply) {
    Engine own = borrow_engine(engine);
    int moves = loses_in(&own, board, square), answer;
    *reply = (PuzzleReply){moves > 0 ? THROWS_GAME : WINS_IN_TIME, {.winner = NO_MARK}};
    if (moves <= 0)
        return;
    Board after = board_after(board, square);
    begin_afresh(&own, REPLY_WORK);
    if (moves <= DEFENCE_HORIZON)
        wins_within(&own, &after, after.turn, moves, &answer);
    else
        prove(&own, &after, (Claim){after.turn, ANY_LENGTH}, &answer);
    reply->line.moves[reply->line.count++] =
        (uint8_t)(answer == NO_SQUARE ? most_promising(&after) : answer);
}
