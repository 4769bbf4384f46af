// What goes on in one tab: its own activity, others that lie on top for a while, and the board
// that the topmost one shows.
#ifndef TTT_APP_PLAY_H
#define TTT_APP_PLAY_H

#include "app/activity.h"
#include "base/numbers.h"

typedef struct App App;

enum { RESULT_STAYS = 0 };

// What sets one tab apart from another. Code asks these questions, and never which tab it is.
typedef struct {
    const char *name; // in addresses and saves
    const Activity *activity;
    // Who sits where, and who starts. With `deals_marks`, chance gives X and O to two numbered
    // players, and X starts. Without, players go by their marks, and chance picks who starts.
    bool deals_marks;
    bool offers_computer;
    // Until a game is started, and this long after its end, the board is in attract mode. A tab
    // whose result stays has no such mode.
    int result_ms;
    bool on_canvas;
    const char *title_id, *start_id, *tie_id; // the last two only where it holds games
} Tab;

// The latest thing that happened, for those who listen and do not look.
typedef enum {
    NO_NEWS,
    BOARD_BEGUN,  // a new game or puzzle
    BOARD_OPENED, // any other board has taken the place of the last
    BOARD_EDITED,
    MOVE_MADE,
    MOVE_UNDONE,
    MOVE_REFUSED,
    SQUARE_AIMED,
    NOTE_CHANGED // the text under the board: a hint, a verdict, a prompt
} NewsKind;

typedef struct {
    NewsKind kind;
    int square; // that was edited, undone or refused
    bool fresh; // until the app has passed it on
} News;

// What the player has asked about the board that is shown, and what the engine has said.
typedef struct {
    bool hint_wanted, why_wanted;
    bool advised; // the advice has come, or was interrupted
    bool valued;  // and so have the values of the moves that it left open
    Advice advice;
} Analysis;

enum { MAX_DEPTH = 3, STATE_BYTES = 16 << 10, COMPUTER_PAUSE_MS = 500, NO_TICKET = 0 };

#define FITS_THE_STACK(State) _Static_assert(sizeof(State) <= STATE_BYTES, "too large a state")

struct Play {
    App *app;
    const Tab *tab;
    int depth;
    struct {
        const Activity *activity;
        _Alignas(max_align_t) unsigned char state[STATE_BYTES];
    } stack[MAX_DEPTH];

    Board board;
    Record record;    // the moves that lead to the board,
    bool has_record;  // unless it is no position of a game
    int board_number; // grows whenever the board changes
    int board_age_ms; // every wait is measured by this, so none outlives its position
    int aimed;        // by a first tap; or NO_SQUARE
    Analysis analysis;
    News news;
    Job job; // the one that is wanted now
};

static inline const Activity *top_activity(const Play *play) {
    return play->stack[play->depth - 1].activity;
}

// Whether the tab's own activity waits under another.
static inline bool play_is_aside(const Play *play) {
    return play->depth > 1;
}

// The state of the tab's own activity, and that of the topmost one.
static inline void *own_state(const Play *play) {
    return (void *)play->stack[0].state;
}

static inline void *top_state(const Play *play) {
    return (void *)play->stack[play->depth - 1].state;
}

// Puts an activity on top, and returns its state, zeroed. The caller then shows its board. The
// stack must have room.
void *play_push(Play *play, const Activity *activity);

// Closes the topmost activity, and resumes the one below.
void play_pop(Play *play);

// Closes all but the tab's own. The caller then shows a board.
static inline void play_close_asides(Play *play) {
    play->depth = 1;
}

// Shows the board after so many of a record's moves, or one that has no record. Whatever belonged
// to the board before is forgotten.
void play_show(Play *play, const Record *record, int step, NewsKind news);
void play_show_board(Play *play, const Board *board, NewsKind news);

void play_report(Play *play, NewsKind kind);

// The board on which a person's move would be made. False if no move can be made now.
bool play_board_of_choice(const Play *play, Board *board);

// Whether the square may be chosen on that board, and looks so on the one that is shown.
bool play_accepts(const Play *play, const Board *choice, int square);

// A person's move, or whatever else a square does. With `aims_first`, for a square that is too
// small to hit surely, the first tap only aims.
void play_choose_square(Play *play, int square, bool aims_first);

// What is left of a wait that began when the board last changed.
static inline int play_wait_left(const Play *play, int wait_ms) {
    return greater(wait_ms - play->board_age_ms, 0);
}

static inline int sooner(int a_ms, int b_ms) {
    return a_ms == NO_DEADLINE || (b_ms != NO_DEADLINE && b_ms < a_ms) ? b_ms : a_ms;
}

#endif
