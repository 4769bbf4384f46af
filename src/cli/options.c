#include "cli/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "base/numbers.h"
#include "cli/variants.h"
#include "coach/puzzle.h"
#include "notation/paste/glyph.h"
#include "notation/rules_check.h"
#include "notation/squares.h"
#include "notation/variants.h"

// Macros, so that the messages can quote them.
#define MAX_TIME_MS 2000000000
#define MAX_THREADS 256
#if SIZE_MAX > UINT32_MAX
#define MAX_MEMORY_MB 1048576
#else
#define MAX_MEMORY_MB 2047
#endif
#define QUOTED_TOKEN(token) #token
#define QUOTED(macro) QUOTED_TOKEN(macro)

enum { DEFAULT_MEMORY_MB = 64 };

typedef struct {
    const char *name;
    Option option;
    const char *takes; // NULL for a switch
} Spelling;

static const Spelling SPELLINGS[] = {
    {"--size", OPTION_SIZE, "a width and height from 3 to 15, such as 4x4"},
    {"--line", OPTION_LINE, "a length from 3 to 15"},
    {"--misere", OPTION_MISERE, NULL},
    {"--misère", OPTION_MISERE, NULL},
    {"--variant", OPTION_VARIANT, VARIANT_NAMES},
    {"--first", OPTION_FIRST, "x or o"},
    {"--moves", OPTION_MOVES, NULL},
    {"--why", OPTION_WHY, NULL},
    {"--json", OPTION_JSON, NULL},
    {"--time", OPTION_TIME, "a whole number of milliseconds, up to " QUOTED(MAX_TIME_MS)},
    {"--memory", OPTION_MEMORY, "a whole number of megabytes, from 1 to " QUOTED(MAX_MEMORY_MB)},
    {"--threads", OPTION_THREADS, "a whole number from 1 to " QUOTED(MAX_THREADS)},
    {"--level", OPTION_LEVEL, "random, easy, hard, master, or a strength from 1 to 20"},
    {"--seed", OPTION_SEED, "a whole number up to 18446744073709551615"},
    {"--vs", OPTION_VS, "player, random, easy, hard, master, or a strength from 1 to 20"},
    {"--names", OPTION_NAMES, "names, such as Ann,Joe"},
    {"--grade", OPTION_GRADE, "a grade from 1 to 5"},
    {"--idea", OPTION_IDEA, "an idea's name, such as fork"},
    {"--date", OPTION_DATE, "today, or a date from 1970 on as YYYY-MM-DD, such as 2027-01-31"},
    {"--count", OPTION_COUNT, "a whole number from 1 to " QUOTED(MAX_COUNT)},
    {"--plain", OPTION_PLAIN, NULL},
    {"--help", OPTION_HELP, NULL},
    {"-h", OPTION_HELP, NULL},
    {"--version", OPTION_VERSION, NULL},
};

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

bool word_is(const char *typed, const char *word) {
    typed = skip_spaces(typed);
    return strncasecmp(typed, word, strlen(word)) == 0 && !*skip_spaces(typed + strlen(word));
}

static bool read_number(const char *value, int least, int most, int *number) {
    return number_scan(&value, most, number) && !*skip_spaces(value) && *number >= least;
}

static bool read_seed(const char *value, uint64_t *seed) {
    char *end;
    errno = 0;
    *seed = strtoull(value, &end, 10);
    return *value >= '0' && *value <= '9' && errno == 0 && !*skip_spaces(end);
}

static bool read_level(const char *value, Level *level) {
    if (read_number(value, LEVEL_WEAKEST, LEVEL_MASTER, level))
        return true;
    for (*level = LEVELS - 1; *level != NO_LEVEL; --*level)
        if (word_is(value, level_name(*level)))
            return true;
    return false;
}

static bool read_variant(const char *value, const Variant **variant) {
    *variant = variant_scan(&value);
    return *variant && !*skip_spaces(value);
}

static bool read_date(const char *value, Day *date) {
    char today[sizeof "YYYY-MM-DD"] = "";
    if (word_is(value, "today")) {
        strftime(today, sizeof today, "%Y-%m-%d", localtime(&(time_t){time(NULL)}));
        value = today;
    }
    return day_scan(&value, date) && !*skip_spaces(value);
}

static bool read_value(Option option, const char *value, Options *options) {
    switch (option) {
    case OPTION_SIZE:
        return size_scan(&value, &options->rules) && !*skip_spaces(value);
    case OPTION_LINE:
        return read_number(value, MIN_LINE, MAX_SIDE, &options->conventions.line);
    case OPTION_VARIANT:
        return read_variant(value, &options->conventions.variant);
    case OPTION_FIRST:
        options->conventions.first = word_is(value, "x") ? MARK_X : MARK_O;
        return word_is(value, "x") || word_is(value, "o") || word_is(value, "0");
    case OPTION_TIME:
        return read_number(value, 0, MAX_TIME_MS, &options->time_ms);
    case OPTION_MEMORY:
        return read_number(value, 1, MAX_MEMORY_MB, &options->memory_mb);
    case OPTION_THREADS:
        return read_number(value, 1, MAX_THREADS, &options->threads);
    case OPTION_LEVEL:
        return read_level(value, &options->level);
    case OPTION_VS:
        return read_level(value, &options->level) || word_is(value, "player");
    case OPTION_SEED:
        return read_seed(value, &options->seed);
    case OPTION_IDEA:
        options->idea = value;
        return true;
    case OPTION_GRADE:
        return read_number(value, 1, MAX_GRADE, &options->grade);
    case OPTION_DATE:
        return read_date(value, &options->date);
    case OPTION_COUNT:
        return read_number(value, 1, MAX_COUNT, &options->count);
    default:
        options->names = value;
        return true;
    }
}

// A position can begin with dashes too, as "--x/-o-/---" does.
static bool is_option(const char *argument) {
    return argument[0] == '-' && span_count(span_of(argument), GLYPH_OTHER) > 0;
}

// Leaves `arguments` at the last one that the option uses.
static Exit read_option(const char *command, unsigned allowed, char ***arguments,
                        Options *options) {
    const char *argument = **arguments;
    size_t length = strcspn(argument, "=");
    const Spelling *spelling = SPELLINGS, *end = SPELLINGS + COUNT_OF(SPELLINGS);
    while (spelling < end &&
           (strlen(spelling->name) != length || strncasecmp(argument, spelling->name, length) != 0))
        spelling++;
    if (spelling == end || !(spelling->option & allowed))
        return report(EXIT_USAGE, "%s has no option %.40s: see tictactoe %s --help", command,
                      argument, command);
    options->given |= spelling->option;
    if (!spelling->takes)
        return argument[length] ? report(EXIT_USAGE, "%s takes no value", spelling->name) : EXIT_OK;
    const char *value = argument[length] ? argument + length + 1 : *++*arguments;
    if (!value)
        return report(EXIT_USAGE, "%s needs %s", spelling->name, spelling->takes);
    if (read_value(spelling->option, skip_spaces(value), options))
        return EXIT_OK;
    return report(EXIT_USAGE, "%s takes %s, not '%.40s'", spelling->name, spelling->takes, value);
}

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return scramble((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) + (uint64_t)getpid();
}

Exit options_parse(const char *command, unsigned allowed, char **arguments, Options *options) {
    *options = (Options){.rules = STANDARD_RULES,
                         .memory_mb = DEFAULT_MEMORY_MB,
                         .threads = 1,
                         .seed = fresh_seed()};
    for (bool only_operands = false; *arguments; arguments++) {
        if (!only_operands && strcmp(*arguments, "--") == 0) {
            only_operands = true;
        } else if (!only_operands && is_option(*arguments)) {
            Exit status =
                read_option(command, allowed | OPTION_HELP | OPTION_VERSION, &arguments, options);
            if (status != EXIT_OK)
                return status;
        } else if (options->operand) {
            return report(EXIT_USAGE,
                          "'%.40s' is one argument too many: put quotes around one that has spaces",
                          *arguments);
        } else {
            options->operand = *arguments;
        }
    }

    Rules *rules = &options->rules;
    options->conventions.misere = options->given & OPTION_MISERE;
    if (options->conventions.variant && !(options->given & OPTION_SIZE))
        *rules = variant_rules(options->conventions.variant);
    *rules = conventional_rules(rules->width, rules->height, options->conventions);
    Message problem;
    return options->given & BOARD_OPTIONS && !rules_check(rules, &problem)
               ? report_cause(EXIT_USAGE, problem)
               : EXIT_OK;
}
