#include "notation/invitation.h"

#include "base/unicode.h"

// None of these looks like another, or like one that is left out.
static const char ALPHABET[] = "acdefhjkmnpqrtuwxy34679";
enum { LETTERS = sizeof ALPHABET - 1, GROUP = 3 };

RoomCode code_from_bits(uint64_t bits) {
    RoomCode code = {0};
    for (int i = 0; i < CODE_LENGTH; i++, bits /= LETTERS)
        code.text[i] = ALPHABET[bits % LETTERS];
    return code;
}

SpelledCode code_spelled(const RoomCode *code) {
    SpelledCode spelled;
    Text text = TEXT_OVER(spelled.text);
    for (int i = 0; code->text[i]; i++) {
        char letter = code->text[i];
        if (i > 0 && i % GROUP == 0)
            text_add_char(&text, '-');
        text_add_char(&text, (char)(ascii_is_letter(letter) ? letter - 'a' + 'A' : letter));
    }
    return spelled;
}

void invitation_write(Text *text, const RoomCode *code) {
    text_format(text, "live/%s", code_spelled(code).text);
}

// Where the code begins, or NULL. A "live/" in the address's path does not count.
static const char *find_link(const Pasted *pasted) {
    for (const char *at = pasted->text; *at; at++) {
        const char *code = at;
        if (string_skip(&code, "#live/") || (at == pasted->text && string_skip(&code, "live/")))
            return code;
    }
    return NULL;
}

bool invitation_is_link(const char *input) {
    Pasted pasted;
    return pasted_tidy(input, &pasted, &(Message){0}) && find_link(&pasted);
}

static bool is_in_alphabet(int character) {
    for (const char *letter = ALPHABET; *letter; letter++)
        if (*letter == character)
            return true;
    return false;
}

// Phones with a Japanese or Chinese keyboard type these.
static int narrowed(int character) {
    enum { FIRST_WIDE = 0xff01, LAST_WIDE = 0xff5e, LONG_VOWEL_MARK = 0x30fc };
    if (character >= FIRST_WIDE && character <= LAST_WIDE)
        return ascii_lower(character - FIRST_WIDE + '!');
    return character == LONG_VOWEL_MARK ? '-' : character;
}

bool invitation_read(const char *input, RoomCode *code, Message *problem) {
    Pasted pasted;
    if (!pasted_tidy(input, &pasted, problem))
        return false;
    const char *link = find_link(&pasted), *at = link ? link : pasted.text;

    *code = (RoomCode){0};
    int length = 0, stranger = 0;
    while (*at && !(link && length == CODE_LENGTH)) {
        int character = narrowed(unicode_next(&at));
        if (character == '-' || character == '.' || unicode_is_quote(character))
            continue;
        if (!is_in_alphabet(character))
            stranger = character;
        else if (length < CODE_LENGTH)
            code->text[length] = (char)character;
        length++;
    }
    if (length != CODE_LENGTH ||
        (ascii_is_letter_or_digit(*at) && !pasted_space_before(&pasted, at)))
        return refuse(problem,
                      SENTENCE_WITH("code.length", number_argument("length", CODE_LENGTH)));
    return !stranger ||
           refuse(problem, SENTENCE_WITH("code.character", character_argument(stranger)));
}
