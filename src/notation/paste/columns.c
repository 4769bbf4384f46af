#include "notation/paste/columns.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/squares.h"

enum { NINE = MIN_SIDE * MIN_SIDE, MAX_COLUMN_NUMBER = 999 };

// Columns count from 1, so that 0 is none.
typedef struct {
    int column[MAX_SIDE][MAX_SIDE];
    int names, width, height;
    int fields;
    char separator;
} Header;

// The commonest of the three, since the others may stand within a label.
static char separator_of(Span line) {
    int commas = 0, semicolons = 0, tabs = 0;
    for (const char *at = line.start; at < line.end; at++) {
        commas += *at == ',';
        semicolons += *at == ';';
        tabs += *at == '\t';
    }
    return (char)(tabs > greater(commas, semicolons) ? '\t' : semicolons > commas ? ';' : ',');
}

// As span_split, but a separator between quotation marks belongs to its field.
static bool next_field(Span *rest, char separator, Span *field) {
    if (!rest->start)
        return false;
    const char *end = rest->start;
    for (bool quoted = false; end < rest->end && (quoted || *end != separator); end++)
        quoted ^= *end == '"';
    *field = span_trim((Span){rest->start, end});
    rest->start = end < rest->end ? end + 1 : NULL;
    return true;
}

// Reads one of three words or its initial, and gives its place among them, or -1.
static int scan_third(const char **at, const char *first, const char *last) {
    const char *const words[] = {first, "middle", last, "centre", "center"};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (ascii_skip_word(at, words[i]))
            return i < MIN_SIDE ? i : 1;
    for (int i = 0; i < COUNT_OF(words); i++)
        if (ascii_skip_word(at, (char[]){words[i][0], '\0'}))
            return i < MIN_SIDE ? i : 1;
    return -1;
}

// "b2", "TL", "top left", or "top-left-square" as in the UCI's data set.
static bool names_square(Span name, int *x, int *y) {
    const char *at = name.start;
    if (square_scan(&at, x, y))
        return at == name.end && *x < MAX_SIDE && *y >= 0 && *y < MAX_SIDE;
    *y = scan_third(&at, "top", "bottom");
    at += *at == '-' || *at == '_' || *at == ' ' || *at == '.';
    *x = scan_third(&at, "left", "right");
    if (at < name.end && ascii_skip_word(&(const char *){at + 1}, "square"))
        at += sizeof "square";
    return *x >= 0 && *y >= 0 && at == name.end;
}

// The number that ends a name such as "V1" or "cell_0", or -1.
static int number_of(Span name) {
    const char *at = name.end;
    while (at > name.start && ascii_is_digit(at[-1]))
        at--;
    int number;
    return at < name.end && number_scan(&at, MAX_COLUMN_NUMBER, &number) ? number : -1;
}

// The first of exactly nine columns that count up from 0 or 1, or 0 if there are none.
static int find_numbered(Span line, char separator) {
    int first = 0, run = 0, previous = -1, column = 1;
    for (Span name; next_field(&line, separator, &name); column++) {
        int number = number_of(name);
        if (run > 0 && number == previous + 1) {
            run++;
        } else if (run == NINE) {
            break;
        } else {
            first = column;
            run = number == 0 || number == 1;
        }
        previous = number;
    }
    return run == NINE ? first : 0;
}

static void add_name(Header *header, int x, int y, int column) {
    header->column[y][x] = column;
    header->names++;
    header->width = greater(header->width, x + 1);
    header->height = greater(header->height, y + 1);
}

static Header read_header(Span line) {
    Header header = {.separator = separator_of(line)};
    int numbered = find_numbered(line, header.separator);
    for (int square = 0; numbered && square < NINE; square++)
        add_name(&header, square % MIN_SIDE, square / MIN_SIDE, numbered + square);
    for (Span name; next_field(&line, header.separator, &name);) {
        int x, y;
        header.fields++;
        if (!numbered && names_square(name, &x, &y))
            add_name(&header, x, y, header.fields);
    }
    return header;
}

bool columns_are_named(Span header) {
    return 2 * read_header(header).names > NINE;
}

static bool fills_board(const Header *header) {
    for (int square = 0; square < header->width * header->height; square++)
        if (header->column[square / header->width][square % header->width] == 0)
            return false;
    return header->names == header->width * header->height &&
           lesser(header->width, header->height) >= MIN_SIDE;
}

bool columns_fill_board(Span header) {
    Header names = read_header(header);
    return fills_board(&names);
}

static bool find_field(Span row, char separator, int column, Span *field) {
    while (next_field(&row, separator, field))
        if (--column == 0)
            return true;
    return false;
}

static bool read_row(const Header *header, Span row, Diagram *diagram, Message *problem) {
    if (!fills_board(header))
        return refuse(problem, SENTENCE("position.bad-header"));
    Span field;
    // A square beyond the header shows that the row has slipped.
    bool fits =
        !find_field(row, header->separator, header->fields + 1, &field) || diagram_is_label(field);
    for (int square = 0; fits && square < header->width * header->height; square++) {
        int column = header->column[square / header->width][square % header->width];
        fits = find_field(row, header->separator, column, &field);
        if (fits && !diagram_add_cell(diagram, field, problem))
            return false;
    }
    diagram->width = header->width;
    diagram->rows = header->height;
    return fits || refuse(problem, SENTENCE_WITH("position.unlike-header",
                                                 number_argument("fields", header->fields)));
}

bool columns_parse(Span header, Span below, Diagram *diagram, Message *problem) {
    // With no filled row, an empty one is the empty board.
    Span row = {0};
    int filled = 0;
    for (Span line; span_split_line(&below, &line);) {
        bool is_filled = span_count(line, ~(PADDING_GLYPHS | GLYPH_COMMA));
        if (is_filled || (filled == 0 && span_count(line, GLYPH_COMMA | GLYPH_TAB)))
            row = line;
        filled += is_filled;
    }
    if (filled > 1)
        return refuse(problem, SENTENCE("position.several"));
    Header names = read_header(header);
    return read_row(&names, row, diagram, problem);
}
