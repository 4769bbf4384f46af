// Work that the app wants from the engine. A job and its answer point to nothing but constants,
// so that a host can copy them to another thread, or another copy of the module, and back.
#ifndef TTT_APP_JOBS_JOB_H
#define TTT_APP_JOBS_JOB_H

#include "coach/lesson.h"
#include "coach/puzzle_maker.h"
#include "coach/verdicts.h"
#include "search/continuation.h"
#include "search/levels.h"

typedef enum {
    NO_JOB,
    JOB_MOVE,
    JOB_ADVICE,
    JOB_VALUES,
    JOB_VERDICT,
    JOB_CONTINUATION,
    JOB_JUDGE_MOVE,
    JOB_LESSON,
    JOB_MAKE_PUZZLE,
    JOB_READ_PUZZLE,
    JOB_FIND_MISS
} JobKind;

typedef struct {
    JobKind kind;
    int subject;    // tells one job of a kind from the next
    int ticket;     // what its answer must bear
    bool stoppable; // the player asked for it, and may call it off
    // Master thinks for `time_ms`. Advice and lines do `work_ms` of counted work, so that their
    // answers are always the same, and the time is only a safety limit. A host may lower it.
    // Puzzles, lessons and the other levels set their own work.
    int time_ms, work_ms;
    union {
        struct { // JOB_MOVE to JOB_JUDGE_MOVE
            Board board;
            union {
                struct {
                    Level level;
                    uint32_t seed;
                } move;
                int first; // JOB_CONTINUATION
                struct {
                    int square, moves_left;
                    bool defends;
                } judged;
            };
        };
        PuzzleOrder order; // JOB_MAKE_PUZZLE
        struct {           // JOB_LESSON, JOB_READ_PUZZLE and JOB_FIND_MISS
            Record record;
            bool played_here[2];
        } game;
    };
} Job;

typedef struct {
    JobKind kind;
    int ticket;
    union {
        int move;
        Advice advice; // also for JOB_VERDICT
        Value values[MAX_SQUARES];
        Continuation continuation;
        Lesson lesson;
        PuzzleReply reply; // for JOB_JUDGE_MOVE
        Puzzle puzzle;     // with `wins_in` 0 if there is none
    };
} Answer;

#define WANTS_NO_JOB ((Job){NO_JOB})

Job job_for_move(const Board *board, Level level);
Job job_for_advice(const Board *board);
Job job_for_values(const Board *board);
Job job_for_verdicts(const Verdicts *verdicts); // while moves are unjudged
Job job_for_lesson(const Record *record);
Job job_for_continuation(const Board *board, int first);

// How much memory the engine should have for this job.
size_t job_memory(const Job *job);

void job_run(const Job *job, Engine *engine, Clock clock, Answer *answer);

#endif
