// The variants that have a word in records and commands. Each is played on one board only.
#ifndef TTT_NOTATION_VARIANT_WORD_H
#define TTT_NOTATION_VARIANT_WORD_H

#include "base/message.h"
#include "rules/variant.h"

// Reads the name of one, in either case, and steps past it. Returns NULL, without moving, for any
// other word.
const Variant *variant_scan(const char **cursor);

// The only rules that such a variant has.
Rules variant_rules(const Variant *variant);

// The argument "variant": what a sentence calls it.
Argument variant_argument(const Variant *variant);

#endif
