#include "notation/link.h"

#include "base/unicode.h"
#include "notation/squares.h"

enum { LINK_VERSION = 1, ID_DIGITS = 12, CHECK_DIGITS = 6 };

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

// The start of the letters and digits that end at `end`.
static const char *run_start(const Pasted *pasted, const char *end) {
    while (end > pasted->text && ascii_is_letter_or_digit(end[-1]))
        end--;
    return end;
}

static bool follows(const Pasted *pasted, const char *at, char byte) {
    return at > pasted->text && at[-1] == byte;
}

// Reads the tab from "#tab/", or from "tab/" where that is not part of a path.
static void read_tab(const Pasted *pasted, const char *after_slash, char tab[TAB_NAME_BYTES]) {
    Text text = text_over(tab, TAB_NAME_BYTES);
    if (!follows(pasted, after_slash, '/'))
        return;
    const char *end = after_slash - 1, *start = run_start(pasted, end);
    if (!follows(pasted, start, '#')) {
        for (const char *at = start; at < end; at++)
            if (pasted_space_before(pasted, at))
                start = at;
        if (!pasted_space_before(pasted, start) &&
            (follows(pasted, start, '/') || follows(pasted, start, '.')))
            return;
    }
    while (start < end)
        text_add_char(&text, *start++);
}

// Whether "game1-" and the like stands here, with the start of an id.
static bool begins_header(const char *at) {
    uint64_t digits;
    int version;
    return string_skip(&at, "game") && number_scan(&at, 9999, &version) && string_skip(&at, "-") &&
           hex_scan(&at, ID_DIGITS / 2, &digits);
}

// A header is known by either of its ends, so that damage to one cannot make a link a plain record.
static const char *find_header(const Pasted *pasted, const char *record) {
    const char *limit = record ? record : pasted->text + MAX_PASTED_BYTES, *found = NULL;
    for (const char *at = pasted->text; *at && at < limit; at++) {
        if (begins_header(at))
            found = at;
        else if (*at == '#' && record)
            found = NULL;
    }
    if (found || !record || !follows(pasted, record, '/'))
        return found;
    const char *check = run_start(pasted, record - 1), *at = check;
    uint64_t digits;
    bool is_check =
        follows(pasted, check, '-') && hex_scan(&at, CHECK_DIGITS, &digits) && at == record - 1;
    return is_check ? check : NULL;
}

static bool is_start_of(const char *text, const char *whole) {
    return string_skip(&whole, text);
}

// Whether the text has an address or a fragment, or is "tab/" and the first bytes of what follows.
static bool is_stump(const Pasted *pasted) {
    for (const char *at = pasted->text; *at; at++) {
        const char *rest = at;
        if ((*at == '#' && ascii_is_letter(at[1])) || string_skip(&rest, "://") ||
            string_skip(&rest, "/game") ||
            (*at == '/' && at[1] && (is_start_of(at, "/game") || is_start_of(at, "/ttt"))))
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

// The record ends where the check comes right, whatever follows it.
static bool read_checked(const char *at, Link *link, Message *problem) {
    int version = 0, count;
    uint64_t expected;
    if (string_skip(&at, "game") && number_scan(&at, 9999, &version) && version > LINK_VERSION)
        return refuse(problem, SENTENCE("record.newer"));
    *problem = SENTENCE("link.damaged");
    if (version != LINK_VERSION || !string_skip(&at, "-") || !game_id_scan(&at, &link->id) ||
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
