#include "support/check.h"

#include "notation/position.h"
#include "words/words.h"

int square_named(const Rules *rules, const char *name) {
    return ((int)strtol(name + 1, NULL, 10) - 1) * rules->width + name[0] - 'a';
}

const char *next_word(const char *words) {
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

void place_all(Board *board, const char *moves) {
    for (; *moves; moves = next_word(moves))
        assert_true(board_place(board, square_named(&board->rules, moves)));
}

static double next_loaded(void *context) {
    Loaded *loaded = context;
    loaded->calls++;
    return loaded->value;
}

Chance loaded_chance(Loaded *loaded) {
    return (Chance){next_loaded, loaded};
}

static double count_readings(void *unused) {
    static double readings;
    (void)unused;
    return ++readings;
}

Engine *test_engine(double ticks) {
    static uint64_t memory[ENGINE_USUAL_BYTES / sizeof(uint64_t)];
    static Engine engine;
    if (!engine.scratch)
        engine_init(&engine, memory, sizeof memory);
    engine.budget = budget_of((Clock){count_readings, NULL}, ticks);
    return &engine;
}

Level any_quick_level(Random *random) {
    enum { QUICK_LEVELS = 15 };
    Level level = random_below(random, QUICK_LEVELS + 1);
    return level == QUICK_LEVELS ? LEVEL_MASTER : level;
}

Board parsed(const char *position, int line, bool misere) {
    Message problem;
    Record game;
    if (!position_parse(position, (Conventions){line, misere, MARK_X}, &game, &problem))
        fail_msg("%s: %s", position, problem.id);
    Board board;
    record_board(&game, 0, &board);
    return board;
}

Board played(Rules rules, const char *moves) {
    Board board;
    board_init(&board, &rules, MARK_X);
    place_all(&board, moves);
    return board;
}

Board after_move(Board board, int square) {
    assert_true(board_place(&board, square));
    return board;
}

Board end_of(const Record *record) {
    Board board;
    record_board(record, record->count, &board);
    return board;
}

int code_of_nine(const Board *board) {
    int code = 0;
    for (int square = 0; square < 9; square++)
        code = code * 3 + board->marks[square];
    return code;
}

const char *in_english(Message message) {
    static char words[256];
    Text text = TEXT_OVER(words);
    words_add(&text, message);
    assert_false(text.overflowed);
    return words;
}
