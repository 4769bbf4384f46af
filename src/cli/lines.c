#include "cli/lines.h"

#include <string.h>
#include <unistd.h>

#include "cli/input_line.h"
#include "notation/moves.h"
#include "notation/paste/grid.h"
#include "notation/paste/layout.h"
#include "notation/paste/psq.h"
#include "notation/paste/reader.h"
#include "notation/paste/sheet.h"

// Well above the largest grid in box-drawing characters, and the longest .psq game.
enum { BLOCK_BYTES = 4 * MAX_LINE_BYTES };

typedef enum { NO_BLOCK, HEADING, POSITION, PSQ } BlockKind;

typedef struct {
    InputHandler handle;
    void *context;
    Exit status;
    bool begun; // an input has been answered

    // The lines that wait for those after them.
    BlockKind kind;
    long first, last;
    bool drawn;       // there are dividers between the rows
    bool under_cells; // the last line has bars between single squares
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
    if (batch->kind == PSQ || batch->drawn)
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

static BlockKind block_begun_by(const Batch *batch, const char *line) {
    Span span = span_of(line);
    if (psq_is_present(line))
        return PSQ;
    if (*line && layout_is_part(line))
        return POSITION;
    return !batch->begun && sheet_is_wide(span) && sheet_is_heading(span) && !reads_alone(line)
               ? HEADING
               : NO_BLOCK;
}

static bool continues_block(const Batch *batch, const char *line) {
    if (batch->kind == PSQ)
        return is_blank(line) || (!psq_is_present(line) && !reads_alone(line));
    // Alone, "---|---|---" is an empty board. Under a row of cells, it is part of that grid.
    return batch->kind == POSITION && *line &&
           (layout_is_part(line) || (batch->under_cells && grid_may_divide(span_of(line))));
}

static void add_to_block(Batch *batch, const InputLine *line) {
    Span span = span_of(line->text);
    batch->drawn |= batch->last != line->number && grid_may_divide(span) &&
                    span_count(span, GLYPH_BAR | GLYPH_CORNER | GLYPH_STROKE);
    int bars = span_count(span, GLYPH_BAR);
    batch->under_cells = bars > 0 && span_count(span, SQUARE_GLYPHS) <= bars + 1;
    batch->last = line->number;
    text_format(&batch->block, "%s\n", line->text);
}

static void take_line(Batch *batch, const InputLine *line) {
    if (batch->kind == HEADING && is_blank(line->text))
        return;
    // Names are a heading only above a row of squares. Otherwise they were a bad list of moves.
    if (batch->kind == HEADING && sheet_is_wide(span_of(line->text)) &&
        !moves_are_listed(line->text))
        batch->kind = NO_BLOCK;
    if (!continues_block(batch, line->text)) {
        end_block(batch);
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
