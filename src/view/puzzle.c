#include "view/puzzle.h"

#include "app/progress.h"
#include "base/numbers.h"
#include "coach/reason.h"
#include "play/attempt.h"
#include "rules/ultimate.h"
#include "view/naming.h"
#include "view/output.h"

Message puzzle_headline(const Play *play) {
    static const char *const IDS[PHASES] = {[AWAITING_PUZZLE] = "puzzle.finding",
                                            [REFUTED] = "puzzle.wrong",
                                            [SOLVED] = "puzzle.solved",
                                            [SHOWING_WHY] = "puzzle.solution"};
    if (IDS[play->phase])
        return SENTENCE(IDS[play->phase]);
    return SENTENCE_WITH(
        "puzzle.task",
        mark_argument("mark", record_mover(&play->game.record, play->attempt.settled)),
        number_argument("count", attempt_moves_left(play)));
}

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
    Advice advice = {.best = square};
    advice.values[square].outlook = WINS;
    Run lines[MAX_THREATS];
    switch (reason_for(board, &advice).kind) {
    case COMPLETES_LINE:
        return "idea.complete";
    case BLOCKS_LINE:
        return "idea.block";
    case MAKES_FORK:
    case MAKES_DOUBLE_THREAT:
        return "idea.fork";
    case MAKES_OPEN_THREE:
        return "idea.open-three";
    case MAKES_UNBLOCKABLE:
    case IGNORES_FALSE_THREAT:
        return "idea.vanishing";
    case WINS_SMALL_BOARD:
        return "idea.small-board";
    default:
        return board->rules.variant == &ULTIMATE                  ? "idea.sending"
               : threats_after(board, square, board->turn, lines) ? "idea.threat"
                                                                  : "idea.quiet";
    }
}

void write_puzzle_lesson(Text *text, const App *app) {
    const Play *play = shown_play(app);
    const Attempt *attempt = &play->attempt;
    if (play->phase != SOLVING && play->phase != REFUTED)
        return;
    Board board;
    attempt_board(play, &board);
    int best = attempt->plan.moves[0];
    if (attempt_has_missed(play))
        words_add(text, miss_sentence(attempt, &board));
    else if (attempt->help == HELP_IDEA)
        words_add(text, SENTENCE_WITH(idea_id(&board, best),
                                      mark_argument("other", other_mark(board.turn))));
    else if (attempt->help > HELP_IDEA)
        words_add(text,
                  SENTENCE_WITH("puzzle.square", square_argument("square", &board.rules, best)));
}

Message puzzle_prompt(const App *app) {
    const Play *play = shown_play(app);
    const Attempt *attempt = &play->attempt;
    const Posing *posing = &attempt->posing;
    bool on_first_move = attempt->settled == attempt->puzzle.record.count;
    if (play->phase == AWAITING_PUZZLE)
        return SENTENCE(app->puzzles.job == JOB_FIND_MISS ? "puzzle.searching" : NULL);
    if (play->phase == SOLVED && posing->source == GRADED_PUZZLE &&
        current_grade(app) > posing->grade)
        return SENTENCE_WITH("puzzle.grade-up", number_argument("grade", current_grade(app)));
    if (play->phase == SOLVED)
        return SENTENCE(posing_is_clean(posing) ? "puzzle.clean" : "puzzle.well-done");
    if (play->phase != SOLVING)
        return NO_MESSAGE;
    if (!on_first_move)
        return SENTENCE("puzzle.keep-going");
    if (posing->source == OWN_PUZZLE)
        return SENTENCE_WITH("puzzle.missed-here", mark_argument("mark", play->board.turn));
    return SENTENCE(posing->source == DAILY_PUZZLE && shown_solving(app) ? "puzzle.solved-before"
                                                                         : NULL);
}

void write_puzzle_boast(Text *text, const App *app) {
    static const char *const BY_HELP[] = {"share.daily", "share.daily-helped", "share.daily-helped",
                                          "share.daily-shown"};
    const Attempt *attempt = &shown_play(app)->attempt;
    const Solved *solved = shown_solving(app);
    if (!solved || attempt->posing.source != DAILY_PUZZLE) {
        words_add(text,
                  SENTENCE_WITH("share.puzzle", number_argument("count", attempt->puzzle.wins_in)));
        return;
    }
    char date[SYMBOL_BYTES];
    Text date_text = TEXT_OVER(date);
    day_write(&date_text, solved->posing.day);
    words_add(text, SENTENCE_WITH(BY_HELP[solved->posing.most_help], symbol_argument("date", date),
                                  number_argument("count", solved->posing.misses + 1)));
}

static void view_grades(Text *json, const App *app) {
    const Play *play = shown_play(app);
    int shown = play->phase == AWAITING_PUZZLE || play->attempt.posing.grade == NO_GRADE
                    ? current_grade(app)
                    : play->attempt.posing.grade;
    json_number(json, "grade", chosen_grade(app));
    json_open(json, "grades", '[');
    for (int grade = NO_GRADE; grade <= MAX_GRADE; grade++)
        json_choice(json, (char[]){(char)('0' + grade), '\0'},
                    SENTENCE_WITH(grade == NO_GRADE ? "puzzle.grade-follows" : "puzzle.grade",
                                  number_argument("grade", grade == NO_GRADE ? shown : grade)));
    json_close(json, ']');
}

void view_puzzle(Text *json, const App *app) {
    static const char *const SOURCES[PUZZLE_SOURCES] = {[DAILY_PUZZLE] = "puzzle.grade",
                                                        [OWN_PUZZLE] = "control.own-puzzles",
                                                        [LINKED_PUZZLE] = "puzzle.linked"};
    const Play *play = shown_play(app);
    if (!play->tab->sets_puzzles) {
        json_null(json, "puzzle");
        return;
    }
    const Posing *posing =
        play->phase == AWAITING_PUZZLE ? &app->puzzles.posing : &play->attempt.posing;
    const SolvedList *solved = &app->store.solved;
    // A puzzle that was begun before midnight can still continue the run.
    Day day = posing->source == DAILY_PUZZLE && !shown_solving(app)
                  ? lesser(posing->day, today(app))
                  : today(app);
    int days = days_in_a_row(solved, day, (Stamp)app->now_ms);
    json_open(json, "puzzle", '{');
    json_words(json, "source",
               SENTENCE_WITH(SOURCES[posing->source], number_argument("grade", posing->grade)));
    if (posing->source == DAILY_PUZZLE)
        JSON_WRITTEN(json, "date", day_write, posing->day);
    view_grades(json, app);
    json_words(json, "solved",
               SENTENCE_WITH(solved->count ? "puzzle.count" : NULL,
                             number_argument("count", solved->count)));
    json_words(json, "days",
               SENTENCE_WITH(days ? "puzzle.days" : NULL, number_argument("count", days)));
    json_close(json, '}');
}
