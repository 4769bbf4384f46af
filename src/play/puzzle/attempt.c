#include "play/puzzle/attempt.h"

#include "play/puzzle/progress.h"
#include "play/why.h"

// Long enough to see the refutation. Its words stay after it has gone.
enum { REFUTATION_MS = 2400 };

static void enter(Play *play, PuzzlePhase phase, NewsKind news) {
    Attempt *attempt = attempt_of(play);
    attempt->phase = phase;
    attempt->unstored = true;
    play_close_asides(play);
    play_show(play, &attempt->record, attempt->record.count, news);
    note_progress(play);
}

static void settle(Play *play, const Continuation *plan, NewsKind news) {
    Attempt *attempt = attempt_of(play);
    attempt->settled = attempt->record.count;
    attempt->plan = *plan;
    attempt->help = NO_HELP;
    attempt->tried = NO_SQUARE;
    attempt_resume(play, news);
}

void attempt_begin(Play *play, const Puzzle *puzzle, PuzzleProgress progress) {
    *attempt_of(play) =
        (Attempt){.progress = progress, .puzzle = *puzzle, .record = puzzle->record};
    settle(play, &puzzle->solution, BOARD_BEGUN);
}

BegunPuzzle attempt_as_entry(const Attempt *attempt) {
    BegunPuzzle begun = {attempt->puzzle.record, attempt->progress, attempt->puzzle.wins_in,
                         attempt->settled,       attempt->record,   attempt->help};
    begun.line.count = attempt->settled;
    for (int i = 0; i < attempt->plan.count; i++)
        record_add(&begun.line, attempt->plan.moves[i]);
    return begun;
}

bool attempt_go_on(Play *play, const BegunPuzzle *begun) {
    const Record *line = &begun->line;
    int start = begun->record.count, made = begun->step - start;
    if (made < 0 || made % 2 == 1 || made / 2 >= begun->wins_in || begun->step >= line->count ||
        !records_agree(line, &begun->record, start))
        return false;
    Board end;
    record_board(line, line->count, &end);
    if (end.winner != record_mover(line, start))
        return false;
    Attempt *attempt = attempt_of(play);
    *attempt = (Attempt){.progress = begun->progress,
                         .puzzle = {begun->record, .wins_in = begun->wins_in},
                         .record = *line,
                         .settled = begun->step,
                         .plan = {line->count - begun->step, .winner = end.winner, .proven = true},
                         .help = begun->help,
                         .tried = NO_SQUARE};
    __builtin_memcpy(attempt->plan.moves, line->moves + begun->step, (size_t)attempt->plan.count);
    attempt_resume(play, NO_NEWS);
    attempt->unstored = false;
    return true;
}

Board attempt_board(const Attempt *attempt) {
    Board board;
    record_board(&attempt->record, attempt->settled, &board);
    return board;
}

void attempt_resume(Play *play, NewsKind news) {
    Attempt *attempt = attempt_of(play);
    attempt->record.count = attempt->settled;
    bool has_defended = attempt->puzzle.defends && attempt->settled > attempt->puzzle.record.count;
    enter(play, has_defended || attempt_board(attempt).over ? SOLVED : SOLVING, news);
}

int attempt_moves_left(const Attempt *attempt) {
    return attempt->puzzle.wins_in - (attempt->settled - attempt->puzzle.record.count) / 2;
}

void attempt_place(Play *play, int square) {
    Attempt *attempt = attempt_of(play);
    Mark solver = play->board.turn;
    record_add(&attempt->record, square);
    attempt->tried = square;
    attempt->judged = false;
    enter(play, DEFENDING, MOVE_MADE);
    if (play->board.winner == solver)
        settle(play, &(Continuation){0}, MOVE_MADE);
}

bool attempt_has_missed(const Attempt *attempt) {
    return attempt->phase != DEFENDING && attempt->tried != NO_SQUARE && attempt->judged &&
           attempt->reply.merit != WINS_IN_TIME;
}

void attempt_give_help(Play *play) {
    Attempt *attempt = attempt_of(play);
    attempt->help =
        lesser((int)attempt->help + 1, attempt->puzzle.defends ? HELP_SQUARE : HELP_LINE);
    attempt->progress.most_help = greater(attempt->progress.most_help, attempt->help);
    attempt->tried = NO_SQUARE;
    enter(play, SOLVING, NOTE_CHANGED);
    if (attempt->help == HELP_LINE)
        why_open(play, (LineToExplain){attempt->settled}, &attempt->plan)->is_solution = true;
}

int attempt_deadline(const Play *play) {
    const Attempt *attempt = attempt_of(play);
    if (attempt->phase == DEFENDING && attempt->judged)
        return play_wait_left(play, COMPUTER_PAUSE_MS);
    return attempt->phase == REFUTED ? play_wait_left(play, REFUTATION_MS) : NO_DEADLINE;
}

static void reply(Play *play) {
    Attempt *attempt = attempt_of(play);
    Continuation rest = attempt->reply.line;
    if (rest.count > 0) {
        record_add(&attempt->record, rest.moves[0]);
        __builtin_memmove(rest.moves, rest.moves + 1, (size_t)--rest.count);
    }
    if (attempt->reply.merit == WINS_IN_TIME) {
        settle(play, &rest, MOVE_MADE);
        return;
    }
    attempt->progress.misses = lesser(attempt->progress.misses + 1, MAX_MISSES);
    enter(play, REFUTED, NOTE_CHANGED);
}

void attempt_step(Play *play) {
    if (attempt_of(play)->phase == DEFENDING) {
        reply(play);
        return;
    }
    attempt_resume(play, MOVE_UNDONE);
    play->news.square = attempt_of(play)->tried;
}
