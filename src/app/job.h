// Work that the app wants from the engine. A job and its answer point to nothing but constants,
// so that a host can copy them to another thread, or another copy of the module, and back.
#ifndef TTT_APP_JOB_H
#define TTT_APP_JOB_H

#include "coach/puzzle_maker.h"
#include "coach/verdicts.h"
#include "search/continuation.h"
#include "search/levels.h"

typedef enum {
    NO_JOB,
    JOB_MOVE,
    JOB_ADVICE,
    JOB_VERDICT,
    JOB_CONTINUATION,
    // Those for puzzles, which set their own work and take no time limit.
    JOB_MAKE_PUZZLE,
    JOB_READ_PUZZLE,
    JOB_FIND_MISS,
    JOB_JUDGE_MOVE
} JobKind;

static inline bool is_puzzle_job(JobKind kind) {
    return kind >= JOB_MAKE_PUZZLE;
}

typedef struct {
    int ticket;
    JobKind kind;
    Board board;
    // A move thinks for `time_ms`. Other jobs do `work_ms` of counted work, so that their answers
    // are always the same, and the time is only a safety limit. A host may lower it.
    int time_ms, work_ms;
    Level level;         // JOB_MOVE
    uint32_t seed;       // JOB_MOVE
    int first;           // JOB_CONTINUATION, JOB_JUDGE_MOVE
    int moves_left;      // JOB_JUDGE_MOVE
    PuzzleOrder order;   // JOB_MAKE_PUZZLE
    Record record;       // JOB_READ_PUZZLE, JOB_FIND_MISS
    bool played_here[2]; // JOB_FIND_MISS
} Job;

typedef struct {
    int ticket;
    Advice advice; // of JOB_MOVE, only `best` is set
    Continuation continuation;
    Puzzle puzzle; // with `wins_in` 0 if there is none
    PuzzleReply reply;
} Answer;

// The caller sets the ticket.
Job job_for_move(const Board *board, Level level, uint32_t seed);
Job job_for_advice(const Board *board);
Job job_for_verdicts(const Verdicts *verdicts); // while moves are unjudged
Job job_for_continuation(const Board *board, int first);

// How much memory the engine should have for this job.
size_t job_memory(const Job *job);

void job_run(const Job *job, Engine *engine, Clock clock, Answer *answer);

#endif
