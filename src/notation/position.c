#include "notation/position.h"

#include "base/unicode.h"
#include "notation/squares.h"
#include "rules/lines.h"

// Phones and word processors turn three full stops into this.
enum { ELLIPSIS = 0x2026 };

typedef struct {
    uint8_t marks[MAX_SQUARES];
    int count;
    int width, rows; // of the rows that have ended
    int fields;      // ended by a comma
} Squares;

static bool add_square(Squares *squares, Mark mark, Text *problem) {
    if (squares->count == MAX_SQUARES)
        return text_refuse(problem, "there are more squares than a 15x15 board has");
    squares->marks[squares->count++] = (uint8_t)mark;
    return true;
}

// A row with no squares is only a separator at an end, or a doubled one.
static bool end_row(Squares *squares, Text *problem) {
    int length = squares->count - squares->rows * squares->width;
    if (length == 0)
        return true;
    if (squares->rows++ == 0)
        squares->width = length;
    if (length == squares->width)
        return true;
    text_format(problem, "row %d has %d square%s, but row 1 has %d", squares->rows, length,
                length == 1 ? "" : "s", squares->width);
    return false;
}

// An empty field before a square would shift it to another place.
static bool check_fields(const Squares *squares, Text *problem) {
    if (squares->fields < squares->count || squares->fields == 0)
        return true;
    return text_refuse(problem, "a field between commas is empty: write b for a blank square");
}

static bool read_character(int code, Squares *squares, Text *problem) {
    switch (ascii_lower(code)) {
    case 'x':
        return add_square(squares, MARK_X, problem) && check_fields(squares, problem);
    case 'o':
    case '0':
        return add_square(squares, MARK_O, problem) && check_fields(squares, problem);
    case ELLIPSIS:
        for (int i = 0; i < 3; i++)
            if (!add_square(squares, NO_MARK, problem))
                return false;
        return true;
    case '.':
    case '-':
    case '_':
    case 'b':
        return add_square(squares, NO_MARK, problem) && check_fields(squares, problem);
    case '/':
    case '|':
        return end_row(squares, problem);
    case ',':
    case ';':
        squares->fields++;
        return true;
    case '"':
        return true;
    default:
        if (unicode_is_space(code))
            return true;
        unicode_describe(problem, code);
        return text_refuse(problem, " is not a square: use x, o, or . for an empty one");
    }
}

static bool read_squares(const char *text, Squares *squares, Text *problem) {
    for (int code; (code = unicode_next(&text));)
        if (!read_character(code, squares, problem))
            return false;
    if (!end_row(squares, problem))
        return false;
    if (squares->rows > 1)
        return true;
    if (squares->count == 0)
        return text_refuse(problem, "the position is empty");
    squares->width = squares->rows = 3;
    if (squares->count == 9)
        return true;
    text_format(problem, "a position without rows must have 9 squares, not %d: join rows with /",
                squares->count);
    return false;
}

static bool has_line(const Board *board, Mark mark) {
    for (Line line = {0}; line_next(board, &line);)
        if (line.marks[mark] == board->rules.line)
            return true;
    return false;
}

// A finished position is reachable if one mark of the last mover lies on all of their lines.
static bool replay_last_move(Board *board) {
    Mark mover = other_mark(board->turn);
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        if (board->marks[square] != mover || !board_completes_line(board, square, mover))
            continue;
        Board before = *board;
        before.marks[square] = NO_MARK;
        if (has_line(&before, mover))
            continue;
        before.turn = mover;
        before.open++;
        *board = before;
        return board_place(board, square);
    }
    return false;
}

static bool settle(Board *board, const int counts[3], Text *problem) {
    int lead = counts[MARK_X] - counts[MARK_O];
    if (lead > 1 || lead < -1) {
        text_format(problem, "unreachable: X has %d marks and O has %d, but they take turns",
                    counts[MARK_X], counts[MARK_O]);
        return false;
    }
    if (lead != 0)
        board->turn = lead > 0 ? MARK_O : MARK_X;
    board->open = counts[NO_MARK];
    Mark next = board->turn, previous = other_mark(next);
    bool ended = has_line(board, previous);
    if (has_line(board, next)) {
        if (ended)
            return text_refuse(problem, "unreachable: both X and O have a line");
        text_format(problem, "unreachable: %s moved after %s completed a line", mark_name(previous),
                    mark_name(next));
        if (lead == 0)
            text_format(problem, ", unless %s moved first", mark_name(previous));
        return false;
    }
    if (ended && !replay_last_move(board)) {
        text_format(problem, "unreachable: %s has lines that no single move completes",
                    mark_name(previous));
        return false;
    }
    board->over = ended || board->open == 0;
    return true;
}

bool position_parse(const char *text, Conventions conventions, Board *board, Text *problem) {
    Squares squares = {0};
    if (!read_squares(text, &squares, problem))
        return false;
    Rules rules = {squares.width, squares.rows, conventions.line, conventions.misere};
    if (rules.line == 0)
        rules.line = rules_default_line(rules.width, rules.height);
    if (!rules_check(&rules, problem))
        return false;
    board_init(board, &rules, conventions.first);
    int counts[3] = {0};
    for (int square = 0; square < squares.count; square++) {
        board->marks[square] = squares.marks[square];
        counts[squares.marks[square]]++;
    }
    return settle(board, counts, problem);
}

void position_write(Text *text, const Board *board) {
    for (int square = 0; square < rules_squares(&board->rules); square++)
        text_format(text, "%s%s", square > 0 && square % board->rules.width == 0 ? "/" : "",
                    mark_symbol(board->marks[square]));
}
