#include "view/activities/puzzle_words.h"

#include "play/puzzle/attempt.h"
#include "play/puzzle/learning.h"
#include "play/puzzle/progress.h"
#include "play/puzzle/supply.h"
#include "view/naming.h"
#include "view/variants/variants.h"
#include "words/words.h"

static const char *refutation_id(const Attempt *attempt, Board board) {
    Mark solver = board.turn;
    int answer = attempt->reply.line.moves[0];
    board_place(&board, attempt->tried);
    if (board_winner_if(&board, answer, board.turn) == board.turn)
        return "puzzle.beaten";
    if (attempt->reply.merit == THROWS_GAME)
        return "puzzle.loses";
    if (attempt->reply.merit == WINS_TOO_SLOWLY)
        return "puzzle.too-slow";
    return board_winner_if(&board, answer, solver) == solver ? "puzzle.blocked"
                                                             : "puzzle.not-in-time";
}

static Message miss_sentence(const Attempt *attempt, const Board *board) {
    const Continuation *line = &attempt->reply.line;
    Argument square = square_argument("square", &board->rules, attempt->tried);
    if (line->count == 0)
        return SENTENCE_WITH("puzzle.ends-game", square);
    return SENTENCE_WITH(refutation_id(attempt, *board), square,
                         mark_argument("other", other_mark(board->turn)),
                         square_argument("answer", &board->rules, line->moves[0]));
}

static const char *idea_id(const Board *board, int square) {
    static const char *const IDS[REASON_KINDS] = {
        [COMPLETES_LINE] = "idea.complete",
        [BLOCKS_LINE] = "idea.block",
        [MAKES_FORK] = "idea.fork",
        [MAKES_DOUBLE_THREAT] = "idea.fork",
        [MAKES_OPEN_THREE] = "idea.open-three",
        [MAKES_UNBLOCKABLE] = "idea.vanishing",
        [IGNORES_FALSE_THREAT] = "idea.vanishing",
        [WINS_SMALL_BOARD] = "idea.small-board",
    };
    const char *id = IDS[reason_for_win(board, square).kind];
    if (!id)
        id = variant_view(&board->rules)->plain_idea_id;
    Run lines[MAX_THREATS];
    return id                                                 ? id
           : threats_after(board, square, board->turn, lines) ? "idea.threat"
                                                              : "idea.quiet";
}

void write_puzzle_lesson(Text *text, const Play *play) {
    const Attempt *attempt = attempt_of(play);
    if (attempt->phase != SOLVING && attempt->phase != REFUTED)
        return;
    Board board = attempt_board(attempt);
    int best = attempt->plan.moves[0];
    if (attempt_has_missed(attempt))
        words_add(text, miss_sentence(attempt, &board));
    else if (attempt->help == HELP_IDEA)
        words_add(text,
                  SENTENCE_WITH(attempt->puzzle.defends ? "idea.defend" : idea_id(&board, best),
                                mark_argument("other", other_mark(board.turn))));
    else if (attempt->help > HELP_IDEA)
        words_add(text,
                  SENTENCE_WITH(attempt->puzzle.defends ? "puzzle.holding-square" : "puzzle.square",
                                square_argument("square", &board.rules, best)));
}

static Message search_progress(const Play *play) {
    int searched, games = own_games_count(play, &searched);
    return SENTENCE_WITH("puzzle.searching", number_argument("game", lesser(searched + 1, games)),
                         number_argument("games", games));
}

static Message after_lessons_puzzle(const Play *play) {
    const PuzzleProgress *progress = &attempt_of(play)->progress;
    bool is_trap = progress->source == TRAP_PUZZLE;
    if (is_trap && !shown_solving(play))
        return SENTENCE("learn.trap-returns");
    if (!lesson_has_ended(&play->app->store.solved, progress))
        return SENTENCE("puzzle.well-done");
    return SENTENCE(is_trap ? "learn.traps-passed" : "learn.passed");
}

Message puzzle_prompt(const Play *play) {
    const Attempt *attempt = attempt_of(play);
    const PuzzleProgress *progress = &attempt->progress;
    if (attempt->phase == AWAITING_PUZZLE)
        return supply_of(play)->request.kind == JOB_FIND_MISS ? search_progress(play) : NO_MESSAGE;
    if (attempt->phase == SOLVED && progress_is_of_lesson(progress))
        return after_lessons_puzzle(play);
    if (attempt->phase == SOLVED && progress->source == GRADED_PUZZLE &&
        current_grade(play) > progress->grade)
        return SENTENCE_WITH("puzzle.grade-up", number_argument("grade", current_grade(play)));
    if (attempt->phase == SOLVED)
        return SENTENCE(progress_is_clean(progress) ? "puzzle.clean" : "puzzle.well-done");
    if (attempt->phase != SOLVING)
        return NO_MESSAGE;
    if (attempt->settled > attempt->puzzle.record.count)
        return SENTENCE("puzzle.keep-going");
    if (progress->source == TRAP_PUZZLE)
        return SENTENCE("learn.trap");
    // A new game's rules have taken the place of the idea's picture.
    if (progress->source == LESSON_PUZZLE && play->app->notice.teaches)
        return SENTENCE(progress->idea->sentence_id);
    if (progress->source == OWN_PUZZLE)
        return SENTENCE_WITH("puzzle.missed-here", mark_argument("mark", play->board.turn));
    return SENTENCE(progress->source == DAILY_PUZZLE && shown_solving(play) ? "puzzle.solved-before"
                                                                            : NULL);
}

Message puzzle_boast(const Play *play) {
    static const char *const BY_HELP[] = {"share.daily", "share.daily-helped", "share.daily-helped",
                                          "share.daily-shown"};
    const Attempt *attempt = attempt_of(play);
    const Solved *solved = shown_solving(play);
    if (attempt->puzzle.defends)
        return SENTENCE("share.defence");
    if (!solved || attempt->progress.source != DAILY_PUZZLE)
        return SENTENCE_WITH("share.puzzle", number_argument("count", attempt->puzzle.wins_in));
    char date[SYMBOL_BYTES];
    Text date_text = TEXT_OVER(date);
    day_write(&date_text, solved->progress.day);
    return SENTENCE_WITH(BY_HELP[solved->progress.most_help], symbol_argument("date", date),
                         number_argument("count", solved->progress.misses + 1));
}
