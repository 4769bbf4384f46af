#include "play/attempt.h"

#include "base/numbers.h"
#include "play/side_line.h"

// Long enough to see the refutation. Its words stay after it has gone.
enum { REFUTATION_MS = 2400 };

static void enter(Play *play, Phase phase, NewsKind news) {
    play_enter(play, phase);
    play_report(play, news);
    play->unstored = true;
}

static void settle(Play *play, const Continuation *plan, NewsKind news) {
    Attempt *attempt = &play->attempt;
    attempt->settled = play->game.played;
    attempt->plan = *plan;
    attempt->help = NO_HELP;
    attempt->tried = NO_SQUARE;
    attempt_resume(play, news);
}

void attempt_begin(Play *play, const Puzzle *puzzle, Posing posing) {
    play->attempt = (Attempt){.posing = posing, .puzzle = *puzzle};
    play->game.record = puzzle->record;
    play->game.played = puzzle->record.count;
    settle(play, &puzzle->solution, PUZZLE_POSED);
}

void attempt_board(const Play *play, Board *board) {
    record_board(&play->game.record, play->attempt.settled, board);
}

void attempt_resume(Play *play, NewsKind news) {
    Board board;
    attempt_board(play, &board);
    play->game.played = play->attempt.settled;
    enter(play, board.over ? SOLVED : SOLVING, news);
}

int attempt_moves_left(const Play *play) {
    const Attempt *attempt = &play->attempt;
    return attempt->puzzle.wins_in - (attempt->settled - attempt->puzzle.record.count) / 2;
}

void attempt_place(Play *play, int square) {
    Mark solver = play->board.turn;
    game_add_move(&play->game, square);
    play->attempt.tried = square;
    play->attempt.judged = false;
    enter(play, DEFENDING, MOVE_MADE);
    if (play->board.winner == solver)
        settle(play, &(Continuation){0}, MOVE_MADE);
}

bool attempt_needs_reply(const Play *play) {
    return play->phase == DEFENDING && !play->attempt.judged;
}

bool attempt_has_missed(const Play *play) {
    const Attempt *attempt = &play->attempt;
    return play->phase != DEFENDING && attempt->tried != NO_SQUARE && attempt->judged &&
           attempt->reply.merit != WINS_IN_TIME;
}

void attempt_take_reply(Play *play, const PuzzleReply *reply) {
    play->attempt.reply = *reply;
    play->attempt.judged = true;
}

void attempt_give_help(Play *play) {
    Attempt *attempt = &play->attempt;
    attempt->help = lesser((int)attempt->help + 1, HELP_LINE);
    attempt->posing.most_help = greater(attempt->posing.most_help, attempt->help);
    attempt->tried = NO_SQUARE;
    enter(play, SOLVING, LESSON_GIVEN);
    if (attempt->help == HELP_LINE)
        side_line_show_why(play, (Doubt){.moves_before = attempt->settled}, &attempt->plan);
}

int attempt_deadline(const Play *play) {
    if (play->phase == DEFENDING && play->attempt.judged)
        return play_wait_left(play, COMPUTER_PAUSE_MS);
    return play->phase == REFUTED ? play_wait_left(play, REFUTATION_MS) : NO_DEADLINE;
}

static void reply(Play *play) {
    Attempt *attempt = &play->attempt;
    Continuation rest = attempt->reply.line;
    if (rest.count > 0) {
        game_add_move(&play->game, rest.moves[0]);
        __builtin_memmove(rest.moves, rest.moves + 1, (size_t)--rest.count);
    }
    if (attempt->reply.merit == WINS_IN_TIME) {
        settle(play, &rest, MOVE_MADE);
        return;
    }
    attempt->posing.misses = lesser(attempt->posing.misses + 1, MAX_MISSES);
    enter(play, REFUTED, LESSON_GIVEN);
}

void attempt_advance(Play *play) {
    if (play->phase == DEFENDING)
        reply(play);
    else
        attempt_resume(play, MOVE_UNDONE);
}
