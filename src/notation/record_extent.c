#include "notation/record_extent.h"

#include "base/unicode.h"

static bool begins_square(const char *at) {
    return ascii_is_letter(at[0]) && ascii_is_digit(at[1]);
}

// Punctuation ends a record, unless more of the record comes straight after it.
static bool is_closing_punctuation(const Pasted *pasted, const char *at) {
    int code = unicode_next(&at);
    if (ascii_is_letter_or_digit(code) || code == '-' || code == ',' || code == MULTIPLICATION_SIGN)
        return false;
    return pasted_space_before(pasted, at) ||
           !(ascii_is_digit(*at) || begins_square(at + (*at == '-')));
}

static const char *piece_end(const Pasted *pasted, const char *at) {
    do
        unicode_next(&at);
    while (*at && !pasted_space_before(pasted, at) && !is_closing_punctuation(pasted, at));
    return at;
}

// Whether the piece has a dash with more of a record after it, as "-b2" and "2-c3" do.
static bool is_dashed(const char *piece, const char *end) {
    const char *at = piece + ascii_is_letter(*piece);
    while (at < end && ascii_is_digit(*at))
        at++;
    return at + 1 < end && *at == '-' && begins_square(at + 1);
}

// Whether a line broke within the opening fields, after a dash, or between a square's letter and
// its number.
static bool stops_short(const char *start, const char *end) {
    enum { DASHES_BEFORE_FIRST_MOVER = 3 };
    int dashes = 0;
    for (const char *at = start; at < end; at++)
        dashes += *at == '-';
    return dashes < DASHES_BEFORE_FIRST_MOVER ||
           (end[-1] == '-' && ascii_is_letter_or_digit(end[-2])) ||
           (ascii_is_letter(end[-1]) &&
            (ascii_is_digit(*end) || (end[-1] != 'x' && end[-1] != 'o')));
}

Extent record_extent(const Pasted *pasted, const char *start) {
    const char *end = piece_end(pasted, start);
    Extent extent = {.certain_end = end};
    while (*end && pasted_space_before(pasted, end) && !is_closing_punctuation(pasted, end)) {
        const char *next_end = piece_end(pasted, end);
        if (stops_short(start, end) || is_dashed(end, next_end))
            extent.certain_end = next_end;
        else if (!ascii_is_digit(*end) && !begins_square(end + (*end == '-')))
            break;
        end = next_end;
    }
    extent.possible_end = end;
    for (; *end; end++)
        extent.words_follow |= ascii_is_letter_or_digit(*end);
    extent.text_end = end;
    return extent;
}
