#include "notation/paste/record_extent.h"

#include "base/unicode.h"

// A record has at least this many dashes up to its first mover, as in "ttt1-3x3-3-x".
enum { DASHES_IN_OPENING = 3 };

static int count_dashes(const char *start, const char *end) {
    int dashes = 0;
    for (; start < end; start++)
        dashes += *start == '-';
    return dashes;
}

static bool begins_square(const char *at) {
    return ascii_is_letter(at[0]) && ascii_is_digit(at[1]);
}

// A square has one letter, so three together are a word.
static bool begins_word(const Pasted *pasted, const char *at) {
    for (int i = 0; i < 3; i++)
        if (!ascii_is_letter(at[i]) || (i > 0 && pasted_space_before(pasted, at + i)))
            return false;
    return true;
}

// Punctuation ends a record, unless more of the record comes straight after it.
static bool closes_record(const Pasted *pasted, const char *start, const char *at) {
    const char *after = at;
    int code = unicode_next(&after);
    if (code == '-' || code == ',')
        return begins_word(pasted, after) && ascii_is_digit(at[-1]) &&
               count_dashes(start, at) > DASHES_IN_OPENING;
    if (ascii_is_letter_or_digit(code) || code == MULTIPLICATION_SIGN)
        return false;
    return pasted_space_before(pasted, after) ||
           !(ascii_is_digit(*after) || begins_square(after + (*after == '-')));
}

// A piece runs to the next space, or to the record's close.
static const char *piece_end(const Pasted *pasted, const char *start, const char *at) {
    do
        unicode_next(&at);
    while (*at && !pasted_space_before(pasted, at) && !closes_record(pasted, start, at));
    return at;
}

// Whether a dash ties the piece to the record, as in "-b2" and "2-c3".
static bool is_dashed(const char *piece, const char *end) {
    for (const char *at = piece; at + 1 < end; at++)
        if (*at == '-' && (begins_square(at + 1) || (at == piece && ascii_is_letter(at[1]))))
            return true;
    return false;
}

// Whether a line broke within the opening, after a dash, or after a square's letter.
static bool stops_short(const char *start, const char *end) {
    int dashes = count_dashes(start, end);
    if (dashes < DASHES_IN_OPENING || end[-1] == '-')
        return true;
    return ascii_is_letter(end[-1]) && end[-1] != 'x' && end[-1] != 'o' &&
           (ascii_is_digit(*end) || ascii_is_letter(end[-2]) || dashes == DASHES_IN_OPENING);
}

// Whether the piece is a square, or the rest of a number or of a starting position.
static bool may_belong(const char *piece, const char *end) {
    if (begins_square(piece + (*piece == '-')))
        return true;
    while (piece < end && (ascii_is_digit(*piece) || *piece == 'x' || *piece == 'o'))
        piece++;
    return piece == end || *piece == ',' || *piece == '-';
}

Extent record_extent(const Pasted *pasted, const char *start) {
    const char *end = piece_end(pasted, start, start);
    Extent extent = {.certain_end = end};
    while (*end && !closes_record(pasted, start, end)) {
        const char *next_end = piece_end(pasted, start, end);
        if (stops_short(start, end) || is_dashed(end, next_end)) {
            extent.certain_end = next_end;
            extent.doubtful_pieces = 0;
        } else if (may_belong(end, next_end)) {
            extent.doubtful_pieces += ascii_is_letter_or_digit(*end) || next_end > end + 1;
        } else {
            break;
        }
        end = next_end;
    }
    extent.possible_end = end;
    for (; *end; end++)
        extent.words_follow |= ascii_is_letter_or_digit(*end);
    extent.text_end = end;
    return extent;
}
