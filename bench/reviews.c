// Usage: reviews GAMES
// Reviews seeded games on 15 x 15 that Master wins, and puts the better move that each review
// offers the loser to a much deeper search. All work is counted, so every run prints the same.
#include <stdio.h>
#include <stdlib.h>

#include "app/jobs/job.h"
#include "notation/record_text.h"
#include "notation/squares.h"
#include "search/methods.h"
#include "search/solver.h"

enum {
    MASTER_WORK_MS = 100,
    PROOF_WORK_MS = 2 * HINT_WORK_MS,
    ESTIMATE_WORK_MS = 6 * HINT_WORK_MS
};

static Engine *fresh_engine(int work_ms) {
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    static Engine engine;
    engine_init(&engine, memory, sizeof memory);
    engine.budget = budget_of_work(work_ms, (Clock){0}, NO_TIME_LIMIT);
    return &engine;
}

// Returns the winner.
static Mark play_game(Mark master, Level opponent, Random random, Record *game) {
    *game = (Record){.rules = {15, 15, 5}};
    Board board;
    for (record_board(game, 0, &board); !board.over; record_board(game, game->count, &board)) {
        Level level = board.turn == master ? LEVEL_MASTER : opponent;
        record_add(game, level_move(fresh_engine(MASTER_WORK_MS), &board, level, &random));
    }
    return board.winner;
}

static void review(const Record *game, Verdicts *verdicts) {
    for (verdicts_begin(verdicts, game, 0); verdicts->unjudged > 0;) {
        Job job = job_for_verdicts(verdicts);
        Answer answer;
        job_run(&job, fresh_engine(0), (Clock){0}, &answer);
        verdicts_accept(verdicts, &answer.advice);
    }
}

static bool mover_is_found_to_win(const Board *board) {
    if (solve(fresh_engine(PROOF_WORK_MS), board).winner == board->turn)
        return true;
    Ranking choices;
    rank_squares(board, NULL, 0, &choices);
    return estimate_move(fresh_engine(ESTIMATE_WORK_MS), board, &choices).winner == board->turn;
}

// Prints the game up to the better move. Returns whether that loses too.
static bool test_better_move(const Verdicts *verdicts, int index) {
    Record line = verdicts->record;
    line.moves[index] = (uint8_t)verdicts->of[index].square;
    Board board;
    record_board(&line, index + 1, &board);
    bool loses = !board.over && mover_is_found_to_win(&board);
    char record[RECORD_BYTES];
    Text text = TEXT_OVER(record);
    record_write(&text, &line, index + 1);
    printf("move %d of %d, %s\t%s\t%s\n", index + 1, line.count,
           square_name(&line.rules, verdicts->record.moves[index]).text, record,
           loses ? "loses too" : "holds");
    return loses;
}

int main(int count, char **arguments) {
    if (count != 2)
        return 2;
    int games = (int)strtol(arguments[1], NULL, 10), losses = 0, offered = 0, refuted = 0;
    for (int seed = 0; losses < games; seed++) {
        Mark master = seed % 2 ? MARK_O : MARK_X;
        Level opponent = seed / 2 % 2 ? LEVEL_EASY : LEVEL_HARD;
        Record game;
        if (play_game(master, opponent, (Random){scramble((uint64_t)seed)}, &game) != master)
            continue;
        static Verdicts verdicts;
        review(&game, &verdicts);
        printf("%d\t%s\t", ++losses, level_name(opponent));
        int deciding = verdicts_deciding_move(&verdicts);
        if (deciding < 0) {
            puts("no move is blamed");
            continue;
        }
        offered++;
        refuted += test_better_move(&verdicts, deciding);
    }
    printf("%d games, %d better moves, of which %d lose too\n", losses, offered, refuted);
    return 0;
}
