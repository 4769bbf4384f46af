#include "words/words.h"

#include "base/numbers.h"
#include "words/catalogue.h"

static const Wording *const TOPICS[] = {INPUT_WORDS};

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
        else if (argument->text)
            text_add(text, argument->text);
        else if (argument->symbol[0])
            text_add(text, argument->symbol);
        else
            text_format(text, "%d", argument->number);
    }
}
