#include "view/teaching.h"

#include "notation/squares.h"
#include "rules/lines.h"
#include "view/status.h"

static int moves_of(Value value) {
    return (value.plies + 1) / 2;
}

static const char *verb(Value value) {
    if (value.outlook == WINS)
        return value.proven ? "wins" : "probably wins";
    if (value.outlook == LOSES)
        return value.proven ? "loses" : "probably loses";
    return value.proven ? "draws" : "looks playable";
}

void teach_value(Text *text, Value value) {
    text_add(text, verb(value));
    if (value.plies)
        text_format(text, " in %d", moves_of(value));
    if (!value.proven && value.outlook == DRAWS)
        text_add(text, " (estimate)");
}

void teach_value_briefly(Text *text, Value value) {
    text_add(text, value.outlook == WINS    ? "▲"
                   : value.outlook == LOSES ? "▼"
                   : value.proven           ? "="
                                            : "≈");
    if (value.plies)
        text_format(text, "%d", moves_of(value));
    if (!value.proven && value.outlook != DRAWS)
        text_add_char(text, '?');
}

// How many new squares `mark` could win on after taking this one.
static int threats_made(const Board *board, int square, Mark mark) {
    Board after = *board;
    after.marks[square] = (uint8_t)mark;
    int count = 0;
    for (int next = 0; next < rules_squares(&board->rules); next++)
        count += after.marks[next] == NO_MARK && board_completes_line(&after, next, mark) &&
                 !board_completes_line(board, next, mark);
    return count;
}

static int open_lines_through(const Board *board, int square) {
    int count = 0;
    for (Line line = {0}; line_next(board, &line);)
        for (int i = 0; i < board->rules.line && line.marks[other_mark(board->turn)] == 0; i++)
            count += line.first + i * line.stride == square;
    return count;
}

static bool is_only_draw(const Board *board, const Advice *advice) {
    int holding = 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        holding += advice->values[square].outlook >= DRAWS;
    return advice->complete && holding == 1 && board->open > 1 &&
           advice->values[advice->best].outlook == DRAWS;
}

// The reasons that can be seen on the board at a glance.
static bool explain_tactic(Text *text, const Board *board, int square) {
    Run runs[DIRECTIONS];
    Mark own = board->turn, other = other_mark(own);
    if (board_runs_through(board, square, own, runs))
        text_format(text, "completes %s's %s", mark_name(own), direction_name(runs[0].direction));
    else if (board_runs_through(board, square, other, runs))
        text_format(text, "blocks %s's %s", mark_name(other), direction_name(runs[0].direction));
    else if (threats_made(board, square, own) == 2)
        text_add(text, "makes two threats");
    else if (threats_made(board, square, own) > 2)
        text_add(text, "makes several threats at once");
    else
        return false;
    return true;
}

static void explain_quiet_move(Text *text, const Board *board, int square) {
    Mark other = other_mark(board->turn);
    int lines = open_lines_through(board, square);
    if (board->rules.misere)
        text_add(text,
                 board_completes_line(board, square, board->turn) ? "" : "completes no line and ");
    else if (threats_made(board, square, other) > 1)
        text_format(text, "stops %s from making two threats and ", mark_name(other));
    else if (threats_made(board, square, board->turn) > 0)
        text_add(text, "makes a threat and ");
    else if (lines > 1)
        text_format(text, "lies on %d open lines and ", lines);
}

void teach_hint(Text *text, const Board *board, const Advice *advice) {
    int square = advice->best;
    Value value = advice->values[square];
    text_format(text, "%s ", square_name(&board->rules, square).text);
    if (!board->rules.misere && explain_tactic(text, board, square))
        return;
    if (board->open == 1) {
        text_add(text, "is the only square left");
    } else if (is_only_draw(board, advice)) {
        text_add(text, "is the only move that holds the draw");
    } else if (value.outlook == LOSES) {
        text_add(text, advice->complete ? "is the best try, though every move loses"
                                        : "is the best try, but probably loses");
    } else {
        explain_quiet_move(text, board, square);
        if (value.outlook == WINS)
            teach_value(text, value);
        else
            text_add(text, value.proven ? "holds the draw" : "looks best (an estimate)");
        if (value.outlook == WINS && value.plies)
            text_add(text, moves_of(value) == 1 ? " move" : " moves");
    }
}

void teach_review_move(Text *text, const Review *review, int index) {
    const Record *game = &review->match.game;
    status_player(text, &review->match, record_mover(game, index));
    text_format(text, " played %s", square_name(&game->rules, game->moves[index]).text);
    if (!review_is_mistake(review, index))
        return;
    Verdict verdict = review->verdicts[index];
    const char *fault = verdict.played.outlook == LOSES ? verb(verdict.played)
                        : verdict.played.proven         ? "only draws"
                                                        : "probably misses a win";
    bool vague = verdict.alternative.outlook == DRAWS && !verdict.alternative.proven;
    text_format(text, ", which %s; %s %s", fault, square_name(&game->rules, verdict.square).text,
                vague ? "looks better" : verb(verdict.alternative));
}

void teach_review_summary(Text *text, const Review *review) {
    int moves = review->match.played, mistakes = 0;
    bool proven = true;
    for (int index = review->unjudged; index < moves; index++) {
        const Verdict *verdict = &review->verdicts[index];
        mistakes += review_is_mistake(review, index);
        proven = proven && verdict->played.proven &&
                 (verdict->alternative.proven || verdict->alternative.outlook == UNRATED);
    }
    if (review->unjudged > 0) {
        text_format(text, "%s the last %d of %d moves",
                    review->stopped ? "Stopped after" : "Analysed", moves - review->unjudged,
                    moves);
        return;
    }
    if (mistakes == 0)
        text_add(text, "No move changed the result");
    else
        text_format(text, "%d move%s changed the result", mistakes, mistakes == 1 ? "" : "s");
    if (!proven)
        text_add(text, ", by estimate");
}
