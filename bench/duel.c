// Tests a change to the lookahead: plays two builds' modules against each other on 15 x 15, by
// counted work, and prints the first one's gain with its error.
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/numbers.h"
#include "duellist.h"
#include "openings.h"

static const char USAGE[] = "Usage: duel FIRST SECOND PAIRS MS SEED\n"
                            "FIRST and SECOND are paths of bench/libduellist.so. Each of PAIRS "
                            "openings is played from both sides.\n";

// An opening with a greater lead says little, since the same side wins both games.
enum { FAIR_LEAD = WORTH_UNIT / 2, LONGEST_GAME = 120, MAX_NUMBER = 1000000000 };

typedef struct {
    Duellist *move;
    double seconds, moves;
} Player;

static Player load(const char *path) {
    void *module = dlopen(path, RTLD_NOW);
    Player player = {0};
    if (!module || !(*(void **)&player.move = dlsym(module, "duellist_move"))) {
        fprintf(stderr, "duel: %s\n", dlerror());
        exit(2);
    }
    return player;
}

static Board fair_opening(const Player *judge, Random *random) {
    for (;;) {
        Record game = scattered_opening(&(Rules){15, 15, 5}, random);
        Board board;
        record_board(&game, game.count, &board);
        if (game.count >= 3 && abs(judge->move(&board, 0.5).worth) < FAIR_LEAD)
            return board;
    }
}

// X's share of the point. A game ends once both players see the same winner.
static double play_game(Board board, Player *by_mark[2], int work_ms) {
    for (Mark foreseen = NO_MARK; !board.over && MAX_SQUARES - board.open < LONGEST_GAME;) {
        Player *mover = by_mark[board.turn];
        clock_t began = clock();
        Estimate estimate = mover->move(&board, work_ms);
        if (estimate.winner == NO_MARK) {
            mover->seconds += (double)(clock() - began) / CLOCKS_PER_SEC;
            mover->moves++;
        } else if (estimate.winner == foreseen) {
            return foreseen == MARK_X;
        }
        foreseen = estimate.winner;
        board_place(&board, estimate.move);
    }
    return board.winner == NO_MARK ? 0.5 : board.winner == MARK_X;
}

static double elo_of(double share) {
    return 400 * log10(share / (1 - share));
}

int main(int count, char **arguments) {
    int pairs, work_ms, seed;
    if (count != 6 || !number_parse(arguments[3], MAX_NUMBER, &pairs) || pairs < 2 ||
        !number_parse(arguments[4], MAX_NUMBER, &work_ms) ||
        !number_parse(arguments[5], MAX_NUMBER, &seed)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Player first = load(arguments[1]), second = load(arguments[2]);
    Random random = {(uint64_t)seed};
    double sum = 0, squares = 0;
    for (int pair = 0; pair < pairs; pair++) {
        Board opening = fair_opening(&second, &random);
        double share = (play_game(opening, (Player *[]){&first, &second}, work_ms) + 1 -
                        play_game(opening, (Player *[]){&second, &first}, work_ms)) /
                       2;
        sum += share;
        squares += share * share;
    }
    double mean = sum / pairs, error = 1.96 * sqrt((squares / pairs - mean * mean) / (pairs - 1));
    printf("%.1f%% ± %.1f of %d games: %+.0f Elo, from %+.0f to %+.0f with 95%% confidence; "
           "%.2f ms a move to %.2f\n",
           100 * mean, 100 * error, 2 * pairs, elo_of(mean), elo_of(fmax(mean - error, 0)),
           elo_of(fmin(mean + error, 1)), 1000 * first.seconds / first.moves,
           1000 * second.seconds / second.moves);
    return 0;
}
