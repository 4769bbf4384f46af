#include "view/lessons.h"

#include "base/numbers.h"
#include "coach/reason.h"
#include "view/naming.h"
#include "view/variants/variants.h"
#include "words/words.h"

Message value_words(Value value) {
    // By outlook, then by whether it is proven, then by whether the moves are counted.
    static const char *const IDS[][2][2] = {
        [LOSES] = {{"value.probably-loses", "value.probably-loses-in"},
                   {"value.loses", "value.loses-in"}},
        [DRAWS] = {{"value.playable", "value.playable"}, {"value.draws", "value.draws"}},
        [WINS] = {{"value.probably-wins", "value.probably-wins-in"},
                  {"value.wins", "value.wins-in"}},
    };
    return SENTENCE_WITH(IDS[value.outlook][value.proven][value.plies > 0],
                         number_argument("count", value_moves(value)));
}

const char *reason_id(const Reason *reason, const Rules *rules) {
    static const char *const BY_DIRECTION[][DIRECTIONS - 1] = {
        {"hint.completes-row", "hint.completes-column", "hint.completes-diagonal"},
        {"hint.blocks-row", "hint.blocks-column", "hint.blocks-diagonal"},
        {"mistake.leaves-row", "mistake.leaves-column", "mistake.leaves-diagonal"}};
    int direction = reason->line_count ? lesser(reason->lines[0].direction, FALLING_DIAGONAL) : 0;
    const char *only_move = variant_view(rules)->only_move_id;
    const char *const ids[REASON_KINDS] = {
        [COMPLETES_LINE] = BY_DIRECTION[0][direction],
        [BLOCKS_LINE] = BY_DIRECTION[1][direction],
        [MAKES_FORK] = reason->line_count == 2 ? "hint.two-threats" : "hint.several-threats",
        [ONLY_MOVE] = only_move ? only_move : "hint.only-move",
        [ONLY_DRAW] = "hint.only-draw",
        [BEST_TRY] = "hint.probably-lost",
        [AVOIDS_LINE] = "hint.avoids-line",
        [MAKES_DOUBLE_THREAT] = "hint.double-threat",
        [BLOCKS_OPEN_THREE] = "hint.blocks-open-three",
        [STOPS_FORK] = "hint.stops-fork",
        [MAKES_THREAT] = has_fours_and_threes(rules) ? "hint.four" : "hint.threat",
        [MAKES_OPEN_THREE] = "hint.open-three",
        [STOPS_DOUBLE_THREAT] = "hint.stops-double-threat",
        [STOPS_OPEN_THREE] = "hint.stops-open-three",
        [BUILDS_LINE] = "hint.builds-line",
        [HINDERS_LINE] = "hint.hinders-line",
        [ON_OPEN_LINES] = "hint.open-lines",
        [CANNOT_BLOCK] = "hint.cannot-block",
        [MAKES_UNBLOCKABLE] = "hint.unblockable",
        [IGNORES_FALSE_THREAT] = "hint.false-threat",
        [WINS_SMALL_BOARD] = "hint.wins-small-board",
        [SAVES_SMALL_BOARD] = "hint.saves-small-board",
        [THREATENS_SMALL_BOARD] = "hint.threatens-small-board",
        [SENDS_SAFELY] = "hint.sends-safely",
        [NO_SIMPLE_REASON] = "hint.plain",
        [MISSES_LINE] = "mistake.misses-line",
        [LEAVES_LINE] = BY_DIRECTION[2][direction],
        [MISSES_FORK] = "mistake.misses-fork",
        [LEAVES_OPEN_THREE] = "mistake.leaves-open-three",
        [ALLOWS_FORK] = "mistake.allows-fork",
        [ALLOWS_DOUBLE_THREAT] = "mistake.allows-double-threat",
        [MISSES_UNBLOCKABLE] = "mistake.misses-unblockable",
        [ALLOWS_UNBLOCKABLE] = "mistake.allows-unblockable",
        [BLOCKS_FALSE_THREAT] = "mistake.false-threat",
        [GIVES_GAME] = "mistake.gives-game",
        [GIVES_SMALL_BOARD] = "mistake.gives-small-board",
        [MISSES_SMALL_BOARD] = "mistake.misses-small-board",
        [GIVES_FREE_CHOICE] = "mistake.gives-free-choice",
    };
    return ids[reason->kind];
}

static Message hinted_value(const Advice *advice) {
    static const char *const WINNING[2][2] = {{"hint.it-probably-wins", "hint.it-probably-wins-in"},
                                              {"hint.it-wins", "hint.it-wins-in"}};
    Value value = advice->values[advice->best];
    if (value.outlook == LOSES)
        return SENTENCE(advice->complete ? "hint.still-lost" : "hint.probably-still-lost");
    if (value.outlook == DRAWS)
        return SENTENCE(value.proven ? "hint.it-draws" : "hint.it-looks-best");
    return SENTENCE_WITH(WINNING[value.proven][value.plies > 0],
                         number_argument("count", value_moves(value)));
}

void write_hint(Text *text, const Board *board, const Advice *advice) {
    Reason reason = reason_for(board, advice);
    bool surely_lost = reason.kind == BEST_TRY && advice->complete;
    words_add(text, SENTENCE_WITH(surely_lost ? "hint.all-lose" : reason_id(&reason, &board->rules),
                                  square_argument("square", &board->rules, advice->best),
                                  mark_argument("own", board->turn),
                                  mark_argument("other", other_mark(board->turn)),
                                  number_argument("count", reason.line_count)));
    if (reason.kind >= AVOIDS_LINE)
        words_add_next(text, hinted_value(advice));
}

static const char *mistake_id(MoveVerdict verdict) {
    // By whether the move's value is proven, and then whether the better move's is.
    static const char *const LOSS_FOR_DRAW[2][2] = {
        {"verdict.probably-loses-looks-better", "verdict.probably-loses-draws"},
        {"verdict.loses-looks-better", "verdict.loses-draws"}};
    static const char *const LOSS_FOR_WIN[2][2] = {
        {"verdict.probably-loses-probably-wins", "verdict.probably-loses-wins"},
        {"verdict.loses-probably-wins", "verdict.loses-wins"}};
    static const char *const DRAW_FOR_WIN[2][2] = {
        {"verdict.probably-misses-probably-wins", "verdict.probably-misses-wins"},
        {"verdict.draws-probably-wins", "verdict.draws-wins"}};
    bool played = verdict.played.proven, better = verdict.alternative.proven;
    if (verdict.played.outlook == DRAWS)
        return DRAW_FOR_WIN[played][better];
    return verdict.alternative.outlook == WINS ? LOSS_FOR_WIN[played][better]
                                               : LOSS_FOR_DRAW[played][better];
}

void write_verdict(Text *text, const Game *game, const Verdicts *verdicts, int index) {
    const Record *record = &game->record;
    Message name = player_name(game, record_mover(record, index));
    Argument player = phrase_argument("player", &name),
             square = square_argument("square", &record->rules, record->moves[index]);
    MoveVerdict verdict = verdicts->of[index];
    words_add(text, verdicts_is_mistake(verdicts, index) || verdict.hastens_loss
                        ? SENTENCE_WITH(verdict.hastens_loss ? "verdict.hastens-loss"
                                                             : mistake_id(verdict),
                                        player, square,
                                        square_argument("better", &record->rules, verdict.square))
                        : SENTENCE_WITH("verdict.played", player, square));
}

void write_verdict_reason(Text *text, const Game *game, const Verdicts *verdicts, int index) {
    Reason reason = verdict_reason(verdicts, index);
    if (reason.kind != NO_SIMPLE_REASON)
        words_add(text, SENTENCE_WITH(reason_id(&reason, &game->record.rules),
                                      square_argument("square", &game->record.rules,
                                                      game->record.moves[index]),
                                      mark_argument("mark", reason.owner)));
}

Message ending_sentence(Mark winner) {
    return winner == NO_MARK ? SENTENCE("why.tie")
                             : SENTENCE_WITH("why.wins", mark_argument("mark", winner));
}

Message about_the_rules(const Board *board, bool person_to_move) {
    const Rules *rules = &board->rules;
    if (board->over && board->winner == NO_MARK)
        return variant_view(rules)->tie_cause;
    if (board->over)
        return SENTENCE_WITH(rules->misere ? "result.misere" : NULL,
                             mark_argument("mark", other_mark(board->winner)));
    if (rules->variant)
        return person_to_move ? next_move_fact(board) : NO_MESSAGE;
    if (rules_equal(rules, &STANDARD_RULES))
        return NO_MESSAGE;
    return SENTENCE_WITH(rules->misere ? "prompt.line-loses" : "prompt.line-wins",
                         number_argument("line", rules->line));
}

Message winner_from_start(const Verdicts *verdicts) {
    Mark first = record_mover(&verdicts->record, 0);
    bool first_wins = verdicts->of[0].played.outlook == WINS;
    return SENTENCE_WITH(verdicts_are_proven(verdicts) ? "review.won-from-start"
                                                       : "review.probably-won-from-start",
                         mark_argument("mark", first_wins ? first : other_mark(first)));
}

static Message decided_from_start(const Verdicts *verdicts) {
    if (verdicts->record.set_up || !verdicts_are_proven(verdicts))
        return winner_from_start(verdicts);
    return SENTENCE(verdicts->of[0].played.outlook == WINS ? "review.first-player-wins"
                                                           : "review.second-player-wins");
}

Message verdicts_summary(const Verdicts *verdicts, bool stopped) {
    int moves = verdicts->record.count, mistakes = verdicts_count_mistakes(verdicts);
    if (verdicts->unjudged > 0)
        return SENTENCE_WITH(stopped ? "review.stopped" : "review.progress",
                             number_argument("judged", moves - verdicts->unjudged),
                             number_argument("count", moves));
    if (verdicts_lost_from_start(verdicts))
        return decided_from_start(verdicts);
    bool proven = verdicts_are_proven(verdicts);
    if (mistakes == 0)
        return SENTENCE(proven ? "review.no-mistake" : "review.no-mistake-estimated");
    return SENTENCE_WITH(proven ? "review.mistakes" : "review.mistakes-estimated",
                         number_argument("count", mistakes));
}
