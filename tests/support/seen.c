#include "support/seen.h"

#include "view/page.h"

enum { VALUE_BYTES = 1 << 14, VALUES_KEPT = 8 };

// Where the value, or the key, that begins here ends.
static const char *end_of_value(const char *at) {
    for (int depth = 0; depth > 0 || !strchr(",:]}", *at); at++) {
        if (*at == '"')
            while (*++at != '"')
                at += *at == '\\';
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

static const char *member(const char *container, const char *name, size_t length) {
    const char *at = container;
    for (long index = 0; strchr("[{,", *at) && !strchr("]}", *++at);
         index++, at = end_of_value(at)) {
        bool matches = *container == '['
                           ? index == strtol(name, NULL, 10)
                           : strncmp(at + 1, name, length) == 0 && at[length + 1] == '"';
        if (*container == '{')
            at = end_of_value(at) + 1;
        if (matches)
            return at;
    }
    return NULL;
}

const char *seen(const Window *window, const char *path) {
    static char json[1 << 20], values[VALUES_KEPT][VALUE_BYTES];
    static int calls;
    Text text = TEXT_OVER(json);
    view_page(&text, &window->app);
    assert_false(text.overflowed);
    const char *at = json;
    for (size_t length; at && *path; path += length + (path[length] == '.'))
        at = member(at, path, length = strcspn(path, "."));
    if (!at)
        return NULL;
    char *value = values[calls++ % VALUES_KEPT];
    int quoted = *at == '"', length = (int)(end_of_value(at) - at) - 2 * quoted;
    assert_true(snprintf(value, VALUE_BYTES, "%.*s", length, at + quoted) < VALUE_BYTES);
    return value;
}

static const char *cell(const Window *window, const char *list, int index, const char *field) {
    char path[64];
    snprintf(path, sizeof path, "%s.%d.%s", list, index, field);
    return seen(window, path);
}

const char *seen_score(Window *window) {
    static char rows[VALUE_BYTES];
    Text text = TEXT_OVER(rows);
    act(window, "dialog", "games");
    for (int i = 0; cell(window, "score", i, "title"); i++)
        text_format(&text, "%s%s %s-%s-%s", i ? ", " : "", cell(window, "score", i, "title"),
                    cell(window, "score", i, "wins"), cell(window, "score", i, "losses"),
                    cell(window, "score", i, "ties"));
    act(window, "close-dialog", "");
    return rows;
}

const char *seen_games(Window *window) {
    static char rows[VALUE_BYTES];
    Text text = TEXT_OVER(rows);
    act(window, "dialog", "games");
    for (int i = 0; cell(window, "games", i, "title"); i++)
        text_format(&text, "%s%s (%s)", i ? ", " : "", cell(window, "games", i, "title"),
                    cell(window, "games", i, "next"));
    act(window, "close-dialog", "");
    return rows;
}

void open_from_list(Window *window, int index) {
    act(window, "dialog", "games");
    act(window, "open-game", cell(window, "games", index, "id"));
}
