// A position in which the side to move can force a win, and the judging of moves in it. Each of
// these functions sets its own budget of work, and heeds no clock: with PUZZLE_ENGINE_BYTES of
// fresh memory, its answer is the same on every run and platform.
#ifndef TTT_COACH_PUZZLE_H
#define TTT_COACH_PUZZLE_H

#include "rules/record.h"
#include "search/continuation.h"

enum { NO_GRADE = 0, MAX_GRADE = 5, PUZZLE_ENGINE_BYTES = ENGINE_MIN_BYTES };

typedef struct {
    Record record;         // the game so far
    int grade;             // NO_GRADE unless it was generated
    int wins_in;           // the winner's moves, with the quickest attack
    Continuation solution; // against the most stubborn defence
    // It asks for one move that does not lose. Then `wins_in` is 1, and the solution is such a
    // move.
    bool defends;
    uint8_t answer_count, answers[MAX_SQUARES]; // all such moves
} Puzzle;

// The puzzle at the end of any game: a win that is short enough to be proved and measured, or else
// a defence. False if there is neither. Of a generated puzzle's record it finds the same `wins_in`.
bool puzzle_at(Engine *engine, const Record *record, Puzzle *puzzle);

// The latest position before the move with this index in which a mark that `played_here` had a win
// short enough for a person to see, and let it go. False if there is none.
bool puzzle_from_missed_win(Engine *engine, const Record *record, int before,
                            const bool played_here[2], Puzzle *puzzle);

typedef enum {
    WINS_IN_TIME,
    WINS_TOO_SLOWLY,
    LETS_WIN_GO, // no win in time, and nothing more is certain
    THROWS_GAME, // the defender now wins
} MoveMerit;

typedef struct {
    MoveMerit merit;
    // What follows the move: the whole rest of the solution if it is in time, and otherwise just
    // the reply that refutes it. Empty if the move ends the game.
    Continuation line;
} PuzzleReply;

// Judges a legal move of the solver, who has `moves_left` to win in, that one included.
void puzzle_judge(Engine *engine, const Board *board, int square, int moves_left,
                  PuzzleReply *reply);

#endif
