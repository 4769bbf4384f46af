#include "view/overlay.h"

#include "app/thinking.h"
#include "coach/reason.h"
#include "view/board.h"
#include "view/output.h"
#include "view/variants.h"

static Reason shown_reason(const App *app) {
    const Play *play = shown_play(app);
    if (play->phase == REVIEWING && play->review.step > 0)
        return verdict_reason(&play->review.verdicts, play->review.step - 1);
    if (play->phase == REFUTED && !play->board.over) {
        Reason threats = {.owner = other_mark(play->board.turn)};
        threats.line_count = threats_of(&play->board, threats.owner, threats.lines);
        return threats;
    }
    return thinking_has_hint(app) ? reason_for(&play->board, &shown_thinking(app)->advice)
                                  : (Reason){0};
}

// A square that is played more than once shows the mark that is on it, or else the next to come.
static void view_numbers(Text *json, const Play *play) {
    bool is_forecast = play->phase == SHOWING_WHY;
    int step, index_at[MAX_SQUARES];
    const Record *record = play_shown_record(play, &step);
    int first = is_forecast ? play->side_line.from : 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        index_at[square] = -1;
    for (int index = is_forecast ? record->count - 1 : -1; index >= step; index--)
        index_at[record->moves[index]] = index;
    for (int index = first; index < step; index++)
        if (play->board.marks[record->moves[index]] != NO_MARK)
            index_at[record->moves[index]] = index;

    for (int square = 0; square < MAX_SQUARES; square++) {
        int index = index_at[square];
        bool coming = index >= step;
        if (index < 0 || (coming && play->board.marks[square] != NO_MARK))
            continue;
        bool mistake =
            play->phase == REVIEWING && verdicts_is_mistake(&play->review.verdicts, index);
        if (owner_around(&play->board, square) != NO_MARK && !mistake && square != play->board.last)
            continue;
        json_open(json, NULL, '{');
        json_number(json, "square", square);
        json_number(json, "number", index - first + 1);
        json_mark(json, "mark", record_mover(record, index));
        json_bool(json, "coming", coming);
        json_bool(json, "mistake", mistake);
        json_close(json, '}');
    }
}

void view_overlay(Text *json, const App *app) {
    const Play *play = shown_play(app);
    Reason reason = shown_reason(app);
    json_open(json, "overlay", '{');
    json_mark(json, "owner", reason.owner);
    view_runs(json, reason.lines, reason.line_count);
    json_open(json, "numbers", '[');
    if (phase_is_aside(play->phase) && play->phase != SETTING_UP)
        view_numbers(json, play);
    json_close(json, ']');
    json_close(json, '}');
}
