#include "support/reread.h"

#include <string.h>

#include "notation/paste/reader.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"
#include "support/require.h"
#include "words/words.h"

static void check_refusal(Message problem) {
    char words[256];
    Text text = TEXT_OVER(words);
    words_add(&text, problem);
    REQUIRE(text.length > 0 && !text.overflowed);
    // A brace is an argument left unfilled, unless it is the character that the message quotes.
    const char *brace = strchr(words, '{');
    REQUIRE(!brace || strncmp(brace, "{'", 2) == 0);
}

static bool same_game(const Record *a, const Record *b) {
    return a->count == b->count && records_agree(a, b, a->count);
}

static void check_record(const Record *game) {
    Board board;
    record_board(game, 0, &board);
    for (int i = 0; i < game->count; i++)
        REQUIRE(board_place(&board, game->moves[i]));

    char written[RECORD_BYTES];
    Text text = TEXT_OVER(written);
    record_write(&text, game, game->count);
    Record again;
    Message problem;
    REQUIRE(!text.overflowed && record_parse(written, &again, &problem));
    REQUIRE(same_game(game, &again));
}

static void check_link(const Link *link) {
    char written[LINK_BYTES + 1] = "#";
    Text text = text_over(written + 1, LINK_BYTES);
    link_write(&text, link);
    Link again;
    Message problem;
    REQUIRE(!text.overflowed &&
            read_game(written, (ReadingDefaults){.rules = STANDARD_RULES}, &again, &problem));
    REQUIRE(strcmp(link->tab, again.tab) == 0 && link->id == again.id);
    REQUIRE(link->receiver == again.receiver && same_game(&link->record, &again.record));
}

static bool reread_on(Rules rules, const char *input) {
    Link found;
    Message problem = NO_MESSAGE;
    if (!read_game(input, (ReadingDefaults){.rules = rules}, &found, &problem)) {
        check_refusal(problem);
        return false;
    }
    check_record(&found.record);
    check_link(&found);
    found.id = found.id == NO_GAME_ID ? 1 : found.id;
    check_link(&found);
    return true;
}

bool reread_pasted(const char *input) {
    reread_on(VANISHING_RULES, input);
    reread_on(ULTIMATE_RULES, input);
    return reread_on(STANDARD_RULES, input);
}
