// The network in floating point: its errors on an example, and their slopes by backpropagation.
#ifndef TTT_BENCH_TRAIN_GRADIENT_H
#define TTT_BENCH_TRAIN_GRADIENT_H

#include <math.h>

#include "example.h"

typedef NETWORK_LAYOUT(float) Model;

enum { HALF = FEATURES / 2 };

// How much an error in the move counts, beside one in the chance.
static const float MOVE_SHARE = 0.15F;

static const float CEILING = (float)MOST_FEATURE / WEIGHT_UNIT;

typedef struct {
    double squared, bits;
    int moves;
} Errors;

// What the layers put out, or the slopes of the error by those outputs.
typedef struct {
    _Alignas(64) float features[MAX_SQUARES][FEATURES], pooled[FEATURES], hidden[HIDDEN];
    float feature_urgencies[FEATURES], urgencies[MAX_SQUARES], worth;
} Layers;

// The rows' slopes are kept apart by side and direction, or each addition would wait for the last.
typedef struct {
    _Alignas(64) float rows[2][DIRECTIONS][PATTERNS][FEATURES];
    Model model;
} Slopes;

static inline float dot(const float *one, const float *other, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += one[i] * other[i];
    return sum;
}

static inline void add_scaled(float *restrict sums, const float *restrict terms, float scale,
                              int count) {
    for (int i = 0; i < count; i++)
        sums[i] += scale * terms[i];
}

static void find_features(const Model *model, const Square *square, float *restrict features) {
    float sums[FEATURES] = {0};
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const float *own = model->rows[square->patterns[0][direction]],
                    *other = model->rows[square->patterns[1][direction]];
        for (int i = 0; i < HALF; i++) {
            sums[i] += own[i] + other[HALF + i];
            sums[HALF + i] += own[HALF + i] + other[i];
        }
    }
    for (int i = 0; i < FEATURES; i++)
        features[i] = fminf(fmaxf(sums[i], 0), CEILING);
}

#define NEARNESS(model, square, age)                                                               \
    (model)->nearness[age][(square)->distances[age][0]][(square)->distances[age][1]]

static void run_forward(const Model *model, const Example *example, Layers *out) {
    float pooled[FEATURES] = {0};
    for (int at = 0; at < example->count; at++) {
        find_features(model, &example->squares[at], out->features[at]);
        add_scaled(pooled, out->features[at], 1.0F / POOLING, FEATURES);
    }
    __builtin_memcpy(out->pooled, pooled, sizeof pooled);
    for (int unit = 0; unit < HIDDEN; unit++)
        out->hidden[unit] =
            fmaxf(dot(model->hidden[unit], pooled, FEATURES) +
                      model->hidden_by_map[unit] * example->worth + model->hidden_bias[unit],
                  0);
    out->worth = dot(model->worth, out->hidden, HIDDEN) + model->worth_by_map * example->worth;
    for (int i = 0; i < FEATURES; i++)
        out->feature_urgencies[i] =
            model->urgency_bias[i] + dot(model->urgency[i], out->hidden, HIDDEN) / POOLING;
    for (int at = 0; at < example->count; at++) {
        const Square *square = &example->squares[at];
        out->urgencies[at] = !square->is_choice
                                 ? -50
                                 : dot(out->feature_urgencies, out->features[at], FEATURES) +
                                       model->urgency_by_map * square->urgency / URGENCY_UNIT +
                                       NEARNESS(model, square, 0) + NEARNESS(model, square, 1);
    }
}

// The errors are cross-entropies: of the chance, and of a softmax over the squares.
static void find_errors(const Example *example, const Layers *out, Errors *errors, Layers *back) {
    back->worth = 1 / (1 + expf(-out->worth)) - example->chance;
    errors->squared += back->worth * back->worth;
    float total = 0;
    for (int at = 0; at < example->count; at++)
        total += back->urgencies[at] = expf(fminf(out->urgencies[at], 60));
    float scale = example->best == NO_SQUARE ? 0 : MOVE_SHARE / total;
    for (int at = 0; at < example->count; at++)
        back->urgencies[at] *= scale;
    if (example->best == NO_SQUARE)
        return;
    errors->bits -= log2f(back->urgencies[example->best] / MOVE_SHARE);
    errors->moves++;
    back->urgencies[example->best] -= MOVE_SHARE;
}

static void back_to_pooled(const Model *model, const Example *example, const Layers *out,
                           Layers *back, Model *slopes) {
    float by_urgency[FEATURES] = {0}, by_hidden[HIDDEN] = {0}, by_pooled[FEATURES] = {0};
    for (int at = 0; at < example->count; at++) {
        const Square *square = &example->squares[at];
        float slope = back->urgencies[at];
        if (fabsf(slope) < 1e-5F)
            continue;
        add_scaled(by_urgency, out->features[at], slope, FEATURES);
        slopes->urgency_by_map += slope * square->urgency / URGENCY_UNIT;
        for (int age = 0; age < RECENT_MOVES; age++)
            NEARNESS(slopes, square, age) += slope;
    }
    for (int i = 0; i < FEATURES; i++) {
        slopes->urgency_bias[i] += by_urgency[i];
        add_scaled(slopes->urgency[i], out->hidden, by_urgency[i] / POOLING, HIDDEN);
        add_scaled(by_hidden, model->urgency[i], by_urgency[i] / POOLING, HIDDEN);
    }
    slopes->worth_by_map += back->worth * example->worth;
    add_scaled(slopes->worth, out->hidden, back->worth, HIDDEN);
    add_scaled(by_hidden, model->worth, back->worth, HIDDEN);
    for (int unit = 0; unit < HIDDEN; unit++) {
        float slope = out->hidden[unit] > 0 ? by_hidden[unit] : 0;
        slopes->hidden_bias[unit] += slope;
        slopes->hidden_by_map[unit] += slope * example->worth;
        add_scaled(slopes->hidden[unit], out->pooled, slope, FEATURES);
        add_scaled(by_pooled, model->hidden[unit], slope, FEATURES);
    }
    __builtin_memcpy(back->pooled, by_pooled, sizeof by_pooled);
}

static void back_to_rows(const Example *example, const Layers *out, const Layers *back,
                         Slopes *slopes) {
    for (int at = 0; at < example->count; at++) {
        float by_sum[FEATURES];
        for (int i = 0; i < FEATURES; i++) {
            float feature = out->features[at][i];
            by_sum[i] =
                (float)((feature > 0) & (feature < CEILING)) *
                (back->pooled[i] / POOLING + back->urgencies[at] * out->feature_urgencies[i]);
        }
        const Square *square = &example->squares[at];
        for (int side = 0; side < 2; side++)
            for (Direction direction = 0; direction < DIRECTIONS; direction++)
                add_scaled(slopes->rows[side][direction][square->patterns[side][direction]], by_sum,
                           1, FEATURES);
    }
}

static inline void gather_rows(Slopes *slopes) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            float *row = slopes->model.rows[pattern], *other = slopes->rows[1][direction][pattern];
            add_scaled(row, slopes->rows[0][direction][pattern], 1, FEATURES);
            add_scaled(row, other + HALF, 1, HALF);
            add_scaled(row + HALF, other, 1, HALF);
        }
}

// Adds to the errors, and to the slopes unless they are NULL.
static inline void study(const Model *model, const Example *example, Errors *errors,
                         Slopes *slopes) {
    static Layers out, back;
    run_forward(model, example, &out);
    find_errors(example, &out, errors, &back);
    if (!slopes)
        return;
    back_to_pooled(model, example, &out, &back, &slopes->model);
    back_to_rows(example, &out, &back, slopes);
}

#endif
