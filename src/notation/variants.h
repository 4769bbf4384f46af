// The variants that have a word in records and commands. Each is played on one board only.
#ifndef TTT_NOTATION_VARIANTS_H
#define TTT_NOTATION_VARIANTS_H

#include "base/message.h"
#include "rules/variant.h"

// Reads the name of one, in either case, and steps past it. Returns NULL, without moving, for any
// other word.
const Variant *variant_scan(const char **cursor);

// The only rules that such a variant has.
Rules variant_rules(const Variant *variant);

// The rules of the variant that forbids so many moves that a list of them gives it away.
Rules variant_known_by_moves(void);

// The argument "variant": what a sentence calls it.
Argument variant_argument(const Variant *variant);

// Why the square `chosen` is illegal, if the cause is the variant's own. Otherwise NO_MESSAGE.
Message variant_refusal(const Board *board, int chosen, Argument move, Argument square);

#endif
