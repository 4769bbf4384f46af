// The rules of a game: its variant, the board's shape, and what a completed line means.
#ifndef TTT_RULES_RULES_H
#define TTT_RULES_RULES_H

#include "base/text.h"

enum { MIN_SIDE = 3, MAX_SIDE = 15, MAX_SQUARES = MAX_SIDE * MAX_SIDE, MIN_LINE = 3 };

// Squares are numbered in reading order from 0.
enum { NO_SQUARE = -1 };

typedef struct Variant Variant; // see variant.h

typedef struct {
    int width, height;
    int line;               // marks in a row that end the game
    bool misere;            // completing a line loses
    const Variant *variant; // NULL for the line game
} Rules;

#define STANDARD_RULES ((Rules){.width = 3, .height = 3, .line = 3})

typedef enum { ALONG_ROW, ALONG_COLUMN, FALLING_DIAGONAL, RISING_DIAGONAL, DIRECTIONS } Direction;

static inline int step_x(Direction direction) {
    return direction != ALONG_COLUMN;
}

static inline int step_y(Direction direction) {
    return direction == RISING_DIAGONAL ? -1 : direction != ALONG_ROW;
}

static inline int rules_squares(const Rules *rules) {
    return rules->width * rules->height;
}

// How much a square's number grows with one step in the direction.
static inline int rules_stride(const Rules *rules, Direction direction) {
    return step_y(direction) * rules->width + step_x(direction);
}

// On an even side, the later of the two middle squares.
static inline int rules_centre(const Rules *rules) {
    return rules->height / 2 * rules->width + rules->width / 2;
}

static inline bool rules_contain(const Rules *rules, int x, int y) {
    return x >= 0 && x < rules->width && y >= 0 && y < rules->height;
}

int rules_default_line(int width, int height);
int rules_longest_line(int width, int height);
bool rules_equal(const Rules *a, const Rules *b);

#endif
