#include "play/puzzle/puzzle.h"

#include "play/puzzle/attempt.h"
#include "play/puzzle/learning.h"
#include "play/puzzle/supply.h"
#include "store/save.h"

static void begin(Play *play) {
    supply_of(play)->seed = scramble(play->app->seed);
    attempt_of(play)->record.rules = STANDARD_RULES;
    play_show(play, &attempt_of(play)->record, 0, NO_NEWS);
}

static void resume(Play *play) {
    attempt_resume(play, BOARD_OPENED);
}

static bool skip_refutation(Play *play, int square) {
    (void)square;
    bool refuted = attempt_of(play)->phase == REFUTED;
    if (refuted)
        attempt_step(play);
    return refuted;
}

static bool offers_move(const Play *play, Board *board) {
    (void)board;
    return attempt_of(play)->phase == SOLVING;
}

// There are many traps, so after one that was met at the first try, the next comes by itself.
static int deadline(const Play *play) {
    enum { NEXT_TRAP_MS = 1500 };
    const Attempt *attempt = attempt_of(play);
    if (attempt->phase != SOLVED)
        return attempt_deadline(play);
    bool goes_on = attempt->progress.source == TRAP_PUZZLE &&
                   progress_is_clean(&attempt->progress) &&
                   !lesson_is_passed(&play->app->store.solved, NULL);
    return goes_on ? play_wait_left(play, NEXT_TRAP_MS) : NO_DEADLINE;
}

static void advance(Play *play, int passed_ms) {
    (void)passed_ms;
    if (deadline(play) != 0)
        return;
    if (attempt_of(play)->phase == SOLVED)
        ask_next_puzzle(play);
    else
        attempt_step(play);
}

// Puzzles cost nothing to whoever never opens their tab.
static Job wanted_job(const Play *play) {
    const Attempt *attempt = attempt_of(play);
    if (!play_is_shown(play))
        return WANTS_NO_JOB;
    if (attempt->phase != DEFENDING || attempt->judged)
        return supply_wanted_job(play);
    return (Job){JOB_JUDGE_MOVE, .subject = play->board_number, .board = attempt_board(attempt),
                 .judged = {attempt->tried, attempt_moves_left(attempt), attempt->puzzle.defends}};
}

static void take_answer(Play *play, const Answer *answer) {
    if (answer->kind == JOB_JUDGE_MOVE) {
        attempt_of(play)->reply = answer->reply;
        attempt_of(play)->judged = true;
    } else {
        supply_take_puzzle(play, &answer->puzzle);
    }
}

static void save(Play *play) {
    Attempt *attempt = attempt_of(play);
    if (!attempt->unstored)
        return;
    attempt->unstored = false;
    BegunPuzzle begun = attempt_as_entry(attempt);
    begun.changed = app_stamp(play->app);
    store_merge_puzzle(&play->app->store, LAST_SHOWN, &begun, FROM_HERE);
    if (begun.progress.source == DAILY_PUZZLE)
        store_merge_puzzle(&play->app->store, LATEST_DAILY, &begun, FROM_HERE);
}

// The earliest stamp will do, since a note is compared with nothing.
static void write_note(const Play *play, Text *note) {
    BegunPuzzle begun = attempt_as_entry(attempt_of(play));
    begun.changed = 1;
    if (has_puzzle(play))
        save_note_puzzle(note, begun);
}

const Activity PUZZLE = {
    "puzzle",
    .resume = resume,
    .tap = skip_refutation,
    .offers_move = offers_move,
    .move = attempt_place,
    .deadline = deadline,
    .advance = advance,
    .wanted_job = wanted_job,
    .take_answer = take_answer,
    .begin = begin,
    .restore = restore_puzzle,
    .write_note = write_note,
    .save = save,
    .open_link = ask_linked_puzzle,
};

static bool holds_puzzles(const Play *play) {
    return play->tab->activity == &PUZZLE;
}

static bool can_help(const Play *play) {
    return top_activity(play) == &PUZZLE && attempt_of(play)->phase == SOLVING;
}

static bool has_other_source(const Play *play) {
    return top_activity(play) == &PUZZLE && shown_progress(play)->source != GRADED_PUZZLE;
}

const Action PUZZLE_ACTIONS[] = {
    {"graded-puzzle", .plain = ask_graded_puzzle, .applies = has_other_source},
    {"hint", .plain = attempt_give_help, .applies = can_help},
    {"next-puzzle", .plain = ask_next_puzzle, .applies = holds_puzzles},
    {"daily-puzzle", .plain = ask_daily_puzzle, .applies = holds_puzzles},
    {"own-puzzle", .plain = ask_own_puzzle, .applies = holds_puzzles},
    {"grade", .with_number = choose_grade, .applies = holds_puzzles},
    {0},
};
