// Lets the lookahead play itself on 15 x 15, and prints lessons for bench/fit.c. Each line is a
// position's record, the best square's index, and the chance that the side to move wins.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "notation/record_text.h"
#include "openings.h"
#include "search/line/appraisal.h"
#include "search/line/lookahead.h"
#include "search/methods.h"

// Some moves are careless, since most positions that a search judges follow such a move.
enum { CARELESS_PERCENT = 20, CARELESS_SHORTLIST = 10, LONGEST_GAME = 90 };

// A position's chance is mixed with this share of the next one's, which knows more.
static const double HINDSIGHT = 0.7;

typedef struct {
    int best;
    double chance;
} Verdict;

static void print_lessons(const Record *game, int first, Verdict verdicts[]) {
    for (int i = game->count - 1; i >= first; i--) {
        Verdict *verdict = &verdicts[i];
        if (i + 1 < game->count && game->moves[i] == verdict->best && verdict->chance > 0)
            verdict->chance += HINDSIGHT * (1 - verdicts[i + 1].chance - verdict->chance);
        char record[RECORD_BYTES];
        Text text = TEXT_OVER(record);
        record_write(&text, game, i);
        printf("%s %d %.4f\n", record, verdict->best, verdict->chance);
    }
}

static void play_game(Engine *engine, Random *random, int work_ms) {
    Record game = random_opening(&(Rules){15, 15, 5}, random);
    Verdict verdicts[LONGEST_GAME];
    Board board;
    int first = game.count;
    record_board(&game, first, &board);
    for (bool won = false; !won && !board.over && game.count < LONGEST_GAME;) {
        Ranking ranking;
        rank_squares(&board, random, 0, &ranking);
        engine->budget = budget_of_work(work_ms, (Clock){0}, NO_TIME_LIMIT);
        Estimate estimate = look_ahead(engine, &board, &ranking);
        int worth = estimate.worth;
        won = estimate.winner == board.turn && estimate.plies <= 7;
        verdicts[game.count] = (Verdict){
            estimate.move, estimate.winner == NO_MARK ? 1 / (1 + exp(-1.0 * worth / WORTH_UNIT))
                                                      : estimate.winner == board.turn};
        // The side that is ahead errs, which keeps the game open.
        bool careless = worth > 0 && random_below(random, 100) < CARELESS_PERCENT;
        board_place(&board, careless ? ranking.squares[random_below(random, CARELESS_SHORTLIST)]
                                     : estimate.move);
        record_add(&game, board.last);
    }
    print_lessons(&game, first, verdicts);
}

int main(int count, char **arguments) {
    long games = count == 4 ? strtol(arguments[1], NULL, 10) : 0;
    int work_ms = count == 4 ? (int)strtol(arguments[2], NULL, 10) : 0;
    if (games <= 0 || work_ms <= 0) {
        fputs("Usage: self_play GAMES MS SEED\nMS counts work, so a seed gives the same games "
              "anywhere.\n",
              stderr);
        return 2;
    }
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    Engine engine;
    engine_init(&engine, memory, sizeof memory);
    Random random = {strtoull(arguments[3], NULL, 10)};
    while (games-- > 0)
        play_game(&engine, &random, work_ms);
    return 0;
}
