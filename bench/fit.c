// Fits the threat map's weights to the samples that bench/self_play.c prints, and prints them as
// src/search/line/weights.c. One sample in ten is held back, to report the error on.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "samples.h"

// A feature is a term for one role: WAITING or MOVING.
enum { FEATURES = 2 * TERMS, MAX_SAMPLES = 1 << 20, HELD_BACK_ONE_IN = 10 };
enum { NEWTON_STEPS = 5, SWEEPS = 3000, EPOCHS = 3 };

// The ridge pulls the worths of rare terms towards 0.
static const double RIDGE = 20, LEARNING_RATE = 0.1;

typedef struct {
    uint16_t combinations[MAX_SQUARES][2]; // by role
    uint64_t choices[4];                   // the squares that the search would consider
    int16_t counts[FEATURES];              // negative for the side that waits
    int best;
    double chance;
} Example;

static Example *samples;
static int sample_count, held_back;
static double worths[FEATURES], urgencies[FEATURES];
static int terms[COMBINATIONS][MAX_SQUARE_TERMS], term_counts[COMBINATIONS];

static void count_features(Example *sample, const ThreatMap *map) {
    sample->counts[2 * TURN_TERM + MOVING] = 1;
    for (int role = WAITING; role <= MOVING; role++) {
        Mark side = role == MOVING ? map->totals.turn : other_mark(map->totals.turn);
        int16_t sign = role == MOVING ? 1 : -1;
        for (int square = 0; square < MAX_SQUARES; square++) {
            int combination = sample->combinations[square][role] =
                (uint16_t)combination_at(map, square, side);
            for (int i = 0; combination != 0 && i < term_counts[combination]; i++)
                sample->counts[2 * terms[combination][i] + role] += sign;
        }
        for (Threat threat = DOUBLE_THREE; threat < COMPLETE; threat++)
            if (map->totals.threats[side][threat])
                sample->counts[2 * (PRESENCE_TERMS + threat) + role] = sign;
    }
}

static void add_sample(const Sample *read) {
    Example *sample = &samples[sample_count++];
    sample->best = read->best;
    sample->chance = read->chance;
    count_features(sample, &read->map);
    for (int word = 0; word < 4; word++)
        sample->choices[word] = threat_map_choices(&read->map, word);
}

static double chance_of(const Example *sample) {
    double sum = 0;
    for (int i = 0; i < FEATURES; i++)
        sum += worths[i] * sample->counts[i];
    return 1 / (1 + exp(-sum));
}

// One step of Newton's method for logistic regression. Gauss-Seidel sweeps solve its equations.
static void improve_worths(void) {
    static double curvature[FEATURES][FEATURES];
    double slope[FEATURES] = {0}, step[FEATURES] = {0};
    memset(curvature, 0, sizeof curvature);
    for (const Example *sample = samples + held_back; sample < samples + sample_count; sample++) {
        double chance = chance_of(sample);
        for (int i = 0; i < FEATURES; i++) {
            double count = sample->counts[i], bend = chance * (1 - chance) * count;
            slope[i] += (sample->chance - chance) * count;
            for (int j = 0; count != 0 && j < FEATURES; j++)
                curvature[i][j] += bend * sample->counts[j];
        }
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (int i = 0; i < FEATURES; i++) {
            double rest = slope[i] - RIDGE * (worths[i] + step[i]);
            for (int j = 0; j < FEATURES; j++)
                rest -= curvature[i][j] * step[j];
            step[i] += rest / (curvature[i][i] + RIDGE);
        }
    for (int i = 0; i < FEATURES; i++)
        worths[i] += step[i];
}

// Adds `amount` to each of the square's features in `sums`, and returns what they came to before.
static double add_to_square(double sums[FEATURES], const Example *sample, int square,
                            double amount) {
    double total = 0;
    for (int role = WAITING; role <= MOVING; role++) {
        int combination = sample->combinations[square][role];
        for (int i = 0; combination != 0 && i < term_counts[combination]; i++) {
            double *sum = &sums[2 * terms[combination][i] + role];
            total += *sum;
            *sum += amount;
        }
    }
    return total;
}

static bool is_choice(const Example *sample, int square) {
    return sample->choices[square >> 6] >> (square & 63) & 1;
}

// In a lost position no move is better than another.
static bool shows_a_move(const Example *sample) {
    return sample->chance > 0 && is_choice(sample, sample->best);
}

// One step of AdaGrad for a softmax over the squares. Returns the chance that it gave the best one.
static double improve_urgencies(const Example *sample, double rate) {
    static double squared_slopes[FEATURES];
    double odds[MAX_SQUARES], total = 0, slope[FEATURES] = {0};
    for (int square = 0; square < MAX_SQUARES; square++)
        total += odds[square] =
            is_choice(sample, square) ? exp(add_to_square(urgencies, sample, square, 0)) : 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (odds[square] > 0)
            add_to_square(slope, sample, square, (square == sample->best) - odds[square] / total);
    for (int i = 0; i < FEATURES; i++) {
        squared_slopes[i] += slope[i] * slope[i];
        urgencies[i] += rate * slope[i] / sqrt(1 + squared_slopes[i]);
    }
    return odds[sample->best] / total;
}

static void report_errors(void) {
    double squared_error = 0, surprise = 0;
    int moves = 0;
    for (const Example *sample = samples; sample < samples + held_back; sample++) {
        squared_error += pow(chance_of(sample) - sample->chance, 2);
        if (shows_a_move(sample)) {
            surprise -= log2(improve_urgencies(sample, 0));
            moves++;
        }
    }
    fprintf(stderr, "%d samples: chances are off by %.4f, and a move takes %.3f bits to tell.\n",
            sample_count, sqrt(squared_error / held_back), surprise / greater(moves, 1));
}

static void print_weights(void) {
    puts("// Printed by bench/fit.c. docs/engine.md says how to fit these again.\n"
         "#include \"search/line/appraisal.h\"\n\nconst Weight WEIGHTS[TERMS] = {");
    for (int i = 0; i < FEATURES; i += 2)
        printf("    {{%ld, %ld}, {%ld, %ld}},\n", lround(worths[i] * WORTH_UNIT),
               lround(worths[i + 1] * WORTH_UNIT), lround(urgencies[i] * URGENCY_WEIGHT_UNIT),
               lround(urgencies[i + 1] * URGENCY_WEIGHT_UNIT));
    puts("};");
}

int main(void) {
    for (int combination = 0; combination < COMBINATIONS; combination++)
        term_counts[combination] = combination_terms(combination, terms[combination]);
    samples = calloc(MAX_SAMPLES, sizeof *samples);
    if (!samples) {
        perror("fit");
        return 1;
    }
    for (const Sample *sample; sample_count < MAX_SAMPLES && (sample = read_sample());)
        add_sample(sample);
    held_back = sample_count / HELD_BACK_ONE_IN;
    if (held_back == 0) {
        fputs("fit: too few samples. Usage: self_play GAMES MS SEED | fit\n", stderr);
        return 2;
    }
    for (int step = 0; step < NEWTON_STEPS; step++)
        improve_worths();
    Random random = {1};
    for (int step = 0; step < EPOCHS * sample_count; step++) {
        const Example *sample =
            &samples[held_back + random_below(&random, sample_count - held_back)];
        if (shows_a_move(sample))
            improve_urgencies(sample, LEARNING_RATE);
    }
    report_errors();
    print_weights();
    return 0;
}
