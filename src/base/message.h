// A sentence without its words: an id and named arguments. Only src/words can spell it out.
#ifndef TTT_BASE_MESSAGE_H
#define TTT_BASE_MESSAGE_H

#include <stdbool.h>

enum { MAX_ARGUMENTS = 6, SYMBOL_BYTES = 12 };

typedef struct Message Message;

typedef struct {
    const char *name;
    int number;
    char symbol[SYMBOL_BYTES];
    const char *text;
    const Message *phrase;
} Argument;

struct Message {
    const char *id; // NULL where there is nothing to say
    Argument arguments[MAX_ARGUMENTS];
};

#define NO_MESSAGE ((Message){0})
#define SENTENCE(id_) ((Message){.id = (id_)})
#define SENTENCE_WITH(id_, ...) ((Message){.id = (id_), .arguments = {__VA_ARGS__}})

// A number named "count" also chooses between a sentence's singular and plural.
static inline Argument number_argument(const char *name, int number) {
    return (Argument){.name = name, .number = number};
}

// A square, a mark or a character, which is never empty. It is copied.
Argument symbol_argument(const char *name, const char *symbol);

// Text of any length, which must last as long as the message does.
static inline Argument text_argument(const char *name, const char *text) {
    return (Argument){.name = name, .text = text};
}

// A name or a cause that has words of its own, and must likewise last.
static inline Argument phrase_argument(const char *name, const Message *phrase) {
    return (Argument){.name = name, .phrase = phrase};
}

// Notes the cause and returns false, so that a parser can do both in one line.
static inline bool refuse(Message *problem, Message cause) {
    *problem = cause;
    return false;
}

#endif
