// Fits the lookahead's weights to the lessons that bench/self_play.c prints, and prints them as
// src/search/line/weights.c. One lesson in ten is held back, to report the error on.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "notation/record_text.h"
#include "search/line/threat_map.h"

// A feature is a term for one role: WAITING or MOVING.
enum { FEATURES = 2 * TERMS, MAX_LESSONS = 1 << 20, HELD_BACK_ONE_IN = 10 };
enum { NEWTON_STEPS = 5, SWEEPS = 3000, EPOCHS = 3 };

// The ridge pulls the worths of rare terms towards 0.
static const double RIDGE = 20, LEARNING_RATE = 0.1;

typedef struct {
    uint16_t combinations[MAX_SQUARES][2]; // by role
    uint64_t choices[4];                   // the squares that the search would consider
    int16_t counts[FEATURES];              // negative for the side that waits
    int best;
    double chance;
} Lesson;

static Lesson *lessons;
static int lesson_count, held_back;
static double worths[FEATURES], urgencies[FEATURES];
static int terms[COMBINATIONS][MAX_SQUARE_TERMS], term_counts[COMBINATIONS];

static void count_features(Lesson *lesson, const ThreatMap *map) {
    lesson->counts[2 * TURN_TERM + MOVING] = 1;
    for (int role = WAITING; role <= MOVING; role++) {
        Mark side = role == MOVING ? map->totals.turn : other_mark(map->totals.turn);
        int16_t sign = role == MOVING ? 1 : -1;
        for (int square = 0; square < MAX_SQUARES; square++) {
            int combination = lesson->combinations[square][role] =
                (uint16_t)combination_at(map, square, side);
            for (int i = 0; combination != 0 && i < term_counts[combination]; i++)
                lesson->counts[2 * terms[combination][i] + role] += sign;
        }
        for (Threat threat = DOUBLE_THREE; threat < COMPLETE; threat++)
            if (map->totals.threats[side][threat])
                lesson->counts[2 * (PRESENCE_TERMS + threat) + role] = sign;
    }
}

// Returns false if the line is no lesson. Passes over positions that the search never weighs.
static bool add_lesson(char *line) {
    char *numbers = strchr(line, ' ');
    if (!numbers)
        return false;
    *numbers++ = '\0';
    Lesson lesson = {.best = (int)strtol(numbers, &numbers, 10)};
    lesson.chance = strtod(numbers, &numbers);
    Record game;
    Board board;
    if (*numbers != '\n' || !record_parse(line, &game, &(Message){0}))
        return false;
    record_board(&game, game.count, &board);
    if (!board_can_place(&board, lesson.best) || !(lesson.chance >= 0 && lesson.chance <= 1))
        return false;
    static ThreatMap map;
    threat_map_init(&map, &board);
    const Totals *totals = &map.totals;
    if (threat_map_plies_to_win(&map) || totals->threats[!board.turn][COMPLETE])
        return true;
    count_features(&lesson, &map);
    for (int word = 0; word < 4; word++)
        lesson.choices[word] = threat_map_choices(&map, word);
    lessons[lesson_count++] = lesson;
    return true;
}

static double chance_of(const Lesson *lesson) {
    double sum = 0;
    for (int i = 0; i < FEATURES; i++)
        sum += worths[i] * lesson->counts[i];
    return 1 / (1 + exp(-sum));
}

// One step of Newton's method for logistic regression. Gauss-Seidel sweeps solve its equations.
static void improve_worths(void) {
    static double curvature[FEATURES][FEATURES];
    double slope[FEATURES] = {0}, step[FEATURES] = {0};
    memset(curvature, 0, sizeof curvature);
    for (const Lesson *lesson = lessons + held_back; lesson < lessons + lesson_count; lesson++) {
        double chance = chance_of(lesson);
        for (int i = 0; i < FEATURES; i++) {
            double count = lesson->counts[i], bend = chance * (1 - chance) * count;
            slope[i] += (lesson->chance - chance) * count;
            for (int j = 0; count != 0 && j < FEATURES; j++)
                curvature[i][j] += bend * lesson->counts[j];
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
static double add_to_square(double sums[FEATURES], const Lesson *lesson, int square,
                            double amount) {
    double total = 0;
    for (int role = WAITING; role <= MOVING; role++) {
        int combination = lesson->combinations[square][role];
        for (int i = 0; combination != 0 && i < term_counts[combination]; i++) {
            double *sum = &sums[2 * terms[combination][i] + role];
            total += *sum;
            *sum += amount;
        }
    }
    return total;
}

static bool is_choice(const Lesson *lesson, int square) {
    return lesson->choices[square >> 6] >> (square & 63) & 1;
}

// In a lost position no move is better than another.
static bool shows_a_move(const Lesson *lesson) {
    return lesson->chance > 0 && is_choice(lesson, lesson->best);
}

// One step of AdaGrad for a softmax over the squares. Returns the chance that it gave the best one.
static double improve_urgencies(const Lesson *lesson, double rate) {
    static double squared_slopes[FEATURES];
    double odds[MAX_SQUARES], total = 0, slope[FEATURES] = {0};
    for (int square = 0; square < MAX_SQUARES; square++)
        total += odds[square] =
            is_choice(lesson, square) ? exp(add_to_square(urgencies, lesson, square, 0)) : 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (odds[square] > 0)
            add_to_square(slope, lesson, square, (square == lesson->best) - odds[square] / total);
    for (int i = 0; i < FEATURES; i++) {
        squared_slopes[i] += slope[i] * slope[i];
        urgencies[i] += rate * slope[i] / sqrt(1 + squared_slopes[i]);
    }
    return odds[lesson->best] / total;
}

static void report_errors(void) {
    double squared_error = 0, surprise = 0;
    int moves = 0;
    for (const Lesson *lesson = lessons; lesson < lessons + held_back; lesson++) {
        squared_error += pow(chance_of(lesson) - lesson->chance, 2);
        if (shows_a_move(lesson)) {
            surprise -= log2(improve_urgencies(lesson, 0));
            moves++;
        }
    }
    fprintf(stderr, "%d lessons: chances are off by %.4f, and a move takes %.3f bits to tell.\n",
            lesson_count, sqrt(squared_error / held_back), surprise / greater(moves, 1));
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
    lessons = calloc(MAX_LESSONS, sizeof *lessons);
    if (!lessons) {
        perror("fit");
        return 1;
    }
    char line[RECORD_BYTES + 32];
    for (int number = 1; lesson_count < MAX_LESSONS && fgets(line, sizeof line, stdin); number++)
        if (!add_lesson(line)) {
            fprintf(stderr, "fit: line %d is not one that self_play prints.\n", number);
            return 2;
        }
    held_back = lesson_count / HELD_BACK_ONE_IN;
    if (held_back == 0) {
        fputs("fit: too few lessons. Usage: self_play GAMES MS SEED | fit\n", stderr);
        return 2;
    }
    for (int step = 0; step < NEWTON_STEPS; step++)
        improve_worths();
    Random random = {1};
    for (int step = 0; step < EPOCHS * lesson_count; step++) {
        const Lesson *lesson =
            &lessons[held_back + random_below(&random, lesson_count - held_back)];
        if (shows_a_move(lesson))
            improve_urgencies(lesson, LEARNING_RATE);
    }
    report_errors();
    print_weights();
    return 0;
}
