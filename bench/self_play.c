// Lets the lookahead play itself with five in a row, and prints samples for bench/fit.c and
// bench/train.c. Each line is a position's record, the best square's index, and the chance that the
// side to move wins.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "notation/record_text.h"
#include "openings.h"
#include "search/line/lookahead.h"
#include "search/methods.h"

// Most positions that a search judges follow a careless move, so some of those are samples too.
enum { CARELESS_PERCENT = 30, CARELESS_SHORTLIST = 12, LONGEST_GAME = 90 };

// Most games are on the largest board.
enum { SMALLER_ONE_IN = 8, LEAST_SIDE = 9 };

// A position's chance is mixed with this share of the next one's, which knows more.
static const double HINDSIGHT = 0.7;

typedef struct {
    Engine engine;
    Random random;
    int work_ms;
} Teacher;

typedef struct {
    double chance;
    int best;
    Mark winner; // if it is forced
} Verdict;

static Verdict verdict_on(Teacher *teacher, const Board *board) {
    Ranking ranking;
    rank_squares(board, &teacher->random, 0, &ranking);
    teacher->engine.budget = budget_of_work(teacher->work_ms, (Clock){0}, NO_TIME_LIMIT);
    Estimate estimate = look_ahead(&teacher->engine, board, &ranking);
    double worth = estimate.worth * 100.0 / NETWORK_LEAD_PERCENT;
    double chance = estimate.winner == NO_MARK ? 1 / (1 + exp(-worth / WORTH_UNIT))
                                               : estimate.winner == board->turn;
    return (Verdict){chance, estimate.move, estimate.winner};
}

static void print_sample(const Record *game, int moves, Verdict verdict) {
    char record[RECORD_BYTES];
    Text text = TEXT_OVER(record);
    record_write(&text, game, moves);
    printf("%s %d %.4f\n", record, verdict.best, verdict.chance);
}

static void teach_careless_move(Teacher *teacher, Record game, Board board) {
    Ranking ranking;
    rank_squares(&board, &teacher->random, 0, &ranking);
    int place = random_below(&teacher->random, lesser(CARELESS_SHORTLIST, ranking.count));
    board_place(&board, ranking.squares[place]);
    record_add(&game, board.last);
    if (!board.over)
        print_sample(&game, game.count, verdict_on(teacher, &board));
}

static void play_game(Teacher *teacher, Record game) {
    Verdict verdicts[LONGEST_GAME];
    Board board;
    int first = game.count;
    record_board(&game, first, &board);
    // A forced win is followed for a few moves, to learn how one goes on.
    for (int decided = 0; decided < 5 && !board.over && game.count < LONGEST_GAME;) {
        Verdict verdict = verdicts[game.count] = verdict_on(teacher, &board);
        decided = verdict.winner == NO_MARK ? 0 : decided + 1;
        if (!decided && random_below(&teacher->random, 100) < CARELESS_PERCENT)
            teach_careless_move(teacher, game, board);
        board_place(&board, verdict.best);
        record_add(&game, board.last);
    }
    for (int i = game.count - 1; i >= first; i--) {
        Verdict *verdict = &verdicts[i];
        if (i + 1 < game.count && verdict->winner == NO_MARK)
            verdict->chance += HINDSIGHT * (1 - verdicts[i + 1].chance - verdict->chance);
        print_sample(&game, i, *verdict);
    }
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
    Teacher teacher = {.random = {strtoull(arguments[3], NULL, 10)}, .work_ms = work_ms};
    engine_init(&teacher.engine, memory, sizeof memory);
    while (games-- > 0) {
        int side = random_below(&teacher.random, SMALLER_ONE_IN)
                       ? MAX_SIDE
                       : LEAST_SIDE + random_below(&teacher.random, MAX_SIDE - LEAST_SIDE);
        play_game(&teacher, scattered_opening(&(Rules){side, side, 5}, &teacher.random));
    }
    return 0;
}
