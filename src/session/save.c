#include "session/save.h"

#include "notation/squares.h"
#include "session/archive.h"

#define SIGNATURE "tictactoe-save\t"

// The format's own words, which must outlast any renaming elsewhere.
static const char *const HOUSE_WORDS[HOUSES] = {"classic", "hotseat"};
static const char *const LEVEL_WORDS[LEVELS] = {"random", "easy", "hard", "master"};

typedef enum { ANY_STAGE, ENDED, UNFINISHED } Stage;

static void transfer_match(Archive *archive, const char *word, House house, Stage stage,
                           Match *match) {
    archive_line(archive, word);
    archive_game(archive, &match->game);
    archive_number(archive, &match->played, match->game.count);
    archive_number(archive, &match->elapsed_ms, MAX_ELAPSED_MS);
    archive_flag(archive, &match->clock_started);
    archive_flag(archive, &match->counted);
    archive_flag(archive, &match->versus_computer);
    match->level = archive_choice(archive, match->level, LEVEL_WORDS, LEVELS);
    archive_name(archive, &match->players[MARK_X]);
    archive_name(archive, &match->players[MARK_O]);
    if (archive->output || archive->failed)
        return;
    archive->failed = (stage != ANY_STAGE && match_is_over(match) != (stage == ENDED)) ||
                      (house == HOT_SEAT && match->versus_computer);
}

static void transfer_sitting(Archive *archive, House house, Sitting *sitting) {
    archive_line(archive, HOUSE_WORDS[house]);
    archive_flag(archive, &sitting->shows_values);
    archive_flag(archive, &sitting->keeps_result);
    archive_flag(archive, &sitting->attract);
    archive_flag(archive, &sitting->holds_result);
    archive_name(archive, &sitting->entered_names[0]);
    archive_name(archive, &sitting->entered_names[1]);
    bool has_finished = sitting->finished.played > 0;
    archive_flag(archive, &has_finished);
    archive_number(archive, &sitting->shelf.count, MAX_SHELVED);
    archive->failed |= house == CLASSIC && sitting->attract;
    transfer_match(archive, "game", house, ANY_STAGE, &sitting->match);
    if (has_finished)
        transfer_match(archive, "finished", house, ENDED, &sitting->finished);
    else
        sitting->finished.played = 0;
    for (int i = 0; i < sitting->shelf.count && !archive->failed; i++)
        transfer_match(archive, "shelved", house, UNFINISHED, &sitting->shelf.matches[i]);
}

static void transfer_score(Archive *archive, House house, Score *score) {
    archive_line(archive, "score");
    archive_number(archive, &score->tally_count, MAX_TALLIES);
    archive_number(archive, &score->recent_count, MAX_RECENT);
    for (int i = 0; i < score->tally_count && !archive->failed; i++) {
        Tally *tally = &score->tallies[i];
        archive_line(archive, "tally");
        archive_number(archive, &tally->wins, MAX_COUNT);
        archive_number(archive, &tally->losses, MAX_COUNT);
        archive_number(archive, &tally->ties, MAX_COUNT);
        archive_name(archive, &tally->name);
    }
    for (int i = 0; i < score->recent_count && !archive->failed; i++)
        transfer_match(archive, "recent", house, ENDED, &score->recent[i]);
}

static void transfer(Archive *archive, Save *save) {
    archive_line(archive, "page");
    save->tab = archive_choice(archive, save->tab, HOUSE_WORDS, HOUSES);
    archive_flag(archive, &save->sounds);
    for (House house = 0; house < HOUSES; house++) {
        transfer_sitting(archive, house, &save->sittings[house]);
        transfer_score(archive, house, &save->scores[house]);
    }
    archive_line(archive, "end\n");
}

SaveStatus save_parse(const char *text, Save *save) {
    if (!*text)
        return SAVE_ABSENT;
    int version;
    if (!string_skip(&text, SIGNATURE) || !number_scan(&text, MAX_COUNT, &version))
        return SAVE_DAMAGED;
    if (version != SAVE_VERSION)
        return version > SAVE_VERSION ? SAVE_NEWER : SAVE_DAMAGED;
    Archive archive = {.input = text};
    transfer(&archive, save);
    return archive.failed || *archive.input ? SAVE_DAMAGED : SAVE_READ;
}

void save_write(Text *text, Save *save) {
    text_format(text, SIGNATURE "%d", SAVE_VERSION);
    transfer(&(Archive){.output = text}, save);
}
