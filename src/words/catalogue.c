#include "words/catalogue.h"

#include "base/numbers.h"
#include "base/text.h"

static const Wording *const TOPICS[] = {PLAY_WORDS,  COACH_WORDS,  GAMES_WORDS, CONTROL_WORDS,
                                        INPUT_WORDS, PUZZLE_WORDS, LIVE_WORDS,  LEARN_WORDS};

const Wording *catalogue_find(const char *id, int *index) {
    *index = 0;
    for (int topic = 0; topic < COUNT_OF(TOPICS); topic++)
        for (const Wording *wording = TOPICS[topic]; wording->id; wording++, ++*index)
            if (string_equal(wording->id, id))
                return wording;
    return NULL;
}
