#include "view/overlay.h"

#include "view/activity.h"
#include "view/board.h"
#include "view/output.h"
#include "view/variants/variants.h"

// A square that is played more than once shows the mark that is on it, or else the next to come.
static void view_numbers(Text *json, const Play *play, const Overlay *overlay) {
    const Record *record = overlay->numbered;
    int step = play->record.count, first = overlay->first, index_at[MAX_SQUARES];
    for (int square = 0; square < MAX_SQUARES; square++)
        index_at[square] = -1;
    for (int index = record->count - 1; index >= step; index--)
        index_at[record->moves[index]] = index;
    for (int index = first; index < step; index++)
        if (play->board.marks[record->moves[index]] != NO_MARK)
            index_at[record->moves[index]] = index;

    for (int square = 0; square < MAX_SQUARES; square++) {
        int index = index_at[square];
        bool coming = index >= step;
        if (index < 0 || (coming && play->board.marks[square] != NO_MARK))
            continue;
        bool mistake = overlay->verdicts && verdicts_is_mistake(overlay->verdicts, index);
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

void view_overlay(Text *json, const Play *play) {
    Overlay overlay = top_view(play)->overlay ? top_view(play)->overlay(play) : (Overlay){0};
    json_open(json, "overlay", '{');
    json_mark(json, "owner", overlay.reason.owner);
    view_runs(json, overlay.reason.lines, overlay.reason.line_count);
    json_open(json, "numbers", '[');
    if (overlay.numbered)
        view_numbers(json, play, &overlay);
    json_close(json, ']');
    json_close(json, '}');
}
