#include "play/play.h"

#include "base/numbers.h"
#include "play/attempt.h"
#include "play/editor.h"
#include "play/side_line.h"

// Long enough for the other window's computer to move, if that window is still open.
enum { MIRROR_PAUSE_MS = 3000 };

static bool shows_side_line(const Play *play) {
    return play->phase == TRYING || play->phase == SHOWING_WHY;
}

const Game *play_shown_game(const Play *play) {
    Phase phase = shows_side_line(play) ? play->side_line.returns_to : play->phase;
    return phase == REVIEWING ? &play->review.game : &play->game;
}

const Record *play_shown_record(const Play *play, int *step) {
    *step = shows_side_line(play)      ? play->side_line.step
            : play->phase == REVIEWING ? play->review.step
                                       : play->game.played;
    return shows_side_line(play) ? &play->side_line.record : &play_shown_game(play)->record;
}

void play_report(Play *play, NewsKind kind) {
    play->news = (News){.kind = kind, .square = NO_SQUARE, .fresh = true};
}

void play_enter(Play *play, Phase phase) {
    if (!phase_is_aside(play->phase))
        play->resumes = play->phase;
    play->phase = phase;
    int step;
    const Record *record = play_shown_record(play, &step);
    if (phase == SETTING_UP)
        play->board = play->draft;
    else if (phase == ATTRACT)
        board_init(&play->board, &record->rules, MARK_X);
    else
        record_board(record, step, &play->board);
    play->board_number++;
    play->board_age_ms = 0;
    play->aimed = play->computer_move = NO_SQUARE;
    play->news = (News){.kind = NO_NEWS};
}

Phase game_phase(const Game *game) {
    static const Phase TO_MOVE[OCCUPANTS] = {
        [PERSON] = PERSON_TO_MOVE, [COMPUTER] = COMPUTER_TO_MOVE, [FRIEND] = FRIEND_TO_MOVE};
    Board board;
    game_board(game, &board);
    Occupant next = game->seats[board.turn].occupant;
    if (next == FRIEND && game->sent < game->played)
        return MOVE_TO_SEND;
    return board.over ? ENDED : TO_MOVE[next];
}

static void game_changed(Play *play, NewsKind news) {
    play_enter(play, game_phase(&play->game));
    play_report(play, news);
    play->unstored = true;
    play->mirrors = false;
    play->holds_result = game_has(&play->game, FRIEND);
}

void play_show(Play *play, const Game *game, NewsKind news) {
    play->game = *game;
    play->offered = NO_SQUARE;
    game_changed(play, news);
    play->holds_result |= play->board.over;
}

void play_enter_attract(Play *play) {
    play_enter(play, ATTRACT);
    play->unstored = true;
}

void play_mirror(Play *play, const Game *game) {
    play->game = *game;
    play->mirrors = true;
    if (phase_is_aside(play->phase) &&
        !(shows_side_line(play) && play_shown_game(play) == &play->game))
        play->resumes = game_phase(game);
    else
        play_enter(play, game_phase(game));
}

void play_resume(Play *play) {
    play_enter(play, play->resumes);
    play_report(play, GAME_OPENED);
}

static void place(Play *play, int square) {
    Game *game = &play->game;
    game_add_move(game, square);
    game->clock_started = true;
    if (game->scoring == WATCHED)
        game->scoring = SCORED;
    game_changed(play, MOVE_MADE);
}

bool play_board_of_choice(const Play *play, Board *board) {
    *board = play->board;
    if (play->phase == REVIEWING)
        record_board(&play->review.game.record, greater(play->review.step - 1, 0), board);
    bool is_own_try =
        play->phase == TRYING && (play->side_line.step - play->side_line.from) % 2 == 0;
    return !board->over && (play->phase == PERSON_TO_MOVE || play->phase == SOLVING ||
                            play->phase == REVIEWING || is_own_try);
}

bool play_accepts(const Play *play, const Board *choice, int square) {
    return board_can_place(choice, square) && play->board.marks[square] == NO_MARK;
}

static void choose_square(Play *play, int square, bool aims_first) {
    Board choice;
    if (play->phase == SETTING_UP) {
        editor_cycle(play, square);
    } else if (play->phase == SHOWING_WHY) {
        side_line_leave(play);
    } else if (play->phase == REFUTED) {
        attempt_advance(play);
    } else if (!play_board_of_choice(play, &choice) || !play_accepts(play, &choice, square)) {
        play_report(play, MOVE_REFUSED);
        play->news.square = square;
    } else if (aims_first && square != play->aimed) {
        play->aimed = square;
        play_report(play, LESSON_GIVEN);
    } else if (play->phase == SOLVING) {
        attempt_place(play, square);
    } else {
        (play->phase == PERSON_TO_MOVE ? place : side_line_try)(play, square);
    }
}

void play_place(Play *play, int square) {
    choose_square(play, square, false);
}

void play_aim_or_place(Play *play, int square) {
    choose_square(play, square, true);
}

static bool is_persons_move(const Game *game, int index) {
    return game->seats[record_mover(&game->record, index)].occupant == PERSON;
}

// The index of the latest move that a person made, or -1.
static int undo_target(const Game *game) {
    int target = game->played - 1;
    while (target >= 0 && !is_persons_move(game, target))
        target--;
    return target;
}

static bool shows_game(const Play *play) {
    return play->phase >= PERSON_TO_MOVE && play->phase <= ENDED;
}

bool play_can_undo(const Play *play) {
    return shows_game(play) && undo_target(&play->game) >= play->game.sent;
}

bool play_can_redo(const Play *play) {
    return play->phase == PERSON_TO_MOVE && play->game.played < play->game.record.count;
}

void play_undo(Play *play) {
    if (!play_can_undo(play))
        return;
    play->game.played = undo_target(&play->game);
    game_changed(play, MOVE_UNDONE);
}

void play_redo(Play *play) {
    if (!play_can_redo(play))
        return;
    Game *game = &play->game;
    do
        game->played++;
    while (game->played < game->record.count && !is_persons_move(game, game->played));
    game_changed(play, MOVE_MADE);
}

void play_mark_sent(Play *play) {
    if (play->phase != MOVE_TO_SEND)
        return;
    play->game.sent = play->game.played;
    game_changed(play, NO_NEWS);
}

static bool clock_runs(const Play *play) {
    return shows_game(play) && !play->board.over && play->game.clock_started;
}

int play_countdown(const Play *play) {
    if (play->phase != ENDED || play->tab->result_ms == RESULT_STAYS || play->holds_result)
        return NO_DEADLINE;
    return play_wait_left(play, play->tab->result_ms);
}

// The Random level needs no search: it rolls when its pause is over.
int play_computer_deadline(const Play *play) {
    if (play->phase != COMPUTER_TO_MOVE ||
        (play->game.seats[play->board.turn].level != LEVEL_RANDOM &&
         play->computer_move == NO_SQUARE))
        return NO_DEADLINE;
    return play_wait_left(play, play->mirrors ? MIRROR_PAUSE_MS : COMPUTER_PAUSE_MS);
}

static int add_time(int total_ms, int passed_ms) {
    return total_ms + lesser(passed_ms, MAX_ELAPSED_MS - total_ms);
}

void play_advance(Play *play, int passed_ms, Chance chance) {
    play->board_age_ms = add_time(play->board_age_ms, passed_ms);
    if (clock_runs(play))
        play->game.elapsed_ms = add_time(play->game.elapsed_ms, passed_ms);
    if (play_computer_deadline(play) == 0)
        place(play, play->computer_move == NO_SQUARE ? random_move(&play->board, chance)
                                                     : play->computer_move);
    else if (play_countdown(play) == 0)
        play_enter_attract(play);
    else if (side_line_deadline(play) == 0)
        side_line_advance(play);
    else if (attempt_deadline(play) == 0)
        attempt_advance(play);
}

int play_next_deadline(const Play *play) {
    int countdown = play_countdown(play);
    if (countdown != NO_DEADLINE)
        return (countdown - 1) % 1000 + 1;
    if (phase_is_of_puzzle(play->phase))
        return attempt_deadline(play);
    return sooner(clock_runs(play) ? 1000 - play->game.elapsed_ms % 1000 : NO_DEADLINE,
                  sooner(play_computer_deadline(play), side_line_deadline(play)));
}
