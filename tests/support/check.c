#include "support/check.h"

#include "view/status.h"

int square_named(const Rules *rules, const char *name) {
    return ((int)strtol(name + 1, NULL, 10) - 1) * rules->width + name[0] - 'a';
}

static const char *next_word(const char *words) {
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

void place_all(Board *board, const char *moves) {
    for (; *moves; moves = next_word(moves))
        assert_true(board_place(board, square_named(&board->rules, moves)));
}

void play_all(Session *session, const char *moves) {
    for (; *moves; moves = next_word(moves))
        assert_true(session_play(session, square_named(&session->board.rules, moves)));
}

void wait_ms(Session *session, double duration_ms) {
    session_advance(session, session->now_ms + duration_ms);
}

static double next_loaded(void *context) {
    Loaded *loaded = context;
    loaded->calls++;
    return loaded->value;
}

Chance loaded_chance(Loaded *loaded) {
    return (Chance){next_loaded, loaded};
}

const char *headline(const Session *session) {
    static char buffer[SENTENCE_BYTES];
    Text text = TEXT_OVER(buffer);
    status_headline(&text, session);
    return buffer;
}
