#include "base/message.h"

#include "base/text.h"

Argument symbol_argument(const char *name, const char *symbol) {
    Argument argument = {.name = name};
    Text text = TEXT_OVER(argument.symbol);
    text_add(&text, symbol);
    return argument;
}
