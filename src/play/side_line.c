#include "play/side_line.h"

#include "base/numbers.h"

enum { STEP_MS = 1100 };

static void branch_off(Play *play, int moves_before) {
    play->side_line = (SideLine){.record = play_shown_game(play)->record,
                                 .from = moves_before,
                                 .step = moves_before,
                                 .returns_to = play->phase};
    play->side_line.record.count = moves_before;
}

static void show_step(Play *play, Phase phase, int step, NewsKind news) {
    play->side_line.step = step;
    play_enter(play, phase);
    play_report(play, news);
}

void side_line_try(Play *play, int square) {
    SideLine *line = &play->side_line;
    if (play->phase == REVIEWING)
        branch_off(play, greater(play->review.step - 1, 0));
    record_add(&line->record, square);
    line->tried = (Value){UNRATED};
    show_step(play, TRYING, line->record.count, MOVE_MADE);
}

static bool is_engines_turn(const Play *play) {
    return play->phase == TRYING && !play->board.over &&
           (play->side_line.step - play->side_line.from) % 2 == 1;
}

bool side_line_needs_answer(const Play *play) {
    return is_engines_turn(play) && play->computer_move == NO_SQUARE;
}

void side_line_take_answer(Play *play, const Advice *advice) {
    Value answer = advice->values[advice->best];
    play->computer_move = advice->best;
    play->side_line.tried = (Value){opposite_outlook(answer.outlook),
                                    (uint8_t)(answer.plies ? answer.plies + 1 : 0), answer.proven};
}

void side_line_show_why(Play *play, Doubt doubt, const Continuation *continuation) {
    SideLine *line = &play->side_line;
    branch_off(play, doubt.moves_before);
    for (int i = 0; i < continuation->count; i++)
        record_add(&line->record, continuation->moves[i]);
    line->from += doubt.is_on_board;
    line->winner = continuation->winner;
    show_step(play, SHOWING_WHY, line->from, LINE_SHOWN);
}

void side_line_step(Play *play, int by) {
    SideLine *line = &play->side_line;
    line->steered = true;
    int step = clamp(line->step + by, line->from, line->record.count);
    show_step(play, SHOWING_WHY, step, step > line->from ? MOVE_MADE : LINE_SHOWN);
}

void side_line_leave(Play *play) {
    play_enter(play, play->side_line.returns_to);
    play_report(play, play->phase == REVIEWING ? REVIEW_OPENED : GAME_OPENED);
}

int side_line_deadline(const Play *play) {
    const SideLine *line = &play->side_line;
    if (is_engines_turn(play) && play->computer_move != NO_SQUARE)
        return play_wait_left(play, COMPUTER_PAUSE_MS);
    bool steps_on = play->phase == SHOWING_WHY && !line->steered && line->step < line->record.count;
    return steps_on ? play_wait_left(play, STEP_MS) : NO_DEADLINE;
}

// A step that comes by itself is not announced: it would talk over the line being read out.
void side_line_advance(Play *play) {
    SideLine *line = &play->side_line;
    if (play->phase == TRYING)
        record_add(&line->record, play->computer_move);
    line->step++;
    play_enter(play, play->phase);
    if (play->phase == TRYING)
        play_report(play, LESSON_GIVEN);
}
