// One sitting at one of the two games, as a state machine. The host passes the time to
// session_advance before each action, and again when session_next_deadline says so.
#ifndef TTT_SESSION_SESSION_H
#define TTT_SESSION_SESSION_H

#include "base/random.h"
#include "session/match.h"

// Whose house rules apply.
typedef enum { CLASSIC, HOT_SEAT, HOUSES } House;

enum { COMPUTER_PAUSE_MS = 500, RESULT_SHOWN_MS = 5000, NO_DEADLINE = -1 };

typedef struct {
    House house;
    Chance chance;
    Name entered_names[2]; // for the next game
    Match match;
    Board board;  // derived from the match
    bool attract; // Hot seat between games
    double now_ms;
    int since_change_ms; // the board's age, from which every wait is measured
} Session;

void session_init(Session *session, House house, Chance chance, double now_ms);

// Lets time pass: runs the clock, and does whatever has come due.
void session_advance(Session *session, double now_ms);

// Milliseconds until time alone changes something, or NO_DEADLINE.
int session_next_deadline(const Session *session);

// Milliseconds until the computer places its mark, or NO_DEADLINE.
int session_computer_deadline(const Session *session);

static inline int sooner(int a_ms, int b_ms) {
    return a_ms == NO_DEADLINE || (b_ms != NO_DEADLINE && b_ms < a_ms) ? b_ms : a_ms;
}

void session_start(Session *session);

// A person's move. Changes nothing, and returns false, if it is not theirs to make.
bool session_play(Session *session, int square);

// Starts a new game if the choice is a change.
void session_set_opponent(Session *session, bool versus_computer);

bool session_awaits_person(const Session *session);
bool session_awaits_computer(const Session *session);

// Milliseconds until Hot seat returns to attract mode, or NO_DEADLINE.
int session_countdown(const Session *session);

#endif
