#include "store/entries.h"

#include "coach/exercises.h"
#include "coach/traps.h"
#include "rules/setup.h"

const char *const SAVED_LEVELS[NAMED_LEVELS] = {"random", "easy", "hard", "master"};
static const char *const SAVED_OCCUPANTS[OCCUPANTS] = {"person", "computer", "friend"};
static const char *const SAVED_SCORINGS[SCORINGS] = {"scored", "watched", "practice", "in-totals"};
static const char *const SAVED_PLAYERS[PLAYER_KINDS] = {"mark",  "number", "name",
                                                        "level", "friend", "rival"};

static const char *const SAVED_SOURCES[PUZZLE_SOURCES] = {"graded", "daily",  "own",  "link",
                                                          "trap",   "lesson", "idea", "course"};
static const char *const SAVED_HELP[HELP_LINE + 1] = {"none", "idea", "square", "line"};

// A level is saved by its name, and has a number besides only if it lies between the named ones.
// Returns the level: as given when writing, and as found when reading.
static Level strength_field(Fields *fields, const char *key, Level level, int name_index) {
    Level between = level_has_name(level) ? 0 : level;
    field_number(fields, key, &between, LEVEL_MASTER);
    return between ? between : NAMED_LEVEL[name_index];
}

static void seat_fields(Fields *fields, Seat *seat, Mark mark) {
    bool x = mark == MARK_X;
    seat->occupant =
        field_choice(fields, x ? "x" : "o", seat->occupant, SAVED_OCCUPANTS, OCCUPANTS);
    int named = field_choice(fields, x ? "x-level" : "o-level", level_name_index(seat->level),
                             SAVED_LEVELS, NAMED_LEVELS);
    seat->level = strength_field(fields, x ? "x-strength" : "o-strength", seat->level, named);
    field_flag(fields, x ? "x-rival" : "o-rival", &seat->is_rival);
    field_number(fields, x ? "x-number" : "o-number", &seat->number, 2);
    field_name(fields, x ? "x-name" : "o-name", &seat->name);
}

static void party_fields(Fields *fields, Party *party, bool host) {
    field_stamp(fields, host ? "host" : "guest", &party->id);
    field_number(fields, host ? "host-serial" : "guest-serial", &party->serial, MAX_SERIAL);
    field_number(fields, host ? "host-asked" : "guest-asked", &party->asked_undo, MAX_SERIAL);
    field_number(fields, host ? "host-refused" : "guest-refused", &party->refused_undo, MAX_SERIAL);
    field_flag(fields, host ? "host-again" : "guest-again", &party->wants_rematch);
}

void room_fields(Fields *fields, Room *room) {
    static const char *const SAVED_ROLES[ROLES] = {"host", "guest", "watcher"};
    static const char *const SAVED_MARKS[] = {"x", "o"};
    field_text(fields, "room", room->code.text, sizeof room->code.text);
    if (!room->code.text[0])
        return;
    if (fields->input)
        fields->damaged |= !invitation_read(room->code.text, &room->code, &(Message){0});
    room->role = field_choice(fields, "role", room->role, SAVED_ROLES, ROLES);
    field_number(fields, "round", &room->round, MAX_ROUNDS);
    field_number(fields, "takebacks", &room->takebacks, MAX_TAKEBACKS);
    room->host_mark = field_choice(fields, "host-mark", room->host_mark, SAVED_MARKS, 2);
    party_fields(fields, &room->parties[HOST], true);
    party_fields(fields, &room->parties[GUEST], false);
}

void game_fields(Fields *fields, Game *game) {
    field_text(fields, "tab", game->tab, sizeof game->tab);
    field_record(fields, "record", &game->record);
    field_number(fields, "played", &game->played, game->record.count);
    field_number(fields, "given", &game->given, MAX_SQUARES);
    seat_fields(fields, &game->seats[MARK_X], MARK_X);
    seat_fields(fields, &game->seats[MARK_O], MARK_O);
    game->scoring = field_choice(fields, "scoring", game->scoring, SAVED_SCORINGS, SCORINGS);
    field_number(fields, "ms", &game->elapsed_ms, MAX_ELAPSED_MS);
    field_flag(fields, "timed", &game->clock_started);
    field_number(fields, "sent", &game->sent, game->played);
    field_number(fields, "rewrites", &game->rewrites, MAX_TALLY);
    field_number(fields, "replaced", &game->replaced, MAX_SQUARES);
    room_fields(fields, &game->room);
    field_flag(fields, "aided", &game->aided);
    field_number(fields, "rival-before", &game->rival_before, LEVEL_MASTER);
    field_number(fields, "rival-after", &game->rival_after.level, LEVEL_MASTER);
    field_number(fields, "rival-step", &game->rival_after.step, LEVEL_MASTER);
    field_flag(fields, "rival-down", &game->rival_after.went_down);
    field_number(fields, "imports", &game->imports, MAX_TALLY);
    field_number(fields, "removals", &game->removals, MAX_TALLY);
    field_flag(fields, "no-miss", &game->has_no_miss);
    field_stamp(fields, "arrived", &game->arrived);
    field_stamp(fields, "date", &game->date);
    field_stamp(fields, "changed", &game->changed);
    // It is written last, so an entry that was cut short lacks it.
    fields->damaged |= game->changed == 0;
}

// A puzzle of an idea that this release lacks is just a position.
static void learning_fields(Fields *fields, PuzzleProgress *progress) {
    char name[SETTING_NAME_BYTES];
    Text text = TEXT_OVER(name);
    text_add(&text, progress->idea ? progress->idea->name : "");
    field_text(fields, "idea", name, sizeof name);
    progress->idea = progress->source == TRAP_PUZZLE ? NULL : idea_named(name);
    field_number(fields, "place", &progress->step, (progress->idea ? LESSON_STEPS : TRAPS) - 1);
    field_flag(fields, "repeat", &progress->is_repeat);
    if (!progress->idea && progress->source != TRAP_PUZZLE)
        progress->source = LINKED_PUZZLE;
}

static void progress_fields(Fields *fields, PuzzleProgress *progress) {
    enum { LAST_DAY = 2932896 }; // 9999-12-31
    progress->source =
        field_choice(fields, "source", progress->source, SAVED_SOURCES, PUZZLE_SOURCES);
    field_number(fields, "grade", &progress->grade, MAX_GRADE);
    field_number(fields, "day", &progress->day, LAST_DAY);
    field_number(fields, "misses", &progress->misses, MAX_MISSES);
    progress->most_help =
        field_choice(fields, "help", progress->most_help, SAVED_HELP, HELP_LINE + 1);
    field_flag(fields, "counted", &progress->counted);
    if (progress_is_of_learn(progress))
        learning_fields(fields, progress);
}

// A record holds only what a game can reach, so the marks are a field of their own.
static void draft_fields(Fields *fields, Board *draft) {
    static const char SYMBOLS[] = {[MARK_X] = 'x', [MARK_O] = 'o', [NO_MARK] = '.'};
    Record empty = {.rules = draft->rules, .first = draft->turn};
    char marks[MAX_SQUARES + 1] = "";
    for (int square = 0; square < rules_squares(&draft->rules); square++)
        marks[square] = SYMBOLS[draft->marks[square]];
    field_record(fields, "draft-rules", &empty);
    field_text(fields, "draft-marks", marks, sizeof marks);
    fields->damaged |= !marks_tell_position(&empty.rules);
    if (fields->damaged)
        return;
    board_init(draft, &empty.rules, empty.first);
    for (int square = 0; square < rules_squares(&draft->rules); square++)
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            if (marks[square] == SYMBOLS[mark])
                draft->marks[square] = (uint8_t)mark;
}

void last_game_fields(Fields *fields, LastGame *last) {
    char id[TAB_NAME_BYTES];
    Text text = TEXT_OVER(id);
    game_id_write(&text, last->game.id);
    field_text(fields, "id", id, sizeof id);
    fields->damaged |= !game_id_scan(&(const char *){id}, &last->game.id);
    field_flag(fields, "attract", &last->attract);
    field_flag(fields, "held", &last->holds_result);
    field_flag(fields, "named", &last->has_names);
    field_name(fields, "name-1", &last->names[0]);
    field_name(fields, "name-2", &last->names[1]);
    field_flag(fields, "draft", &last->has_draft);
    if (last->has_draft)
        draft_fields(fields, &last->draft);
    field_stamp(fields, "shown", &last->changed);
    game_fields(fields, &last->game);
}

void begun_puzzle_fields(Fields *fields, BegunPuzzle *puzzle) {
    field_record(fields, "record", &puzzle->record);
    progress_fields(fields, &puzzle->progress);
    field_number(fields, "wins-in", &puzzle->wins_in, MAX_SQUARES);
    if (puzzle->wins_in > 0) {
        field_record(fields, "line", &puzzle->line);
        field_number(fields, "step", &puzzle->step, puzzle->line.count);
        puzzle->help = field_choice(fields, "step-help", puzzle->help, SAVED_HELP, HELP_LINE + 1);
    }
    field_stamp(fields, "changed", &puzzle->changed);
    fields->damaged |= puzzle->changed == 0;
}

void setting_fields(Fields *fields, Setting *setting) {
    field_name(fields, "value", &setting->value);
    field_stamp(fields, "changed", &setting->changed);
    fields->damaged |= setting->changed == 0;
}

void total_fields(Fields *fields, Total *total, Roster *roster) {
    static const int MOST[PLAYER_KINDS] = {[BY_MARK] = MARK_O,
                                           [BY_NUMBER] = 2,
                                           [BY_NAME] = NO_MARK,
                                           [AGAINST_LEVEL] = NAMED_LEVELS - 1};
    Player player = fields->output ? roster->players[total->player] : (Player){.name = ""};
    Name name;
    name_set(&name, player.name);
    player.kind = field_choice(fields, "by", player.kind, SAVED_PLAYERS, PLAYER_KINDS);
    bool is_level = player.kind == AGAINST_LEVEL;
    int which = is_level ? level_name_index(player.which) : player.which;
    field_number(fields, "which", &which, MOST[player.kind]);
    player.which = is_level ? strength_field(fields, "strength", player.which, which) : which;
    field_name(fields, "name", &name);
    field_number(fields, "wins", &total->tally.wins, MAX_TALLY);
    field_number(fields, "losses", &total->tally.losses, MAX_TALLY);
    field_number(fields, "ties", &total->tally.ties, MAX_TALLY);
    field_number(fields, "beaten", &total->beaten, LEVEL_MASTER);
    if (total->beaten) {
        Record empty = {.rules = total->rules, .first = MARK_X};
        field_record(fields, "rules", &empty);
        total->rules = empty.rules;
    }
    field_stamp(fields, "when", &total->when);
    field_text(fields, "tab", total->tab, sizeof total->tab);
    fields->damaged |= !total->tab[0];
    if (fields->input && !fields->damaged)
        total->player = roster_enter(roster, (Player){player.kind, player.which, name.text});
}

void solved_fields(Fields *fields, Solved *solved) {
    progress_fields(fields, &solved->progress);
    field_stamp(fields, "next-day-ends", &solved->next_day_ends);
    field_stamp(fields, "when", &solved->when);
    fields->damaged |= solved->when == 0;
}
