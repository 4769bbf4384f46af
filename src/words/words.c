#include "words/words.h"

#include "base/numbers.h"
#include "base/unicode.h"
#include "words/catalogue.h"

static const Wording *const TOPICS[] = {PLAY_WORDS,    COACH_WORDS, GAMES_WORDS,
                                        CONTROL_WORDS, INPUT_WORDS, PUZZLE_WORDS};

static const Wording *find_wording(const char *id) {
    for (int topic = 0; topic < COUNT_OF(TOPICS); topic++)
        for (const Wording *wording = TOPICS[topic]; wording->id; wording++)
            if (string_equal(wording->id, id))
                return wording;
    return NULL;
}

// The argument whose "{name}" stands at the cursor, which then steps past it. Otherwise NULL.
static const Argument *take_argument(const Message *message, const char **cursor) {
    for (int i = 0; i < MAX_ARGUMENTS && message->arguments[i].name; i++) {
        const char *at = *cursor;
        if (string_skip(&at, "{") && string_skip(&at, message->arguments[i].name) &&
            string_skip(&at, "}")) {
            *cursor = at;
            return &message->arguments[i];
        }
    }
    return NULL;
}

static const char *choose_form(const Wording *wording, const Message *message) {
    const Argument *count = take_argument(message, &(const char *){"{count}"});
    return wording->plural && count && count->number != 1 ? wording->plural : wording->words;
}

// Right-to-left text is set apart, so that it cannot reorder the words beside it.
static void add_isolated(Text *text, const char *typed) {
    enum { FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };
    bool isolate = false;
    for (const char *rest = typed; *rest && !isolate;)
        isolate = unicode_is_right_to_left(unicode_next(&rest));
    if (isolate)
        unicode_add(text, FIRST_STRONG_ISOLATE);
    text_add(text, typed);
    if (isolate)
        unicode_add(text, POP_ISOLATE);
}

void words_add(Text *text, Message message) {
    if (!message.id)
        return;
    const Wording *wording = find_wording(message.id);
    if (!wording) {
        text_format(text, "{%s}", message.id);
        return;
    }
    for (const char *at = choose_form(wording, &message); *at;) {
        const Argument *argument = take_argument(&message, &at);
        if (!argument)
            text_add_char(text, *at++);
        else if (argument->phrase)
            words_add(text, *argument->phrase);
        else if (argument->text)
            add_isolated(text, argument->text);
        else if (argument->symbol[0])
            text_add(text, argument->symbol);
        else
            text_format(text, "%d", argument->number);
    }
}

void words_add_next(Text *text, Message message) {
    if (message.id && text->length > 0)
        text_add_char(text, ' ');
    words_add(text, message);
}
