#include "cli/lines.h"

#include <string.h>
#include <unistd.h>

#include "cli/input_line.h"
#include "notation/paste/columns.h"
#include "notation/paste/grid.h"
#include "notation/paste/layout.h"
#include "notation/paste/move_list.h"
#include "notation/paste/psq.h"
#include "notation/paste/reader.h"
#include "notation/paste/sgf.h"
#include "notation/paste/sheet.h"

// Well above the largest grid in box-drawing characters, and the longest .psq game.
enum { BLOCK_BYTES = 4 * MAX_LINE_BYTES };

// So many lines of words may wait to see whether they are the title of a sheet or a game.
enum { MAX_TITLE_LINES = 8 };

typedef enum { NO_BLOCK, TITLE, HEADING, POSITION, MOVES, PSQ, SGF } BlockKind;

typedef struct {
    InputHandler handle;
    void *context;
    Exit status;
    bool begun;                      // an input has been answered
    char header[MAX_LINE_BYTES + 2]; // names the columns of the rows that follow, or is empty

    // The lines that wait for those after them.
    BlockKind kind;
    long first, last;
    size_t last_start; // of the last line, within `block`
    bool drawn;        // there are dividers between the rows
    bool under_cells;  // the last line has bars between single squares
    Text block;
    char block_bytes[BLOCK_BYTES];
} Batch;

static void fail(Batch *batch, long first, long last, const char *cause) {
    batch->status = first == last
                        ? report(EXIT_BAD_INPUT, "line %ld: %s", first, cause)
                        : report(EXIT_BAD_INPUT, "lines %ld to %ld: %s", first, last, cause);
}

static void fail_as_too_long(Batch *batch, long first, long last, int most) {
    char cause[MESSAGE_BYTES];
    Text text = TEXT_OVER(cause);
    text_format(&text, "longer than %d bytes", most);
    fail(batch, first, last, cause);
}

static void answer(Batch *batch, const char *input, long first, long last) {
    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    if (is_blank(input) && first == last)
        return;
    if (batch->handle(batch->context, input, &problem))
        batch->begun = true;
    else
        fail(batch, first, last, cause);
    flush_output();
}

static bool reads_alone(const char *line) {
    Link found;
    Message problem;
    return read_game(line, (ReadingDefaults){.rules = STANDARD_RULES}, &found, &problem);
}

// Whether the gathered lines are one grid or file, and not bad inputs that follow one another.
static bool block_is_one_input(const Batch *batch) {
    Diagram diagram;
    Message problem;
    if (batch->kind == TITLE || batch->kind == HEADING)
        return false;
    if (batch->kind != POSITION || batch->drawn)
        return true;
    return !is_blank(batch->block_bytes) && layout_parse(batch->block_bytes, &diagram, &problem) &&
           diagram.rows >= MIN_SIDE && diagram.width >= MIN_SIDE &&
           batch->last - batch->first + 1 >= MIN_SIDE;
}

static void end_block(Batch *batch) {
    if (batch->kind == NO_BLOCK)
        return;
    if (batch->block.overflowed) {
        fail_as_too_long(batch, batch->first, batch->last, BLOCK_BYTES - 1);
    } else if (block_is_one_input(batch)) {
        answer(batch, batch->block_bytes, batch->first, batch->last);
    } else {
        long number = batch->first;
        for (char *line = batch->block_bytes, *end; (end = strchr(line, '\n'));
             line = end + 1, number++) {
            *end = '\0';
            answer(batch, line, number, number);
        }
    }
    batch->kind = NO_BLOCK;
}

static bool is_header(const char *line) {
    Span span = span_of(line);
    return sheet_is_wide(span) && (columns_are_named(span) || sheet_is_heading(span));
}

// A row of a spreadsheet, and no list of moves or link that happens to have commas.
static bool is_row(const char *line) {
    Span span = span_of(line);
    return sheet_is_wide(span) && !columns_are_named(span) &&
           !(sheet_is_heading(span) && (move_list_is_present(line) || reads_alone(line)));
}

// Moves with no tags or numbers are a whole game, as are more than a pair after a number.
static bool list_may_go_on(ListOutline list) {
    return !list.has_result && (list.tagged || (list.first_number > 0 && list.since_number <= 2));
}

static bool continues_list(ListOutline list, const char *line) {
    ListOutline next = move_list_outline(line);
    if (list.squares > 0 && (next.tagged || next.first_number == 1))
        return false;
    if (list.tagged)
        return move_list_is_present(line) || !reads_alone(line);
    return next.first_number > 1 ||
           ((next.squares > 0 || next.has_result) && list.since_number + next.squares <= 2);
}

static BlockKind block_begun_by(const Batch *batch, const char *line) {
    if (psq_is_present(line))
        return PSQ;
    if (sgf_is_present(line) || string_equal(line, "("))
        return SGF;
    if (move_list_is_present(line) && list_may_go_on(move_list_outline(line)))
        return MOVES;
    if (*line && layout_is_part(line))
        return POSITION;
    // Names can be legal moves too. Those wait for the next line only if they are a whole board's.
    Span span = span_of(line);
    if (columns_fill_board(span) ||
        (is_header(line) && (!batch->begun || columns_are_named(span)) && !reads_alone(line)))
        return HEADING;
    bool words = span_count(span, GLYPH_OTHER) > 1 && !move_list_is_present(line);
    return words && !batch->begun && !*batch->header && !reads_alone(line) ? TITLE : NO_BLOCK;
}

static bool continues_block(const Batch *batch, const char *line) {
    switch (batch->kind) {
    case TITLE:
        return batch->last - batch->first < MAX_TITLE_LINES &&
               (is_blank(line) || block_begun_by(batch, line) == TITLE ||
                block_begun_by(batch, line) == HEADING);
    case POSITION:
        // Alone, "---|---|---" is an empty board. Under a row of cells, it is part of that grid.
        return *line &&
               (layout_is_part(line) || (batch->under_cells && grid_may_divide(span_of(line))));
    case MOVES:
        return continues_list(move_list_outline(batch->block_bytes), line);
    case PSQ:
        return is_blank(line) || (!psq_is_present(line) && !reads_alone(line));
    default:
        return batch->kind == SGF;
    }
}

static bool block_is_complete(const Batch *batch) {
    return batch->block.overflowed || (batch->kind == SGF && sgf_end(batch->block_bytes)) ||
           (batch->kind == MOVES && !list_may_go_on(move_list_outline(batch->block_bytes)));
}

static void add_to_block(Batch *batch, const InputLine *line) {
    Span span = span_of(line->text);
    batch->drawn |= batch->last != line->number && grid_may_divide(span) &&
                    span_count(span, GLYPH_BAR | GLYPH_CORNER | GLYPH_STROKE);
    int bars = span_count(span, GLYPH_BAR);
    batch->under_cells = bars > 0 && span_count(span, SQUARE_GLYPHS) <= bars + 1;
    batch->last = line->number;
    batch->last_start = batch->block.length;
    text_format(&batch->block, "%s\n", line->text);
    if (batch->kind == TITLE && block_begun_by(batch, line->text) == HEADING)
        batch->kind = HEADING;
    if (block_is_complete(batch))
        end_block(batch);
}

// The title is dropped. The header is kept if it says where the squares are.
static void accept_heading(Batch *batch) {
    const char *names = batch->block_bytes + batch->last_start;
    Span line = span_of(names);
    line.end--;
    Text header = TEXT_OVER(batch->header);
    if (columns_are_named(line))
        text_add(&header, names);
    else
        report_cause(EXIT_OK, SENTENCE("assumed.columns"));
    batch->kind = NO_BLOCK;
}

static void answer_row(Batch *batch, const InputLine *line) {
    char sheet[sizeof batch->header + sizeof line->text];
    Text text = TEXT_OVER(sheet);
    text_format(&text, "%s%s", batch->header, line->text);
    answer(batch, sheet, line->number, line->number);
}

static void take_line(Batch *batch, const InputLine *line) {
    if (batch->kind == HEADING && is_blank(line->text))
        return;
    // Names are a heading only above a row of squares. Otherwise they were a bad list of moves.
    bool short_row = batch->kind == HEADING && sheet_is_short_row(span_of(line->text));
    if (short_row || (batch->kind == HEADING && is_row(line->text)))
        accept_heading(batch);
    if (batch->kind == TITLE && move_list_below_title(line->text))
        batch->kind = NO_BLOCK;
    if (!continues_block(batch, line->text)) {
        end_block(batch);
        if (*batch->header && (short_row || is_row(line->text)) && !is_blank(line->text)) {
            answer_row(batch, line);
            return;
        }
        batch->kind = block_begun_by(batch, line->text);
        batch->first = batch->last = line->number;
        batch->drawn = false;
        batch->block = TEXT_OVER(batch->block_bytes);
    }
    if (batch->kind == NO_BLOCK)
        answer(batch, line->text, line->number, line->number);
    else
        add_to_block(batch, line);
}

// A code block's fence, or the line by which a spreadsheet names its separator.
static bool is_wrapping(const char *line) {
    if (string_skip(&line, "```"))
        return line[strspn(line, "abcdefghijklmnopqrstuvwxyz")] == '\0' && !reads_alone(line);
    return string_skip(&line, "sep=") && strlen(line) == 1;
}

static Exit run_batch(InputHandler handle, void *context) {
    Batch batch = {.handle = handle, .context = context, .status = EXIT_OK};
    for (InputLine line = {0}; read_any_line(&line);) {
        if (line.utf16 && !reads_alone(line.text)) {
            end_block(&batch);
            return report_cause(EXIT_BAD_INPUT, SENTENCE("input.utf16"));
        }
        if (line.too_long) {
            end_block(&batch);
            fail_as_too_long(&batch, line.number, line.number, MAX_LINE_BYTES);
        } else if (is_wrapping(line.text)) {
            end_block(&batch);
        } else {
            take_line(&batch, &line);
        }
    }
    end_block(&batch);
    return batch.status;
}

bool is_batch(const char *operand) {
    return operand && strcmp(operand, "-") == 0;
}

static bool names_file(const char *operand) {
    return span_count(span_of(operand), GLYPH_OTHER) && !reads_alone(operand) &&
           access(operand, R_OK) == 0;
}

Exit for_each_input(const char *operand, InputHandler handle, void *context) {
    if (is_batch(operand))
        return run_batch(handle, context);
    char cause[MESSAGE_BYTES];
    Text problem = TEXT_OVER(cause);
    if (handle(context, operand, &problem))
        return EXIT_OK;
    if (operand && names_file(operand))
        return report(EXIT_BAD_INPUT, "that is a file's name: to read the file, put - < before it");
    return report(EXIT_BAD_INPUT, "%s", cause);
}
