#include "samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "notation/record_text.h"

static bool parse_sample(char *line, Sample *sample) {
    char *numbers = strchr(line, ' ');
    if (!numbers)
        return false;
    *numbers++ = '\0';
    sample->best = (int)strtol(numbers, &numbers, 10);
    sample->chance = strtod(numbers, &numbers);
    if (*numbers != '\n' || !record_parse(line, &sample->game, &(Message){0}))
        return false;
    Board board;
    record_board(&sample->game, sample->game.count, &board);
    threat_map_set(&sample->map, &board);
    return board_can_place(&board, sample->best) && sample->chance >= 0 && sample->chance <= 1;
}

const Sample *read_sample(void) {
    static Sample sample;
    static int number;
    for (char line[RECORD_BYTES + 32]; fgets(line, sizeof line, stdin);) {
        number++;
        if (!parse_sample(line, &sample)) {
            fprintf(stderr, "Cannot read line %d, which is not one that self_play prints.\n",
                    number);
            exit(2);
        }
        const Totals *totals = &sample.map.totals;
        if (!threat_map_plies_to_win(&sample.map) && !totals->threats[!totals->turn][COMPLETE])
            return &sample;
    }
    return NULL;
}
