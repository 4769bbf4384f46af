// A sample as the network sees it. The headers in this folder are parts of train.c.
#ifndef TTT_BENCH_TRAIN_EXAMPLE_H
#define TTT_BENCH_TRAIN_EXAMPLE_H

#include <stdio.h>
#include <stdlib.h>

#include "../samples.h"
#include "base/numbers.h"
#include "search/line/network/weights.h"

typedef struct {
    uint8_t patterns[2][DIRECTIONS]; // the mover's first
    uint8_t distances[RECENT_MOVES][2];
    int16_t urgency; // by the threat map
    bool is_choice;
} Square;

typedef struct {
    float chance, worth; // the worth is by the threat map
    int best;            // among `squares`, or NO_SQUARE if no move is better than another
    int count;
    Square squares[]; // the empty ones
} Example;

static Square square_of(const Sample *sample, const Patterns *patterns, int at) {
    const ThreatMap *map = &sample->map;
    Mark side = map->totals.turn;
    Square square = {.urgency = (int16_t)urgency_at(map, at, side),
                     .is_choice = threat_map_choices(map, at >> 6) >> (at & 63) & 1};
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        for (int other = 0; other < 2; other++)
            square.patterns[other][direction] =
                (uint8_t)pattern_in(patterns, window_at(map, at, direction), side ^ other);
    for (int age = 0, width = map->rules.width; age < RECENT_MOVES; age++) {
        int move = sample->game.moves[greater(sample->game.count - 1 - age, 0)];
        int x = lesser(abs(at % width - move % width), FAR),
            y = lesser(abs(at / width - move / width), FAR);
        square.distances[age][0] = (uint8_t)greater(x, y);
        square.distances[age][1] = (uint8_t)lesser(x, y);
    }
    return square;
}

static Example *example_of(const Sample *sample, const Patterns *patterns) {
    const Totals *totals = &sample->map.totals;
    Example *example = malloc(sizeof *example + totals->open * sizeof(Square));
    if (!example) {
        perror("train");
        exit(1);
    }
    *example = (Example){(float)sample->chance, (float)threat_map_worth(&sample->map) / WORTH_UNIT,
                         NO_SQUARE};
    for (int at = 0; at < MAX_SQUARES; at++) {
        if (!(totals->empty[at >> 6] >> (at & 63) & 1))
            continue;
        Square square = square_of(sample, patterns, at);
        if (at == sample->best && square.is_choice && sample->chance > 0)
            example->best = example->count;
        example->squares[example->count++] = square;
    }
    return example;
}

#endif
