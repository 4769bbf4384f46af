// What a variant shows and says that the marks alone do not.
#ifndef TTT_VIEW_VARIANTS_VARIANTS_H
#define TTT_VIEW_VARIANTS_VARIANTS_H

#include "base/message.h"
#include "base/text.h"
#include "coach/lesson.h"

enum { MAX_REGIONS = 9, LONGEST_LIFE = 3 };

// A block of squares that is won as a whole.
typedef struct {
    int centre; // a square
    Mark owner;
    bool closed, in_play;
} Region;

// Any member may be NULL, and any message NO_MESSAGE. The functions below say what each gives.
typedef struct {
    bool (*is_faded)(const Board *board, int square);
    int (*life_left)(const Board *board, int square);
    Message (*square_fact)(const Board *board, int square);
    Message (*next_move_fact)(const Board *board);
    Message (*last_move_fact)(const Board *before, const Board *after);
    Message (*refusal_cause)(const Board *board, int square);
    Message (*run_fact)(Run run);
    Message (*limit_warning)(const Board *board);
    int (*regions)(const Board *board, Region regions[MAX_REGIONS]);
    Mark (*owner_around)(const Board *board, int square);
    int (*answer_regions)(const Board *board, int square);
    // What a lesson's move allows, from the board before it.
    void (*write_loss)(Text *text, const Board *board, const Lesson *lesson);
    Message tie_cause;         // where nothing on the board explains a tie
    const char *legend_id;     // says what the page draws besides the marks
    const char *only_move_id;  // a hint's sentence, where only one move is legal
    const char *plain_idea_id; // a puzzle's first help, where no other idea fits
} VariantView;

const VariantView *variant_view(const Rules *rules);

// Whether the mark on a square matters less than the others.
bool is_faded(const Board *board, int square);

// With which of its side's coming moves the mark on a square goes: 1 for the next, and at most
// LONGEST_LIFE. 0 if it stays.
int life_left(const Board *board, int square);

// A further fact for a square's label; where the next move must go, or which mark goes with it;
// what the last move did besides marking its square; and why an empty square is refused.
Message square_fact(const Board *board, int square);
Message next_move_fact(const Board *board);
Message last_move_fact(const Board *before, const Board *after);
Message refusal_cause(const Board *board, int square);

// A completed line that is not one of squares.
Message run_fact(const Board *board, Run run);

// How soon a limit of moves ends the game, once it is near.
Message limit_warning(const Board *board);

// The board's regions, and how many; who has won the one around a square; and one bit for each in
// which a move on the square could be answered.
int regions_of(const Board *board, Region regions[MAX_REGIONS]);
Mark owner_around(const Board *board, int square);
int answer_regions(const Board *board, int square);

#endif
