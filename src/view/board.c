#include "view/board.h"

#include "notation/squares.h"
#include "view/activity.h"
#include "view/layout.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "view/output.h"
#include "view/variants/variants.h"

static void write_marks(Text *text, const Board *board) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        text_add(text, mark_symbol(board->marks[square]));
}

void view_runs(Text *json, const Run runs[], int count) {
    json_open(json, "lines", '[');
    for (int i = 0; i < count; i++) {
        json_open(json, NULL, '{');
        json_number(json, "from", runs[i].from);
        json_number(json, "to", runs[i].to);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void view_regions(Text *json, const Board *board, const Board *choice) {
    Region regions[MAX_REGIONS], choices[MAX_REGIONS];
    int count = regions_of(board, regions);
    regions_of(choice, choices);
    json_open(json, "smallBoards", '[');
    for (const Region *region = regions; region < regions + count; region++) {
        json_open(json, NULL, '{');
        json_number(json, "centre", region->centre);
        json_mark(json, "owner", region->owner);
        json_bool(json, "closed", region->closed);
        json_mark(json, "inPlayFor", choices[region - regions].in_play ? choice->turn : NO_MARK);
        json_close(json, '}');
    }
    json_close(json, ']');
}

// Whatever tells where to move comes from `choice`, the board on which a tap would be played. In a
// review that is the one before.
static void view_position(Text *json, const Board *board, const Board *choice) {
    json_number(json, "width", board->rules.width);
    json_number(json, "height", board->rules.height);
    JSON_WRITTEN(json, "marks", write_marks, board);
    json_mark(json, "winner", board->winner);
    Run runs[DIRECTIONS];
    view_runs(json, runs, board_final_runs(board, runs));
    json_mark(json, "lineMark",
              board->rules.misere && board->winner != NO_MARK ? other_mark(board->winner)
                                                              : board->winner);
    json_open(json, "faded", '[');
    for (int square = 0; square < rules_squares(&board->rules); square++)
        if (board->marks[square] != NO_MARK && is_faded(board, square))
            json_number(json, NULL, square);
    json_close(json, ']');
    json_open(json, "lives", '[');
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        if (life_left(board, square) == 0)
            continue;
        json_open(json, NULL, '{');
        json_number(json, "square", square);
        json_number(json, "left", life_left(board, square));
        json_close(json, '}');
    }
    json_close(json, ']');
    view_regions(json, board, choice);
}

void view_picture(Text *json, const Board *board) {
    json_open(json, "picture", '{');
    view_position(json, board, board);
    json_close(json, '}');
}

static void view_label(Text *json, const Board *board, const Board *choice, int square, Value value,
                       bool suggested) {
    static const char *const EMPTY[2][2] = {{"square.empty", "square.suggested"},
                                            {"square.rated", "square.rated-suggested"}};
    Mark mark = board->marks[square];
    Argument name = square_argument("square", &board->rules, square);
    Message worth = value_words(value);
    Message label = mark != NO_MARK
                        ? SENTENCE_WITH("square.taken", name, mark_argument("mark", mark))
                        : SENTENCE_WITH(EMPTY[value.outlook != UNRATED][suggested], name,
                                        phrase_argument("value", &worth));
    Message fact =
        square_fact(mark == NO_MARK && choice->marks[square] == NO_MARK ? choice : board, square);
    json_words(json, "label",
               fact.id ? SENTENCE_WITH("square.with-fact", phrase_argument("square", &label),
                                       phrase_argument("fact", &fact))
                       : label);
}

static void view_value(Text *json, Value value) {
    static const char *const OUTLOOKS[] = {[LOSES] = "loses", [DRAWS] = "draws", [WINS] = "wins"};
    json_open(json, "value", '{');
    json_string(json, "outlook", OUTLOOKS[value.outlook]);
    json_bool(json, "proven", value.proven);
    json_number(json, "moves", value_moves(value));
    json_words(json, "words", value_words(value));
    json_close(json, '}');
}

static void view_squares(Text *json, const Play *play, int suggested) {
    const Board *board = &play->board;
    bool shows_values = *tab_setting(play, TAB_SETTING_SHOWS_VALUES);
    Board choice;
    bool can_move = play_board_of_choice(play, &choice);
    json_mark(json, "turn", choice.turn);
    json_open(json, "squares", '[');
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        Value value = shows_values && board->marks[square] == NO_MARK
                          ? play->analysis.advice.values[square]
                          : (Value){UNRATED};
        json_open(json, NULL, '{');
        view_label(json, board, &choice, square, value, square == suggested);
        if (can_move && play_accepts(play, &choice, square)) {
            json_bool(json, "playable", true);
            json_number(json, "leadsTo", answer_regions(&choice, square));
        }
        if (value.outlook != UNRATED)
            view_value(json, value);
        json_close(json, '}');
    }
    json_close(json, ']');
}

// In these sentences only a square's name has a digit straight after a small letter.
static bool names_a_square(Writer *write, const Play *play) {
    char words[512];
    Text text = TEXT_OVER(words);
    write(&text, play);
    for (size_t i = 1; i < text.length; i++)
        if (words[i - 1] >= 'a' && words[i - 1] <= 'z' && words[i] >= '1' && words[i] <= '9')
            return true;
    return false;
}

// Squares are named on the board once there are many, or once a sentence names one.
static bool needs_coordinates(const Play *play) {
    return play_is_aside(play) || names_a_square(write_lesson, play) ||
           names_a_square(write_prompt, play) || *tab_setting(play, TAB_SETTING_SHOWS_VALUES) ||
           rules_squares(&play->board.rules) > rules_squares(&STANDARD_RULES);
}

void view_board(Text *json, const Play *play, const Look *look) {
    const Board *board = &play->board;
    json_open(json, "board", '{');
    Board choice;
    play_board_of_choice(play, &choice);
    view_position(json, board, &choice);
    json_square(json, "last", board->last);
    json_square(json, "aimed", play->aimed);
    json_square(json, "suggested", look->suggested);
    json_bool(json, "coordinates", needs_coordinates(play));
    Grid grid = layout_grid(&board->rules);
    json_open(json, "onCanvas", '{');
    json_number(json, "left", grid.left);
    json_number(json, "top", grid.top);
    json_number(json, "cell", grid.cell);
    json_close(json, '}');
    view_squares(json, play, look->suggested);
    json_close(json, '}');
}
