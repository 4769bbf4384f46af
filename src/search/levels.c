#include "search/levels.h"

#include "search/fallible.h"
#include "search/master.h"

_Static_assert(SKILLS == LEVEL_MASTER - 1, "each strength below Master has a skill");

const Level NAMED_LEVEL[NAMED_LEVELS] = {LEVEL_RANDOM, LEVEL_EASY, LEVEL_HARD, LEVEL_MASTER};

static const char *const NAMES[NAMED_LEVELS] = {"random", "easy", "hard", "master"};
static const char *const NUMBERS[LEVELS] = {"0",  "1",  "2",  "3",  "4",  "5",  "6",
                                            "7",  "8",  "9",  "10", "11", "12", "13",
                                            "14", "15", "16", "17", "18", "19", "20"};

int level_name_index(Level level) {
    int index = NAMED_LEVELS - 1;
    while (index > 0 && NAMED_LEVEL[index] > level)
        index--;
    return index;
}

const char *level_name(Level level) {
    return level_has_name(level) ? NAMES[level_name_index(level)] : NUMBERS[level];
}

Level level_named(const char *name) {
    for (Level level = LEVEL_RANDOM; level < LEVELS; level++)
        if (string_equal(name, level_name(level)) ||
            (level != LEVEL_RANDOM && string_equal(name, NUMBERS[level])))
            return level;
    return NO_LEVEL;
}

int random_move(const Board *board, Chance chance) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    return legal[chance_below(chance, count)];
}

int level_move(Engine *engine, const Board *board, Level level, Random *random) {
    if (level == LEVEL_RANDOM)
        return random_move(board, random_as_chance(random));
    return level == LEVEL_MASTER ? master_move(engine, board, random)
                                 : fallible_move(engine, board, skill_of(level), random);
}
