#include "notation/rules_check.h"

#include "base/numbers.h"
#include "notation/variants.h"

static bool check_variant(const Rules *rules, Message *problem) {
    Rules only = variant_rules(rules->variant);
    Argument variant = variant_argument(rules->variant);
    if (rules->misere)
        return refuse(problem, SENTENCE_WITH("rules.variant-misere", variant));
    return rules_equal(rules, &only) ||
           refuse(problem,
                  SENTENCE_WITH("rules.variant-size", variant, number_argument("side", only.width),
                                number_argument("line", only.line)));
}

bool rules_check(const Rules *rules, Message *problem) {
    if (rules->variant)
        return check_variant(rules, problem);
    Argument width = number_argument("width", rules->width),
             height = number_argument("height", rules->height),
             line = number_argument("line", rules->line);
    if (lesser(rules->width, rules->height) < MIN_SIDE ||
        greater(rules->width, rules->height) > MAX_SIDE)
        return refuse(problem,
                      SENTENCE_WITH("rules.size", width, height, number_argument("least", MIN_SIDE),
                                    number_argument("most", MAX_SIDE)));
    if (rules->line < MIN_LINE)
        return refuse(problem, SENTENCE_WITH("rules.line-too-short", line,
                                             number_argument("least", MIN_LINE)));
    int longest = rules_longest_line(rules->width, rules->height);
    if (rules->line > longest)
        return refuse(problem, SENTENCE_WITH("rules.line-too-long", line, width, height,
                                             number_argument("most", longest)));
    return true;
}
