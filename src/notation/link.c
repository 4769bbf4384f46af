#include "notation/link.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "notation/paste/glyph.h"
#include "notation/squares.h"

enum { LINK_VERSION = 1, MAX_VERSION = 9999, ID_DIGITS = 12, CHECK_DIGITS = 6 };

static void hex_write(Text *text, uint64_t value, int digits) {
    while (digits-- > 0)
        text_add_char(text, "0123456789abcdef"[value >> 4 * digits & 0xf]);
}

static bool hex_scan(const char **cursor, int digits, uint64_t *value) {
    uint64_t sum = 0;
    for (int i = 0; i < digits; i++) {
        int digit = ascii_hex_value((*cursor)[i]);
        if (digit < 0)
            return false;
        sum = sum << 4 | (uint64_t)digit;
    }
    *cursor += digits;
    *value = sum;
    return true;
}

void game_id_write(Text *text, GameId id) {
    hex_write(text, id, ID_DIGITS);
}

bool game_id_scan(const char **cursor, GameId *id) {
    return hex_scan(cursor, ID_DIGITS, id);
}

// The check is OpenPGP's CRC-24, of the letters and digits alone, which messages leave as they are.
static uint32_t check_add(uint32_t check, int code) {
    enum { POLYNOMIAL = 0x1864cfb };
    code = code == MULTIPLICATION_SIGN ? 'x' : code;
    if (!ascii_is_letter_or_digit(code))
        return check;
    check ^= (uint32_t)code << 16;
    for (int bit = 0; bit < 8; bit++)
        check = check << 1 ^ (check >> 23 ? POLYNOMIAL : 0);
    return check;
}

static uint32_t check_add_all(uint32_t check, const char *string) {
    for (; *string; string++)
        check = check_add(check, *string);
    return check;
}

static const char *receiver_word(Mark receiver) {
    return receiver == NO_MARK ? "any" : mark_symbol(receiver);
}

// All that stands before the check.
static void write_heading(Text *text, const Link *link, int count) {
    text_format(text, "%s%s", link->tab, link->tab[0] ? "/" : "");
    if (link->id == NO_GAME_ID)
        return;
    text_format(text, "game%d-", LINK_VERSION);
    game_id_write(text, link->id);
    text_format(text, "-%s-%d-", receiver_word(link->receiver), count);
}

static uint32_t check_of_heading(const Link *link, int count) {
    enum { INITIAL_CHECK = 0xb704ce };
    char heading[TAB_NAME_BYTES + LINK_HEADER_BYTES];
    Text text = TEXT_OVER(heading);
    write_heading(&text, link, count);
    return check_add_all(INITIAL_CHECK, heading);
}

void link_write(Text *text, const Link *link) {
    char record[RECORD_BYTES];
    Text record_text = TEXT_OVER(record);
    record_write(&record_text, &link->record, link->record.count);
    write_heading(text, link, link->record.count);
    if (link->id != NO_GAME_ID) {
        hex_write(text, check_add_all(check_of_heading(link, link->record.count), record),
                  CHECK_DIGITS);
        text_add_char(text, '/');
    }
    text_add(text, record);
}

static bool follows(const Pasted *pasted, const char *at, char byte) {
    return at > pasted->text && at[-1] == byte;
}

// Whether the word at `start` is only the last part of a host or a path.
static bool ends_path(const Pasted *pasted, const char *start) {
    for (const char *at = start; at > pasted->text && !pasted_space_before(pasted, at); at--)
        if (at[-1] == '/' || at[-1] == '.')
            return true;
    return false;
}

// Reads the tab from "#tab/", or from "tab/" on its own.
static void read_tab(const Pasted *pasted, const char *after_slash, char tab[TAB_NAME_BYTES]) {
    Text text = text_over(tab, TAB_NAME_BYTES);
    if (!follows(pasted, after_slash, '/'))
        return;
    const char *end = after_slash - 1, *start = end;
    while (start > pasted->text && ascii_is_letter_or_digit(start[-1]))
        start--;
    // After '#' a space can only come from wrapping. Otherwise it ends the word before.
    if (!follows(pasted, start, '#')) {
        for (const char *at = start; at < end; at++)
            if (pasted_space_before(pasted, at))
                start = at;
        if (ends_path(pasted, start))
            return;
    }
    while (start < end)
        text_add_char(&text, *start++);
}

// Steps past "game1-" or the like.
static bool scan_version(const char **at, int *version) {
    return string_skip(at, "game") && number_scan(at, MAX_VERSION, version) && string_skip(at, "-");
}

static bool begins_header(const char *at) {
    int version;
    GameId id;
    return scan_version(&at, &version) && game_id_scan(&at, &id) && *at == '-';
}

// Whether the number of moves and the check stand here, just before the record.
static bool ends_header(const char *at, const char *record) {
    int count;
    uint64_t check;
    return string_skip(&at, "-") && number_scan(&at, MAX_SQUARES, &count) &&
           string_skip(&at, "-") && hex_scan(&at, CHECK_DIGITS, &check) && string_skip(&at, "/") &&
           at == record;
}

// Either end of a header is enough to find it, so that a damaged link is not read as a plain
// record.
static const char *find_header(const Pasted *pasted, const char *record) {
    const char *found = NULL;
    for (const char *at = pasted->text; *at && at != record; at++)
        if (begins_header(at) || (!found && ends_header(at, record)))
            found = at;
    return found;
}

static bool is_start_of(const char *text, const char *whole) {
    return string_skip(&whole, text);
}

// Whether the text looks like a link that was cut before its record: it has an address, a fragment
// or part of a header, or is "tab/" and the first letters of what should follow.
static bool is_stump(const Pasted *pasted) {
    const char *after_word = pasted->text;
    while (ascii_is_letter_or_digit(*after_word))
        after_word++;
    Span word = {pasted->text, after_word};
    if (*after_word && span_count(word, GLYPH_OTHER) > 1 &&
        (is_start_of(after_word, "/game1") || is_start_of(after_word, "/ttt")))
        return true;
    for (const char *at = pasted->text; *at; at++) {
        const char *address = at, *header = at;
        int version;
        if ((*at == '#' && ascii_is_letter(at[1]) &&
             (at == pasted->text || !pasted_space_before(pasted, at))) ||
            string_skip(&address, "://") || scan_version(&header, &version))
            return true;
    }
    return false;
}

bool link_is_present(const Pasted *pasted) {
    return record_find(pasted) || find_header(pasted, NULL) || is_stump(pasted);
}

static bool scan_receiver(const char **at, Mark *receiver) {
    for (Mark mark = MARK_X; mark <= NO_MARK; mark++)
        if (string_skip(at, receiver_word(mark))) {
            *receiver = mark;
            return true;
        }
    return false;
}

// The record ends at the first place where the checksum matches, whatever follows it.
static bool read_checked(const char *at, Link *link, Message *problem) {
    int version = 0, count;
    uint64_t expected;
    bool has_version = scan_version(&at, &version);
    *problem = version > LINK_VERSION ? SENTENCE("record.newer") : SENTENCE("link.damaged");
    if (!has_version || version != LINK_VERSION || !game_id_scan(&at, &link->id) ||
        link->id == NO_GAME_ID || !string_skip(&at, "-") || !scan_receiver(&at, &link->receiver) ||
        !string_skip(&at, "-") || !number_scan(&at, MAX_SQUARES, &count) ||
        !string_skip(&at, "-") || !hex_scan(&at, CHECK_DIGITS, &expected) || !string_skip(&at, "/"))
        return false;
    uint32_t check = check_of_heading(link, count);
    for (const char *end = at; *end;) {
        check = check_add(check, unicode_next(&end));
        if (check == expected && record_parse_between(at, end, &link->record, problem) &&
            link->record.count == count)
            return true;
    }
    return false;
}

bool link_parse(const Pasted *pasted, Link *link, Message *problem) {
    const char *record = record_find(pasted), *header = find_header(pasted, record);
    *link = (Link){.receiver = NO_MARK};
    if (!header && !record)
        return refuse(problem, SENTENCE("link.no-game"));
    read_tab(pasted, header ? header : record, link->tab);
    return header ? read_checked(header, link, problem)
                  : record_parse_from(pasted, record, &link->record, problem);
}
