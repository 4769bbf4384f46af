#include "notation/paste/pasted.h"

#include "base/unicode.h"

// Decoding never lengthens the text, so `decoded` may be `input` itself.
static void percent_decode(const char *input, char *decoded) {
    while (*input) {
        int high = *input == '%' ? ascii_hex_value(input[1]) : -1,
            low = high >= 0 ? ascii_hex_value(input[2]) : -1;
        bool escaped = low >= 0 && high + low > 0;
        *decoded++ = (char)(escaped ? high * 16 + low : *input);
        input += escaped ? 3 : 1;
    }
    *decoded = '\0';
}

static int plain_form(int code) {
    return unicode_is_dash(code) ? '-' : code == REPLACEMENT_CHARACTER ? '?' : ascii_lower(code);
}

bool pasted_tidy(const char *input, Pasted *pasted, Message *problem) {
    enum { SOFT_HYPHEN = 0xad };
    for (int length = 0; input[length]; length++)
        if (length == MAX_PASTED_BYTES)
            return refuse(problem, SENTENCE_WITH("input.too-long",
                                                 number_argument("most", MAX_PASTED_BYTES)));
    char decoded[MAX_PASTED_BYTES + 1];
    percent_decode(input, decoded);
    // A mail service that wraps a link in its own escapes it a second time.
    percent_decode(decoded, decoded);

    *pasted = (Pasted){0};
    Text text = TEXT_OVER(pasted->text);
    const char *at = decoded;
    for (int code; (code = unicode_next(&at));)
        if (unicode_is_space(code) || code == '>')
            pasted->spaced[text.length] = true;
        else if (!unicode_is_control(code) && code != SOFT_HYPHEN)
            unicode_add(&text, plain_form(code));
    return true;
}

const char *skip_spaces(const char *at) {
    for (const char *next = at; unicode_is_space(unicode_next(&next));)
        at = next;
    return at;
}

Argument character_argument(int code) {
    char bytes[SYMBOL_BYTES];
    Text text = TEXT_OVER(bytes);
    unicode_add(&text, code);
    return symbol_argument("character", bytes);
}
