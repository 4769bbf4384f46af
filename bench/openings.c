#include "openings.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "notation/record_text.h"
#include "words/words.h"

Record random_opening(const Rules *rules, Random *random) {
    Record game = {.rules = *rules};
    Board board;
    board_init(&board, rules, MARK_X);
    while (lesser(rules->width, rules->height) >= 7 && game.count < 4) {
        int x = rules->width / 2 - 3 + random_below(random, 7),
            y = rules->height / 2 - 3 + random_below(random, 7);
        if (board_place(&board, y * rules->width + x))
            record_add(&game, board.last);
    }
    return game;
}

Record scattered_opening(const Rules *rules, Random *random) {
    enum { PATCH = 6 };
    Record game = {.rules = *rules};
    Board board;
    board_init(&board, rules, MARK_X);
    int left = random_below(random, rules->width - PATCH + 1),
        top = random_below(random, rules->height - PATCH + 1);
    for (int marks = 1 + random_below(random, 6); game.count < marks;) {
        int x = left + random_below(random, PATCH), y = top + random_below(random, PATCH);
        if (board_place(&board, y * rules->width + x))
            record_add(&game, board.last);
    }
    return game;
}

static bool parse_opening(const char *line, Record *opening, Text *cause) {
    Message problem = NO_MESSAGE;
    if (!record_parse(line, opening, &problem)) {
        words_add(cause, problem);
        return false;
    }
    Board board;
    record_board(opening, opening->count, &board);
    if (!board.over && !opening->set_up)
        return true;
    text_add(cause, "An opening is an unfinished game from the empty board.");
    return false;
}

int read_openings(const char *path, Record openings[], int capacity) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return 0;
    }
    char line[RECORD_BYTES], cause[256] = "";
    Text text = TEXT_OVER(cause);
    int count = 0, number = 0;
    while (!*cause && count < capacity && fgets(line, sizeof line, file)) {
        number++;
        if (line[strspn(line, " \r\n")])
            count += parse_opening(line, &openings[count], &text);
    }
    fclose(file);
    if (*cause || count == 0)
        fprintf(stderr, "%s:%d: %s\n", path, number, *cause ? cause : "There are no openings.");
    return *cause ? 0 : count;
}
