#include "words/words.h"

#include "base/unicode.h"
#include "words/catalogue.h"
#include "words/language.h"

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

// NULL if the catalogue has no such id.
static const char *choose_form(const Language *language, const Message *message) {
    int index;
    const Wording *wording = catalogue_find(message->id, &index);
    if (!wording)
        return NULL;
    const Argument *argument = take_argument(message, &(const char *){"{count}"});
    int count = argument ? argument->number : 1;
    const char *translated = language ? language_form(language, index, count) : NULL;
    return translated                      ? translated
           : wording->plural && count != 1 ? wording->plural
                                           : wording->words;
}

// Text that may run the other way is set apart, so that it cannot reorder the words beside it.
static void add_isolated(Text *text, const char *inserted) {
    enum { FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };
    bool isolate = text->language && text->language->right_to_left;
    for (const char *rest = inserted; *rest && !isolate;)
        isolate = unicode_is_right_to_left(unicode_next(&rest));
    if (isolate)
        unicode_add(text, FIRST_STRONG_ISOLATE);
    text_add(text, inserted);
    if (isolate)
        unicode_add(text, POP_ISOLATE);
}

void words_add(Text *text, Message message) {
    if (!message.id)
        return;
    const char *at = choose_form(text->language, &message);
    if (!at) {
        text_format(text, "{%s}", message.id);
        return;
    }
    while (*at && *at != '\t' && *at != '\n') {
        const Argument *argument = take_argument(&message, &at);
        if (!argument)
            text_add_char(text, *at++);
        else if (argument->phrase)
            words_add(text, *argument->phrase);
        else if (argument->text || argument->symbol[0])
            add_isolated(text, argument->text ? argument->text : argument->symbol);
        else
            text_format(text, "%d", argument->number);
    }
}

// The stops of Chinese and Japanese bring their own space.
static bool ends_in_wide_stop(const Text *text) {
    enum { STOP_BYTES = sizeof "。" - 1 };
    const char *last = text->bytes + (text->length < STOP_BYTES ? 0 : text->length - STOP_BYTES);
    return string_equal(last, "。") || string_equal(last, "！") || string_equal(last, "？");
}

void words_add_gap(Text *text) {
    if (text->length > 0 && !ends_in_wide_stop(text))
        text_add_char(text, ' ');
}

void words_add_next(Text *text, Message message) {
    if (message.id)
        words_add_gap(text);
    words_add(text, message);
}
