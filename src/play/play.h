// One game being played, as a state machine. Actions and passing time move it from phase to phase.
// An action that does not apply in the phase changes nothing.
#ifndef TTT_PLAY_PLAY_H
#define TTT_PLAY_PLAY_H

#include "base/numbers.h"
#include "coach/verdicts.h"
#include "play/game.h"
#include "play/posing.h"
#include "play/tab.h"

typedef enum {
    ATTRACT, // between games: an empty grid, on which nothing is placed
    PERSON_TO_MOVE,
    COMPUTER_TO_MOVE,
    MOVE_TO_SEND, // the friend does not have the last move yet, even if it ended the game
    FRIEND_TO_MOVE,
    ENDED,
    // Those of a tab that sets puzzles.
    AWAITING_PUZZLE,
    SOLVING,
    DEFENDING, // the solver has moved
    REFUTED,   // a wrong move and its answer are on the board, for a moment
    SOLVED,
    // In the rest the game waits, with its clock stopped.
    REVIEWING,
    TRYING,
    SHOWING_WHY,
    SETTING_UP,
    PHASES
} Phase;

static inline bool phase_is_aside(Phase phase) {
    return phase >= REVIEWING;
}

static inline bool phase_is_of_puzzle(Phase phase) {
    return phase >= AWAITING_PUZZLE && phase <= SOLVED;
}

// The latest thing that happened, for those who listen and do not look.
typedef enum {
    NO_NEWS,
    GAME_BEGUN,
    GAME_OPENED,
    MOVE_MADE,
    MOVE_UNDONE,
    MOVE_REFUSED,
    LESSON_GIVEN,
    REVIEW_OPENED,
    LINE_SHOWN,
    EDITOR_OPENED,
    SQUARE_EDITED,
    DRAFT_CLEARED,
    PUZZLE_POSED
} NewsKind;

typedef struct {
    NewsKind kind;
    int square; // that was refused or edited
    bool fresh; // until the app has passed it on
} News;

typedef struct {
    Game game;
    int step;     // moves shown
    bool steered; // the player has chosen a step, so the review no longer does
    bool stopped; // and judges no further moves
    Verdicts verdicts;
    int number;       // tells one review from the next
    Verdicts earlier; // of less effort, which stand again if thinking longer is stopped
} Review;

typedef struct {
    Record record; // the game's moves up to `from`, and then its own
    int from;
    int step; // moves shown
    Phase returns_to;
    Value tried;  // TRYING: what the player's last move is worth, once it is answered
    Mark winner;  // SHOWING_WHY
    bool steered; // SHOWING_WHY: the player steps, so time no longer does
} SideLine;

enum { COMPUTER_PAUSE_MS = 500, NO_DEADLINE = -1 };

typedef struct {
    const Tab *tab;
    Phase phase;
    Game game;
    Phase resumes; // the game's, while the phase is aside
    Review review;
    SideLine side_line;
    Attempt attempt;
    Board draft;       // while SETTING_UP; its turn holds where both have as many marks
    Board board;       // the one that is shown
    int board_number;  // grows whenever that changes
    int board_age_ms;  // every wait is measured by this, so none outlives its position
    int aimed;         // by a first tap; or NO_SQUARE
    int computer_move; // chosen, and waiting out the pause; or NO_SQUARE
    bool mirrors;      // another window made the last change, and its computer goes first
    bool holds_result; // this game's result stays, whatever the tab's custom
    bool unstored;     // the game has changed in more than its clock
    int offered;       // the better square of a retry, or NO_SQUARE,
    int offered_after; // and the moves before it
    News news;
} Play;

// The phase that a game's board and seats call for.
Phase game_phase(const Game *game);

// Shows a game in that phase.
void play_show(Play *play, const Game *game, NewsKind news);
void play_enter_attract(Play *play);

// Takes over the shown game as another window has left it.
void play_mirror(Play *play, const Game *game);

// Lets time pass: runs the clock, and does whatever has come due.
void play_advance(Play *play, int passed_ms, Chance chance);

// Milliseconds until time alone changes something; until the computer places a mark that it has
// chosen; and until attract mode. Each may be NO_DEADLINE.
int play_next_deadline(const Play *play);
int play_computer_deadline(const Play *play);
int play_countdown(const Play *play);

// What is left of a wait that began when the board last changed.
static inline int play_wait_left(const Play *play, int wait_ms) {
    return greater(wait_ms - play->board_age_ms, 0);
}

static inline int sooner(int a_ms, int b_ms) {
    return a_ms == NO_DEADLINE || (b_ms != NO_DEADLINE && b_ms < a_ms) ? b_ms : a_ms;
}

// The board on which a person's move would be made: in a review, the one before the move shown.
// False if no move can be made now.
bool play_board_of_choice(const Play *play, Board *board);

// Whether the square may be chosen on that board, and looks so on the one that is shown.
bool play_accepts(const Play *play, const Board *choice, int square);

// A person's move, or whatever else a square does in the phase. On a square too small to hit
// surely, the first tap only aims.
void play_place(Play *play, int square);
void play_aim_or_place(Play *play, int square);

// Returns from any phase that is aside to the game.
void play_resume(Play *play);

// Both go from one move of a person to the next, passing over the computer's.
bool play_can_undo(const Play *play);
bool play_can_redo(const Play *play);
void play_undo(Play *play);
void play_redo(Play *play);

// The friend now has every move.
void play_mark_sent(Play *play);

void play_report(Play *play, NewsKind kind);

// The reviewed game while there is one, and otherwise the one being played.
const Game *play_shown_game(const Play *play);

// The record that the shown board comes from, and after how many of its moves.
const Record *play_shown_record(const Play *play, int *step);

// Shows the board that a phase has, and forgets whatever belonged to the board before.
void play_enter(Play *play, Phase phase);

#endif
