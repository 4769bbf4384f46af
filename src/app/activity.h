// An activity is what a board is being used for: a game, a puzzle, a review. The app reaches one
// only through this table, and knows none of them by name. A function may be NULL, except that a
// tab's own activity needs `begin`, and `offers_move` and `wanted_job` need `move` and
// `take_answer`. The first tab's also needs `open_link` and `open_room`.
#ifndef TTT_APP_ACTIVITY_H
#define TTT_APP_ACTIVITY_H

#include "app/jobs/job.h"
#include "notation/invitation.h"
#include "notation/link.h"

typedef struct Play Play;

enum { NO_DEADLINE = -1 };

// What "Show why" would play out: the line that begins with this square, after so many of the
// moves that are shown.
typedef struct {
    int moves_before;
    int square; // NO_SQUARE if nothing is proven
    bool is_on_board;
} LineToExplain;

typedef struct {
    const char *name; // for the markup

    // These are asked of the activity on top of a tab's stack.

    // Shows its board again, because the one above it has closed.
    void (*resume)(Play *play);
    // Takes a tap that is no move. Returns false to let it be one.
    bool (*tap)(Play *play, int square);
    // Whether a move can be made now. `board` is the one shown, and may be changed to the one on
    // which the move would be made.
    bool (*offers_move)(const Play *play, Board *board);
    void (*move)(Play *play, int square);
    // Milliseconds until time alone changes something, or NO_DEADLINE; and the passing of time.
    int (*deadline)(const Play *play);
    void (*advance)(Play *play, int passed_ms);
    Job (*wanted_job)(const Play *play);
    void (*take_answer)(Play *play, const Answer *answer);
    LineToExplain (*line_to_explain)(const Play *play);

    // These are asked of the tab's own activity, at the bottom of the stack.

    // What it shows at first, and once the save has been read.
    void (*begin)(Play *play);
    void (*restore)(Play *play);
    // The entry that `restore` should find after a reload, whatever other windows have shown since.
    void (*write_note)(const Play *play, Text *note);
    // Puts its changes in the store, and takes over those of another window or a file.
    void (*save)(Play *play);
    void (*follow_store)(Play *play);
    void (*open_link)(Play *play, const Link *link);
    void (*open_room)(Play *play, const RoomCode *code);
    // What must go on under other activities too. It follows every change, and the passing of time.
    void (*upkeep)(Play *play, int passed_ms);
    int (*upkeep_deadline)(const Play *play);
} Activity;

#endif
