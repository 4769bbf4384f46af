// Trains the network on the samples that bench/self_play.c prints, and prints its weights as
// src/search/line/network/weights.c. It starts from the present weights. The first samples are held
// back, to report the error on.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "train/gradient.h"

enum { MAX_EXAMPLES = 1 << 22, HELD_BACK_ONE_IN = 20, BATCH = 256, MAX_EPOCHS = 1000 };
enum { WEIGHT_COUNT = sizeof(Model) / sizeof(float), ROW_WEIGHTS = PATTERNS * FEATURES };

static const float LEARNING_RATE = 0.004F, ROW_DECAY = 0.1F;

// A change to a rounded row counts on every square, so the rows rest for this last share of the
// steps, while the other weights settle.
static const float SETTLING = 0.07F;

typedef union {
    _Alignas(64) Model named;
    float list[WEIGHT_COUNT];
} Weights;

// Adam's running means, of a slope and of its square.
typedef struct {
    float value, slope, squared;
} Parameter;

// A pattern's row is its own parameters plus its shape's, which rare patterns learn from.
static Parameter parameters[WEIGHT_COUNT], shape_rows[SHAPES][FEATURES];
static Patterns patterns;
static Weights rounded;

static void descend(Parameter *parameter, float slope, float rate) {
    parameter->slope += 0.1F * (slope - parameter->slope);
    parameter->squared += 0.005F * (slope * slope - parameter->squared);
    parameter->value -= rate * parameter->slope / sqrtf(parameter->squared + 1e-4F);
}

static Parameter *shared_by(int row_weight) {
    return &shape_rows[patterns.shapes[row_weight / FEATURES]][row_weight % FEATURES];
}

// The slopes are taken at the rounded weights, so that rounding costs nothing afterwards.
static void round_weights(void) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float shared = i < ROW_WEIGHTS ? shared_by(i)->value : 0;
        float units = (parameters[i].value + shared) * WEIGHT_UNIT;
        units = units > INT8_MAX ? INT8_MAX : units < -INT8_MAX ? -INT8_MAX : units;
        parameters[i].value = units / WEIGHT_UNIT - shared;
        rounded.list[i] = rintf(units) / WEIGHT_UNIT;
    }
}

static void improve(const Weights *slopes, float rate, bool settling) {
    for (int i = settling ? ROW_WEIGHTS : 0; i < WEIGHT_COUNT; i++)
        descend(&parameters[i], slopes->list[i], rate);
    if (!settling) {
        float shared[SHAPES][FEATURES] = {0};
        for (int i = 0; i < ROW_WEIGHTS; i++) {
            shared[patterns.shapes[i / FEATURES]][i % FEATURES] += slopes->list[i];
            parameters[i].value *= 1 - rate * ROW_DECAY;
        }
        for (int shape = 0; shape < SHAPES; shape++)
            for (int i = 0; i < FEATURES; i++)
                descend(&shape_rows[shape][i], shared[shape][i], rate);
    }
    round_weights();
}

static void start_weights(void) {
    for (int i = 0; i < SHAPES * FEATURES; i++)
        shared_by(i)->value = (float)NETWORK_WEIGHTS.list[i] / WEIGHT_UNIT;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        parameters[i].value = (float)NETWORK_WEIGHTS.list[i] / WEIGHT_UNIT -
                              (i < ROW_WEIGHTS ? shared_by(i)->value : 0);
    round_weights();
}

static void report(const char *title, Example *const *examples, int count) {
    Errors errors = {0};
    for (int i = 0; i < count; i++)
        study(&rounded.named, examples[i], &errors, NULL);
    fprintf(stderr, "%s: chances are off by %.4f, and a move takes %.3f bits to tell.\n", title,
            sqrt(errors.squared / count), errors.bits / greater(errors.moves, 1));
}

static void print_weights(void) {
    puts("// Printed by bench/train.c. docs/engine.md says how to train these again.\n"
         "#include \"search/line/network/weights.h\"\n\n// clang-format off\n"
         "const StoredWeights NETWORK_WEIGHTS = {{");
    for (int i = 0; i < WEIGHT_COUNT; i++)
        printf("%ld,%s", lrintf(rounded.list[i] * WEIGHT_UNIT), i % 16 == 15 ? "\n" : "");
    puts("\n}};\n// clang-format on");
}

int main(int count, char **arguments) {
    static Example *examples[MAX_EXAMPLES];
    int epochs = 0, total = 0;
    patterns_init(&patterns);
    if (count == 2 && number_parse(arguments[1], MAX_EPOCHS, &epochs))
        for (const Sample *sample; total < MAX_EXAMPLES && (sample = read_sample());)
            examples[total++] = example_of(sample, &patterns);
    int held_back = total / HELD_BACK_ONE_IN, rest = total - held_back;
    if (held_back == 0) {
        fputs("Usage: self_play GAMES MS SEED | train EPOCHS\n", stderr);
        return 2;
    }
    rounded.named = (Model){.worth_by_map = 1, .urgency_by_map = 1};
    report("The threat map alone", examples, held_back);
    Random random = {1};
    start_weights();
    report("The present weights", examples, held_back);
    for (int step = 0, steps = rest / BATCH * epochs; step < steps; step++) {
        Slopes slopes = {0};
        for (int i = 0; i < BATCH; i++)
            study(&rounded.named, examples[held_back + random_below(&random, rest)], &(Errors){0},
                  &slopes);
        gather_rows(&slopes);
        float left = 1 - (float)step / (float)steps;
        improve(&(Weights){slopes.model}, LEARNING_RATE * fminf(left, (float)step / 200),
                left < SETTLING);
    }
    report("Samples learned", examples + total - held_back, held_back);
    report("Samples held back", examples, held_back);
    print_weights();
    return 0;
}
