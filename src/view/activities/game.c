#include "play/game/game.h"

#include "play/analysis.h"
#include "play/live/live.h"
#include "view/lessons.h"
#include "view/link.h"
#include "view/live.h"
#include "view/naming.h"
#include "view/news.h"
#include "view/output.h"
#include "view/rival.h"
#include "view/variants/variants.h"
#include "words/words.h"

static int suggested_square(const Play *play) {
    const Turns *turns = turns_of(play);
    if (analysis_has_hint(play))
        return play->analysis.advice.best;
    return turns->phase == PERSON_TO_MOVE && board_hash(&play->board) == turns->offered_on
               ? turns->offered
               : NO_SQUARE;
}

// A live game goes on by links while the relay cannot be reached.
static bool can_send_again(const Play *play) {
    const Game *game = game_of(play);

    return game->sent > 0 && game->sent == game->played && game_has(game, PERSON) &&
           game_mark_of(game, FRIEND) == play->board.turn &&
           situation_is_offline(live_situation(play));
}

static void describe(const Play *play, Look *look) {
    static const char *const PHASE_NAMES[] = {"attract",      "person-to-move", "computer-to-move",
                                              "move-to-send", "friend-to-move", "ended"};
    const Board *board = &play->board;
    const Game *game = game_of(play);
    GamePhase phase = turns_of(play)->phase;
    look->phase = PHASE_NAMES[phase];
    look->is_idle = phase == ATTRACT;
    look->featured = look->is_idle ? NO_MARK : board->over ? board->winner : board->turn;
    look->is_result = board->over;
    if (board->over)
        look->occasion = occasion_of_game(&play->app->store, game);
    look->suggested = suggested_square(play);
    if (analysis_has_hint(play))
        look->idea = idea_of_move(board, look->suggested, &(Reason){0});
    Situation live = live_situation(play);
    bool is_alone = live == AWAITING_GUEST || live == NOBODY_ANSWERS;
    look->tools = (Tools){
        .hint = phase != ENDED && !game_has(game, FRIEND),
        // It would move to where Play Again? was just pressed.
        .review = (phase == ATTRACT || phase == ENDED) && live != REMATCH_WANTED,
        .send = phase == MOVE_TO_SEND || (can_send_again(play) && game_is_live(game)),
        .send_again = can_send_again(play) && !game_is_live(game),
        .friend = is_alone ||
                  (game_is_blank(game) && !game_has(game, COMPUTER) && !game_has(game, FRIEND)),
        .invite = live == AWAITING_GUEST,
    };
    look->countdown_left_ms = turns_countdown(play);
    look->countdown_ms = look->countdown_left_ms == NO_DEADLINE ? 0 : play->tab->result_ms;
}

static Message turn_sentence(const Seat *seat, Mark mark) {
    Argument turn = mark_argument("mark", mark);
    if (seat->name.text[0])
        return SENTENCE_WITH("turn.name", text_argument("name", seat->name.text), turn);
    return seat->number
               ? SENTENCE_WITH("turn.number", number_argument("number", seat->number), turn)
               : SENTENCE_WITH("turn.mark", turn);
}

static void headline(Text *text, const Play *play) {
    const Board *board = &play->board;
    if (shown_phase(play) == ATTRACT)
        words_add(text, SENTENCE("turn.attract"));
    else if (game_is_live(game_of(play)) && live_headline(play).id)
        words_add(text, live_headline(play));
    else if (board->over)
        write_result(text, play->tab->tie_id, game_of(play), board->winner);
    else
        words_add(text, turn_sentence(&game_of(play)->seats[board->turn], board->turn));
}

static void lesson(Text *text, const Play *play) {
    int suggested = suggested_square(play);
    if (analysis_has_hint(play))
        write_hint(text, &play->board, &play->analysis.advice);
    else if (suggested != NO_SQUARE)
        words_add(text, SENTENCE_WITH("prompt.offered",
                                      square_argument("square", &play->board.rules, suggested)));
}

static Message about_the_phase(const Play *play) {
    Mark friend = game_mark_of(game_of(play), FRIEND);
    Argument own = mark_argument("mark", other_mark(friend));
    if (live_situation(play) != NOT_LIVE)
        return live_prompt(play);
    switch (shown_phase(play)) {
    case PERSON_TO_MOVE:
        return friend == NO_MARK ? NO_MESSAGE : SENTENCE_WITH("prompt.your-move", own);
    case COMPUTER_TO_MOVE:
        return SENTENCE("prompt.thinking");
    case MOVE_TO_SEND:
        return SENTENCE_WITH("prompt.send", own);
    case FRIEND_TO_MOVE:
        return SENTENCE_WITH("prompt.waiting", own);
    case ENDED:
        return turns_countdown(play) == NO_DEADLINE ? SENTENCE("prompt.again") : NO_MESSAGE;
    default:
        return NO_MESSAGE;
    }
}

static void prompt(Text *text, const Play *play) {
    GamePhase phase = shown_phase(play);
    Occasion occasion = look_of(play).occasion;
    // The canvas has room for the result alone.
    if (play->tab->on_canvas)
        words_add_next(text, SENTENCE(occasion.cheer_id));
    words_add_next(text, SENTENCE(occasion.remark_id));
    if (game_of(play)->scoring == PRACTICE && phase != ATTRACT)
        words_add_next(text, SENTENCE("prompt.practice"));
    if (phase != COMPUTER_TO_MOVE)
        words_add_next(text, about_the_rules(&play->board, phase == PERSON_TO_MOVE));
    words_add_next(text, limit_warning(&play->board));
    if (phase == ENDED)
        words_add_next(text, rival_change(game_of(play)));
    words_add_next(text, about_the_phase(play));
}

static void news(Text *text, const Play *play) {
    NewsKind kind = play->news.kind;
    bool tells_of_room = live_situation(play) != NOT_LIVE &&
                         (kind == BOARD_BEGUN || kind == BOARD_OPENED || kind == NOTE_CHANGED);
    if (kind == BOARD_BEGUN)
        write_situation(text, SENTENCE("news.new-game"), play);
    else if (kind == BOARD_OPENED)
        write_situation(text, SENTENCE("news.game-opened"), play);
    else if (!tells_of_room)
        write_usual_news(text, play);
    if (tells_of_room)
        add_live_news(text, play);
    if (kind != MOVE_MADE)
        return;
    Occasion occasion = look_of(play).occasion;
    words_add_next(text, SENTENCE(occasion.cheer_id));
    words_add_next(text, SENTENCE(occasion.remark_id));
    words_add_next(text, rival_change(game_of(play)));
    if (play->app->notice.offers_rival)
        words_add_next(text, SENTENCE("rival.offer"));
}

static Overlay overlay(const Play *play) {
    return (Overlay){analysis_has_hint(play) ? reason_for(&play->board, &play->analysis.advice)
                                             : (Reason){0}};
}

static const Game *own_game(const void *state) {
    return &((const Turns *)state)->game;
}

static Message about_link(const Link *link) {
    Board board;
    record_board(&link->record, link->record.count, &board);
    return SENTENCE(board.over ? "share.last-move" : "share.message");
}

static void members(Text *json, const Play *play) {
    Link link = game_link(shown_game(play));
    if (live_shares_invitation(play))
        view_invitation(json, play);
    else if (play_is_aside(play) && !play->has_record) // no game can reach the board
        json_string(json, "link", "");
    else
        view_link(json, &link, about_link(&link));
    view_moves(json, &link.record, look_of(play).is_idle ? 0 : link.record.count);
}

const ActivityView GAME_VIEW = {&GAME, describe, headline, lesson, prompt,
                                news,  overlay,  own_game, members};
