#include "cli/operand.h"

#include "notation/paste/reader.h"
#include "notation/squares.h"
#include "rules/variant.h"

static bool check_agreement(const Options *options, const Record *game, Text *problem) {
    const Rules *rules = &game->rules, *wanted = &options->rules;
    if (wanted->variant && rules->variant != wanted->variant)
        text_format(problem, "the game is not %s: leave out --variant", wanted->variant->name);
    else if (options->given & OPTION_SIZE &&
             (rules->width != wanted->width || rules->height != wanted->height))
        text_format(problem, "the position is %dx%d, but --size says %dx%d", rules->width,
                    rules->height, wanted->width, wanted->height);
    else if (options->given & OPTION_LINE && rules->line != wanted->line)
        text_format(problem, "the game has a line of %d, but --line says %d", rules->line,
                    wanted->line);
    else if (wanted->misere && !rules->misere)
        text_add(problem, "the game is not misere: leave out --misere");
    else if (options->given & OPTION_FIRST && !game->set_up &&
             game->first != options->conventions.first)
        text_format(problem, "%s moves first in the game: leave out --first",
                    mark_name(game->first));
    else
        return true;
    return false;
}

bool read_operand(const Options *options, const char *input, Link *found, Text *problem) {
    Message remark;
    ReadingDefaults defaults = {options->rules, options->conventions, options->given & OPTION_SIZE};
    if (!read_game(input, defaults, found, &remark))
        return explain(problem, remark);
    if (!check_agreement(options, &found->record, problem))
        return false;
    if (remark.id)
        report_cause(EXIT_OK, remark);
    return true;
}
