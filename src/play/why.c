#include "play/why.h"

enum { STEP_MS = 1100 };

FITS_THE_STACK(Why);

Why *why_open(Play *play, LineToExplain line, const Continuation *continuation) {
    Why *why = play_push(play, &WHY);
    why->record = play->record;
    why->record.count = line.moves_before;
    for (int i = 0; i < continuation->count; i++)
        record_add(&why->record, continuation->moves[i]);
    why->from = line.moves_before + line.is_on_board;
    why->winner = continuation->winner;
    play_show(play, &why->record, why->from, BOARD_OPENED);
    return why;
}

static bool has_earlier_step(const Play *play) {
    const Why *why = top_state(play);
    return top_activity(play) == &WHY && play->record.count > why->from;
}

static bool has_later_step(const Play *play) {
    const Why *why = top_state(play);
    return top_activity(play) == &WHY && play->record.count < why->record.count;
}

static void steer(Play *play, int step) {
    Why *why = top_state(play);
    why->steered = true;
    play_show(play, &why->record, step, step > why->from ? MOVE_MADE : BOARD_OPENED);
}

static void step_earlier(Play *play) {
    steer(play, play->record.count - 1);
}

static void step_later(Play *play) {
    steer(play, play->record.count + 1);
}

static bool leave(Play *play, int square) {
    (void)square;
    play_pop(play);
    return true;
}

static int deadline(const Play *play) {
    const Why *why = top_state(play);
    return !why->steered && has_later_step(play) ? play_wait_left(play, STEP_MS) : NO_DEADLINE;
}

// A step that comes by itself is not announced: it would talk over the line being read out.
static void advance(Play *play, int passed_ms) {
    (void)passed_ms;
    const Why *why = top_state(play);
    if (deadline(play) == 0)
        play_show(play, &why->record, play->record.count + 1, NO_NEWS);
}

const Activity WHY = {"why", .tap = leave, .deadline = deadline, .advance = advance};

const Action WHY_ACTIONS[] = {
    {"step-earlier", .plain = step_earlier, .applies = has_earlier_step},
    {"step-later", .plain = step_later, .applies = has_later_step},
    {0},
};
