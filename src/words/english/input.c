// Why typed or pasted input is refused. Each follows a colon, so it has no capital or full stop.
#include "words/catalogue.h"

const Wording INPUT_WORDS[] = {
    WORDS("rules.size",
          "the board is {width}x{height}, but each side must be from {least} to {most}"),
    WORDS("rules.line-too-short", "a line of {line} is too short: the least is {least}"),
    WORDS("rules.line-too-long",
          "a line of {line} does not fit a {width}x{height} board: the most is {most}"),
    END_OF_WORDS,
};
