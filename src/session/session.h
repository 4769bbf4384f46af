// One sitting at one of the two games, as a state machine. The host passes the time to
// session_advance before each action, and again when session_next_deadline says so. An action
// that does not apply changes nothing.
#ifndef TTT_SESSION_SESSION_H
#define TTT_SESSION_SESSION_H

#include "base/random.h"
#include "session/review.h"
#include "session/score.h"
#include "session/shelf.h"

// Whose house rules apply.
typedef enum { CLASSIC, HOT_SEAT, HOUSES } House;

enum { COMPUTER_PAUSE_MS = 500, RESULT_SHOWN_MS = 5000, NO_DEADLINE = -1 };

typedef enum { NO_NEWS, MOVE_MADE, MOVE_UNDONE } News;

// What holds only for the board now shown, and is dropped when that changes.
typedef struct {
    News news; // how this board came about
    bool hint_wanted;
    bool advised; // the advice has come, or was interrupted
    Advice advice;
    int computer_move; // known, and waiting out the pause; or NO_SQUARE
    int aimed;         // by a first tap; or NO_SQUARE
} Moment;

// What a save keeps of a session, besides the score.
typedef struct {
    Name entered_names[2]; // for the next game
    bool shows_values;
    bool keeps_result; // Hot seat does not return to attract mode
    bool attract;      // Hot seat between games
    bool holds_result; // as keeps_result, but for this game only
    Match match;
    Match finished; // the last game to end, if any moves are `played`
    Shelf shelf;
} Sitting;

// What has changed since the last save.
typedef struct {
    bool settings;    // the sitting's names and switches
    bool play;        // the rest of it
    bool clock;       // only the time played
    int games;        // the newest entries of the score
    bool whole_score; // it replaces the stored one
} Unsaved;

typedef struct {
    House house;
    Chance chance;
    Mark first_mover; // in Classic; NO_MARK leaves it to chance
    Sitting sitting;
    Score score;
    Score score_before_reset;
    Unsaved unsaved;
    Match stored; // as last read or written, which tells when another window has changed it
    Board board;  // derived from the match
    Review review;
    Moment moment;
    int ticket;    // names the job that is wanted now
    uint32_t seed; // for the computer's move
    int placed;    // marks put down so far, which tells a host when to make a sound
    double now_ms;
    int since_change_ms; // the board's age, from which every wait is measured
} Session;

void session_init(Session *session, House house, Chance chance, double now_ms);

// Lets time pass: runs the clock, and does whatever has come due.
void session_advance(Session *session, double now_ms);

// Milliseconds until time alone changes something, or NO_DEADLINE.
int session_next_deadline(const Session *session);

// Milliseconds until the computer places a mark that it has chosen, or NO_DEADLINE.
int session_computer_deadline(const Session *session);

// Milliseconds until Hot seat returns to attract mode, or NO_DEADLINE.
int session_countdown(const Session *session);

static inline int sooner(int a_ms, int b_ms) {
    return a_ms == NO_DEADLINE || (b_ms != NO_DEADLINE && b_ms < a_ms) ? b_ms : a_ms;
}

void session_start(Session *session);

// A person's move. Returns false if it is not theirs to make.
bool session_play(Session *session, int square);

// The same for a square too small to hit surely: the first tap only aims.
void session_aim_or_play(Session *session, int square);

// Each of these starts a new game if it is a change. In attract mode, new rules only wait for one.
void session_set_opponent(Session *session, bool versus_computer, Level level);
void session_set_rules(Session *session, const Rules *rules);

// The name for seat 0 or 1 in the games to come.
void session_enter_name(Session *session, int seat, const char *typed);

void session_keep_results(Session *session, bool keep);

// Resets the score; or, if nothing has been scored since, brings it back.
void session_reset_score(Session *session);
bool session_can_restore_score(const Session *session);

bool session_awaits_person(const Session *session);
bool session_awaits_computer(const Session *session);
bool session_clock_runs(const Session *session);

// The review's while one is open, and otherwise the game's.
const Board *session_shown_board(const Session *session);
const Match *session_shown_match(const Session *session);

// For the rest of this layer. The first follows any change to the sitting's match, the second a
// move that is made here, and the third a change of the board that is shown.
void session_refresh(Session *session);
void session_moved(Session *session);
void session_new_moment(Session *session);
void session_seat_players(Session *session);

#endif
