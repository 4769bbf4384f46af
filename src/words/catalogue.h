// Every sentence of the game, whole and by id. "{name}" stands for the argument of that name.
// gettext extracts them, with each comment that begins "Translators:".
#ifndef TTT_WORDS_CATALOGUE_H
#define TTT_WORDS_CATALOGUE_H

typedef struct {
    const char *id;
    const char *words;
    const char *plural; // for a "count" other than 1, if that changes the words
} Wording;

#define WORDS(id, words)                                                                           \
    { id, words, 0 }
#define PLURAL(id, one, other)                                                                     \
    { id, one, other }
#define END_OF_WORDS WORDS(0, 0)

// One list for each topic, in english/.
extern const Wording PLAY_WORDS[], COACH_WORDS[], GAMES_WORDS[], CONTROL_WORDS[], INPUT_WORDS[],
    PUZZLE_WORDS[], LIVE_WORDS[], LEARN_WORDS[];

// NULL if there is none. `index` gets its place among them all.
const Wording *catalogue_find(const char *id, int *index);

#endif
