// Whether rules that came from outside can be played.
#ifndef TTT_NOTATION_RULES_CHECK_H
#define TTT_NOTATION_RULES_CHECK_H

#include "base/message.h"
#include "rules/rules.h"

// On failure `problem` gets the cause.
bool rules_check(const Rules *rules, Message *problem);

#endif
