#include "play/trial.h"

#include "play/analysis.h"

FITS_THE_STACK(Trial);

static void add_move(Play *play, int square, NewsKind news) {
    Trial *trial = top_state(play);
    trial->answer = NO_SQUARE;
    record_add(&play->record, square);
    play_show(play, &play->record, play->record.count, news);
}

static void move(Play *play, int square) {
    add_move(play, square, MOVE_MADE);
}

void trial_open(Play *play, int moves_before, int square) {
    Trial *trial = play_push(play, &TRIAL);
    trial->from = play->record.count = moves_before;
    move(play, square);
}

bool trial_is_players_turn(const Play *play) {
    const Trial *trial = top_state(play);
    return (play->record.count - trial->from) % 2 == 0;
}

static bool offers_move(const Play *play, Board *board) {
    (void)board;
    return trial_is_players_turn(play);
}

static int deadline(const Play *play) {
    const Trial *trial = top_state(play);
    return trial->answer == NO_SQUARE ? NO_DEADLINE : play_wait_left(play, COMPUTER_PAUSE_MS);
}

static void advance(Play *play, int passed_ms) {
    (void)passed_ms;
    const Trial *trial = top_state(play);
    if (deadline(play) == 0)
        add_move(play, trial->answer, NOTE_CHANGED);
}

static Job wanted_job(const Play *play) {
    if (trial_is_players_turn(play) || play->board.over || deadline(play) != NO_DEADLINE)
        return analysis_wanted_job(play);
    Job job = job_for_advice(&play->board);
    job.subject = play->board_number;
    return job;
}

static void take_answer(Play *play, const Answer *answer) {
    if (trial_is_players_turn(play)) {
        analysis_take_answer(play, answer);
        return;
    }
    Trial *trial = top_state(play);
    Value best = answer->advice.values[answer->advice.best];
    trial->answer = answer->advice.best;
    trial->tried = (Value){opposite_outlook(best.outlook),
                           (uint8_t)(best.plies ? best.plies + 1 : 0), best.proven};
}

const Activity TRIAL = {
    "trial",
    .offers_move = offers_move,
    .move = move,
    .deadline = deadline,
    .advance = advance,
    .wanted_job = wanted_job,
    .take_answer = take_answer,
};
