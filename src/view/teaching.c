#include "view/teaching.h"

#include "base/numbers.h"
#include "view/lessons.h"
#include "view/naming.h"
#include "view/variants/variants.h"
#include "words/words.h"

// How a win is forced: "with two open threes at j8". NULL for an idea that is a win at once.
static const char *means_id(const Lesson *lesson) {
    static const struct {
        const char *idea, *id;
    } MEANS[] = {
        {"open-three", "means.open-three"}, {"double-three", "means.double-three"},
        {"four-three", "means.four-three"}, {"chain-of-fours", "means.chain-of-fours"},
        {"two-boards", "means.two-boards"}, {"freed-square", "means.freed-square"},
    };
    if (lesson->drawn.kind == MAKES_FORK)
        return "means.fork";
    for (int i = 0; i < COUNT_OF(MEANS); i++)
        if (string_equal(MEANS[i].idea, lesson->idea->name))
            return MEANS[i].id;
    return NULL;
}

static const char *overlooked_id(const Lesson *lesson, const Rules *rules) {
    switch (lesson->drawn.kind) {
    case BLOCKS_LINE:
        return has_fours_and_threes(rules)
                   ? "lesson.leaves-four"
                   : reason_id(&(Reason){LEAVES_LINE, 1, {lesson->drawn.lines[0]}}, rules);
    case BLOCKS_OPEN_THREE:
        return "mistake.leaves-open-three";
    case STOPS_FORK:
        return "mistake.allows-fork";
    case IGNORES_FALSE_THREAT:
        return "mistake.false-threat";
    default:
        return means_id(lesson) ? "lesson.allows" : "mistake.gives-game";
    }
}

static void write_idea(Text *text, const Lesson *lesson, const Board *board, int played) {
    const Rules *rules = &board->rules;
    bool missed = lesson_is_missed_win(lesson);
    if (!missed && variant_view(rules)->write_loss) {
        variant_view(rules)->write_loss(text, board, lesson);
        return;
    }
    Message means = means_id(lesson) ? SENTENCE_WITH(means_id(lesson),
                                                     square_argument("key", rules, lesson->key))
                                     : NO_MESSAGE;
    const char *id = !missed    ? overlooked_id(lesson, rules)
                     : means.id ? "lesson.misses"
                                : "lesson.misses-win";
    words_add(text, SENTENCE_WITH(id, square_argument("square", rules, played),
                                  mark_argument("mark", lesson->line.winner),
                                  phrase_argument("means", &means)));
    // A missed win's first move is named anyway, as the better one.
    int first = lesson->line.moves[1];
    if (!missed && means.id && lesson->key != NO_SQUARE && lesson->key != first)
        words_add_next(
            text, SENTENCE_WITH("lesson.begins-with", square_argument("square", rules, first)));
}

// The move that lost the game, if that was before the lesson's.
static Message earlier_trouble(const Verdicts *verdicts, int index) {
    if (verdicts->of[index].played.outlook != LOSES || verdicts_is_mistake(verdicts, index))
        return NO_MESSAGE;
    bool proven = true;
    for (; index >= verdicts->unjudged; index--) {
        proven &= verdicts_is_proven(verdicts, index);
        if (verdicts_is_mistake(verdicts, index))
            return SENTENCE_WITH(proven ? "lesson.began-earlier" : "lesson.probably-began-earlier",
                                 number_argument("move", index + 1));
    }
    return verdicts->unjudged == 0 ? winner_from_start(verdicts) : NO_MESSAGE;
}

// "O played c3, which loses; b2 draws.", where the verdicts prove that much. Returns whether they
// do.
static bool write_result_changed(Text *text, const Game *game, const Lesson *lesson,
                                 const Verdicts *verdicts) {
    int index = lesson->index;
    if (!verdicts_is_mistake(verdicts, index) || !verdicts_is_proven(verdicts, index) ||
        lesson->remedy != BETTER_HOLDS || verdicts->of[index].alternative.outlook != DRAWS)
        return false;
    const Record *record = &game->record;
    Message name = player_name(game, record_mover(record, index));
    words_add(text, SENTENCE_WITH("verdict.loses-draws", phrase_argument("player", &name),
                                  square_argument("square", &record->rules, record->moves[index]),
                                  square_argument("better", &record->rules, lesson->better)));
    words_add(text, SENTENCE("verdict.full-stop"));
    words_add_gap(text);
    return true;
}

void write_game_lesson(Text *text, const Game *game, const Lesson *lesson,
                       const Verdicts *verdicts) {
    static const char *const REMEDIES[] = {
        [BETTER_WINS] = "lesson.wins-in",      [BETTER_HOLDS] = "lesson.stops-it",
        [BETTER_STOPS_IT] = "lesson.stops-it", [BETTER_LOOKS_SO] = "lesson.looks-better",
        [BETTER_DELAYS] = "lesson.delays",     [BETTER_SEEMS_TO_DELAY] = "lesson.seems-to-delay",
    };
    Board board;
    record_board(&verdicts->record, lesson->index, &board);
    bool has_result = write_result_changed(text, game, lesson, verdicts);
    write_idea(text, lesson, &board, verdicts->record.moves[lesson->index]);
    if (has_result)
        return;
    words_add_next(text, SENTENCE_WITH(REMEDIES[lesson->remedy],
                                       square_argument("better", &board.rules, lesson->better),
                                       number_argument("count", lesson->wins_in)));
    Message trouble = earlier_trouble(verdicts, lesson->index);
    if (lesson->remedy == BETTER_WINS || !trouble.id)
        return;
    // These are worded for the summary too, where they have no full stop.
    words_add_next(text, trouble);
    words_add(text, SENTENCE("verdict.full-stop"));
}

// NULL for a move that does nothing worth telling.
static const char *step_id(ReasonKind kind, const Rules *rules) {
    const char *const ids[REASON_KINDS] = {
        [COMPLETES_LINE] = "step.completes",
        [BLOCKS_LINE] = "step.must-block",
        [MAKES_FORK] = "step.two-threats",
        [MAKES_DOUBLE_THREAT] = "step.two-threats",
        [MAKES_THREAT] = has_fours_and_threes(rules) ? "step.four" : "step.threat",
        [MAKES_OPEN_THREE] = "step.open-three",
        [BLOCKS_OPEN_THREE] = "step.blocks-open-three",
        [STOPS_FORK] = "step.hinders",
        [STOPS_DOUBLE_THREAT] = "step.hinders",
        [STOPS_OPEN_THREE] = "step.hinders",
        [HINDERS_LINE] = "step.hinders",
        [BUILDS_LINE] = "step.builds",
        [MAKES_UNBLOCKABLE] = "step.unblockable",
        [WINS_SMALL_BOARD] = "step.wins-small-board",
        [SAVES_SMALL_BOARD] = "step.hinders",
        [THREATENS_SMALL_BOARD] = "step.threatens-small-board",
        [ONLY_MOVE] = "step.only-move",
    };
    return ids[kind];
}

void write_step(Text *text, const Board *board, int square, Mark winner, int number) {
    const char *id = step_id(reason_for_step(board, square, winner).kind, &board->rules);
    words_add_next(text, SENTENCE_WITH(id ? id : "why.step", number_argument("number", number),
                                       mark_argument("mark", board->turn),
                                       square_argument("square", &board->rules, square)));
    Board after = board_after(board, square);
    if (!id && !after.over)
        words_add_next(text, next_move_fact(&after));
}

// The board itself draws a completed line.
Reason step_lines(const Board *board, int square, Mark winner) {
    Reason reason = reason_for_step(board, square, winner);
    return step_id(reason.kind, &board->rules) && reason.kind != COMPLETES_LINE ? reason
                                                                                : (Reason){0};
}
