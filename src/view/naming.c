#include "view/naming.h"

#include "app/presets.h"
#include "notation/squares.h"
#include "words/words.h"

Argument mark_argument(const char *name, Mark mark) {
    return symbol_argument(name, mark_name(mark));
}

Argument square_argument(const char *name, const Rules *rules, int square) {
    return symbol_argument(name, square_name(rules, square).text);
}

Message level_title(Level level) {
    static const char *const IDS[NAMED_LEVELS] = {"level.random", "level.easy", "level.hard",
                                                  "level.master"};
    return level_has_name(level) ? SENTENCE(IDS[level_name_index(level)])
                                 : SENTENCE_WITH("level.number", number_argument("level", level));
}

Message computer_title(const Seat *seat) {
    return seat->is_rival ? SENTENCE_WITH("level.rival", number_argument("level", seat->level))
                          : level_title(seat->level);
}

Message score_title(Player player) {
    static const char *const AGAINST[NAMED_LEVELS] = {"score.v-random", "score.v-easy",
                                                      "score.v-hard", "score.v-master"};
    Argument name = text_argument("name", player.name);
    switch (player.kind) {
    case BY_MARK:
        return SENTENCE_WITH("player.mark", mark_argument("mark", player.which));
    case BY_NUMBER:
        return SENTENCE_WITH("player.number", number_argument("number", player.which));
    case BY_NAME:
        return player.which == NO_MARK ? SENTENCE_WITH("player.name", name)
                                       : SENTENCE_WITH("player.name-and-mark", name,
                                                       mark_argument("mark", player.which));
    case AGAINST_LEVEL:
        return level_has_name(player.which)
                   ? SENTENCE(AGAINST[level_name_index(player.which)])
                   : SENTENCE_WITH("score.v-number", number_argument("level", player.which));
    case AGAINST_RIVAL:
        return SENTENCE("score.v-rival");
    default:
        return SENTENCE("score.v-friends");
    }
}

Message player_name(const Game *game, Mark mark) {
    return score_title(player_by_name(game, mark));
}

Message seat_title(const Game *game, Mark mark) {
    const Seat *seat = &game->seats[mark];
    if (seat->occupant == FRIEND && (seat->name.text[0] || !game_has(game, PERSON)))
        return player_name(game, mark);
    if (seat->occupant != PERSON)
        return seat->occupant == COMPUTER ? computer_title(seat) : SENTENCE("player.friend");
    return game->seats[other_mark(mark)].occupant == PERSON ? player_name(game, mark)
                                                            : SENTENCE("player.you");
}

Message rules_title(const Rules *rules) {
    if (rules->variant)
        return SENTENCE(preset_with_rules(rules)->title_id);
    return SENTENCE_WITH(rules->misere ? "board.misere-rules" : "board.rules",
                         number_argument("width", rules->width),
                         number_argument("height", rules->height),
                         number_argument("line", rules->line));
}

void write_result(Text *text, const char *tie_id, const Game *game, Mark winner) {
    if (winner == NO_MARK) {
        words_add(text, SENTENCE(tie_id));
        return;
    }
    Message player = player_name(game, winner);
    words_add(text, SENTENCE_WITH("result.wins", phrase_argument("player", &player)));
}

void write_clock(Text *text, int elapsed_ms) {
    int seconds = elapsed_ms / 1000, minutes = seconds / 60;
    if (minutes < 60)
        text_format(text, "%d:%02d", minutes, seconds % 60);
    else
        text_format(text, "%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}
