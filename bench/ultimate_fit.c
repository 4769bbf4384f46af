// Fits Ultimate's weights to games that the search plays against itself, starting from the weights
// that it has. Prints a new src/search/ultimate/weights.c.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "search/levels.h"
#include "search/ultimate/lookahead.h"
#include "search/ultimate/worth.h"

static const char USAGE[] = "Usage: ultimate_fit ROUNDS GAMES [SEED]\n"
                            "Each round plays GAMES games, up to 20000, and fits the weights.\n";

enum { COUNT = ULTIMATE_WEIGHT_COUNT, MOST_GAMES = 20000, MOST_NUMBER = 1000000 };
enum { WORK_PER_MOVE = 6000, OPENING_MOVES = 4, RANDOM_MOVE_PERCENT = 6, STEPS = 2, NUDGE = 8 };

// How much of a position's label comes from the next position's, and not from its own search.
static const double CARRIED = 0.75;
// Holds back the weights about which the games say little.
static const double DAMPING = 0.015;

typedef struct {
    Bitboards position;
    double label; // the mover's expected share of the point
} Sample;

typedef struct {
    Engine engine;
    Random random;
    SetTables sets;
    int16_t weights[COUNT];
    int count;
    Sample samples[MOST_GAMES * MOST_MOVES];
} Fitting;

static double share_of(int worth) {
    return 1 / (1 + exp(-(double)worth / ULTIMATE_WORTH_UNIT));
}

// Plays to the end, keeping the positions that a search would weigh. Returns X's share of the
// point.
static double play_on(Fitting *fitting, Board board) {
    if (board.over)
        return board.winner == NO_MARK ? 0.5 : board.winner == MARK_X;
    Sample sample;
    bitboards_init(&fitting->sets, &board, &sample.position);
    Ranking choices;
    choices.count = board_legal_moves(&board, choices.squares);
    // A budget of no work, which ends the search the first time that it is checked.
    fitting->engine.budget = budget_of_work(0, (Clock){0}, NO_TIME_LIMIT);
    fitting->engine.budget.credit = WORK_PER_MOVE;
    int square;
    double share = share_of(
        ultimate_look_ahead(&fitting->engine, &board, &choices, fitting->weights, &square));
    bool strays = board.open > MOST_MOVES - OPENING_MOVES ||
                  random_below(&fitting->random, 100) < RANDOM_MOVE_PERCENT;
    bool is_x = board.turn == MARK_X;
    board_place(&board, strays ? random_move(&board, random_as_chance(&fitting->random)) : square);
    double later = play_on(fitting, board);
    sample.label = strays ? share : share + CARRIED * ((is_x ? later : 1 - later) - share);
    if (!wins_at_once(&fitting->sets, &sample.position))
        fitting->samples[fitting->count++] = sample;
    return is_x ? sample.label : 1 - sample.label;
}

// Adds a sample to the equations of a Gauss-Newton step, whose last column is their right side.
// Returns its squared error.
static double add_sample(Fitting *fitting, const Sample *sample, double equations[][COUNT + 1]) {
    int worth = ultimate_worth(&fitting->sets, fitting->weights, &sample->position);
    int used[COUNT], count = 0;
    double share = share_of(worth), slopes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        fitting->weights[i] += NUDGE;
        int change = ultimate_worth(&fitting->sets, fitting->weights, &sample->position) - worth;
        fitting->weights[i] -= NUDGE;
        // A side that is blocked has no claim.
        if (change != 0 && i >= CLAIM_WEIGHTS + GRADES) {
            slopes[count] = (double)change / NUDGE / ULTIMATE_WORTH_UNIT;
            used[count++] = i;
        }
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++)
            equations[used[i]][used[j]] += share * (1 - share) * slopes[i] * slopes[j];
        equations[used[i]][COUNT] += slopes[i] * (sample->label - share);
    }
    return (sample->label - share) * (sample->label - share);
}

// Returns the mean squared error before the step.
static double step(Fitting *fitting) {
    double equations[COUNT][COUNT + 1] = {0}, error = 0;
    for (int i = 0; i < fitting->count; i++)
        error += add_sample(fitting, &fitting->samples[i], equations);
    for (int i = 0; i < COUNT; i++)
        equations[i][i] += DAMPING;
    for (int pivot = 0; pivot < COUNT; pivot++)
        for (int row = 0; row < COUNT; row++) {
            double factor = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
            for (int column = pivot; column <= COUNT; column++)
                equations[row][column] -= factor * equations[pivot][column];
        }
    for (int i = 0; i < COUNT; i++)
        fitting->weights[i] += (int16_t)lround(equations[i][COUNT] / equations[i][i]);
    return error / fitting->count;
}

int main(int count, char **arguments) {
    int rounds, games, seed = 1;
    if (count < 3 || count > 4 || !number_parse(arguments[1], MOST_NUMBER, &rounds) ||
        !number_parse(arguments[2], MOST_NUMBER, &games) || games < 1 || games > MOST_GAMES ||
        (count == 4 && !number_parse(arguments[3], MOST_NUMBER, &seed))) {
        fputs(USAGE, stderr);
        return 2;
    }
    static uint64_t memory[ENGINE_MIN_BYTES / sizeof(uint64_t)];
    static Fitting fitting;
    engine_init(&fitting.engine, memory, sizeof memory);
    fitting.random = (Random){(uint64_t)seed};
    set_tables_init(&fitting.sets);
    for (int i = 0; i < COUNT; i++)
        fitting.weights[i] = ULTIMATE_WEIGHTS[i];
    Board empty;
    board_init(&empty, &ULTIMATE_RULES, MARK_X);
    for (int round = 1; round <= rounds; round++) {
        fitting.count = 0;
        for (int game = 0; game < games; game++)
            play_on(&fitting, empty);
        for (int i = 0; i < STEPS; i++)
            fprintf(stderr, "Round %d: error %.5f\n", round, step(&fitting));
    }
    puts("// Printed by bench/ultimate_fit.c.\n#include \"search/ultimate/worth.h\"\n\n"
         "const int16_t ULTIMATE_WEIGHTS[ULTIMATE_WEIGHT_COUNT] = {");
    for (int i = 0; i < COUNT; i++)
        printf("%d, ", fitting.weights[i]);
    puts("};");
    return 0;
}
