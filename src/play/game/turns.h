// One game being played: whose turn it is, the clock, undo, and what follows the end. All of this
// is for a tab that holds games.
#ifndef TTT_PLAY_GAME_TURNS_H
#define TTT_PLAY_GAME_TURNS_H

#include "app/app.h"
#include "play/live/connection.h"

typedef enum {
    ATTRACT, // between games: an empty grid, on which nothing is placed
    PERSON_TO_MOVE,
    COMPUTER_TO_MOVE,
    MOVE_TO_SEND, // the friend does not have the last move yet, even if it ended the game
    FRIEND_TO_MOVE,
    ENDED,
    SET_ASIDE // under another activity, with its clock stopped
} GamePhase;

typedef struct {
    Game game;
    Name names[2];         // of the next game's players, as this window's inputs show them
    GamePhase phase;       // never SET_ASIDE
    int computer_move;     // chosen, and waiting out the pause; or NO_SQUARE
    bool mirrors;          // another window made the last change, and its computer goes first
    bool holds_result;     // this game's result stays, whatever the tab's custom
    bool unstored;         // the game has changed in more than its clock
    int stored_draft;      // the number of the editor's board that was saved last, or 0
    int offered;           // the better square of a retry, or NO_SQUARE,
    uint64_t offered_on;   // and the hash of the board that it is meant for
    Connection connection; // to a live game's room,
    int announced;         // and the Situation there that was last reported
} Turns;

static inline Turns *turns_of(const Play *play) {
    return own_state(play);
}

static inline Game *game_of(const Play *play) {
    return &turns_of(play)->game;
}

static inline GamePhase shown_phase(const Play *play) {
    return play_is_aside(play) ? SET_ASIDE : turns_of(play)->phase;
}

// The phase that a game's board and seats call for.
GamePhase game_phase(const Game *game);

// Puts a game on the board, and closes whatever lay on top.
void turns_show(Play *play, const Game *game, NewsKind news);
void turns_enter_attract(Play *play);
void turns_resume(Play *play);

// Takes over the game as another window has left it.
void turns_mirror(Play *play, const Game *game);

// Takes a later state of the live game on the board. A review of another game stays open.
void turns_update(Play *play, const Game *game);

// The engine keeps out of a game against a friend until it has ended.
bool turns_allow_help(const Play *play);

void turns_place(Play *play, int square);

// Both go from one move of a person to the next, passing over the computer's.
bool turns_can_undo(const Play *play);
bool turns_can_redo(const Play *play);
void turns_undo(Play *play);
void turns_redo(Play *play);

// The engine has helped the player. That is noted only in a game that is still going on.
void turns_note_aid(Play *play);

// The friend now has every move. Whatever lies on top of the game stays open.
void turns_mark_sent(Play *play);

// Milliseconds until the computer places a mark that it has chosen; until attract mode; and until
// time alone changes anything. Each may be NO_DEADLINE.
int turns_computer_deadline(const Play *play);
int turns_countdown(const Play *play);
int turns_deadline(const Play *play);

void turns_advance(Play *play, int passed_ms);

#endif
