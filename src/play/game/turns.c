#include "play/game/turns.h"

#include "play/game/ending.h"
#include "play/why.h"

// Long enough for the other window's computer to move, if that window is still open.
enum { MIRROR_PAUSE_MS = 3000 };

FITS_THE_STACK(Turns);

GamePhase game_phase(const Game *game) {
    static const GamePhase TO_MOVE[OCCUPANTS] = {
        [PERSON] = PERSON_TO_MOVE, [COMPUTER] = COMPUTER_TO_MOVE, [FRIEND] = FRIEND_TO_MOVE};
    Board board;
    game_board(game, &board);
    Occupant next = game->seats[board.turn].occupant;
    if (next == FRIEND && game->sent < game->played)
        return MOVE_TO_SEND;
    return board.over ? ENDED : TO_MOVE[next];
}

static void show(Play *play, NewsKind news) {
    Turns *turns = turns_of(play);
    turns->computer_move = NO_SQUARE;
    play_close_asides(play);
    if (turns->phase == ATTRACT) {
        Board empty;
        board_init(&empty, &turns->game.record.rules, MARK_X);
        play_show_board(play, &empty, news);
    } else {
        play_show(play, &turns->game.record, turns->game.played, news);
    }
}

static void game_changed(Play *play, NewsKind news) {
    Turns *turns = turns_of(play);
    // The relay gets every move at once.
    if (game_is_live(&turns->game))
        turns->game.sent = turns->game.played;
    turns->phase = game_phase(&turns->game);
    turns->unstored = true;
    turns->mirrors = false;
    turns->holds_result = game_has(&turns->game, FRIEND);
    show(play, news);
}

void turns_show(Play *play, const Game *game, NewsKind news) {
    Turns *turns = turns_of(play);
    turns->game = *game;
    turns->offered = NO_SQUARE;
    game_changed(play, news);
    turns->holds_result |= play->board.over;
}

void turns_enter_attract(Play *play) {
    turns_of(play)->phase = ATTRACT;
    turns_of(play)->unstored = true;
    show(play, NO_NEWS);
}

void turns_resume(Play *play) {
    show(play, BOARD_OPENED);
}

// A review or the editor stays open. The line of a hint does not, since its position has gone.
void turns_mirror(Play *play, const Game *game) {
    Turns *turns = turns_of(play);
    turns->game = *game;
    turns->phase = game_phase(game);
    turns->mirrors = true;
    if (!play_is_aside(play) || play->stack[1].activity == &WHY)
        show(play, NO_NEWS);
}

void turns_update(Play *play, const Game *game) {
    Turns *turns = turns_of(play);
    Game before = turns->game;
    bool board_changed = !games_stand_alike(game, &before);
    turns->game = *game;
    turns->phase = game_phase(game);
    turns->unstored |= board_changed || games_room_is_ahead(game, &before);
    if (!board_changed || play_is_aside(play))
        return;
    bool undone = game->played < before.played;
    game_changed(play, undone ? MOVE_UNDONE : MOVE_MADE);
    if (undone)
        play->news.square = before.record.moves[game->played];
}

bool turns_allow_help(const Play *play) {
    const Game *game = game_of(play);
    Board board;
    game_board(game, &board);
    return board.over || !game_has(game, FRIEND);
}

static void move_made(Play *play) {
    game_changed(play, MOVE_MADE);
    if (play->board.over)
        note_ending(play->app, game_of(play));
}

void turns_note_aid(Play *play) {
    Turns *turns = turns_of(play);
    if (turns->game.aided || (turns->phase != PERSON_TO_MOVE && turns->phase != COMPUTER_TO_MOVE))
        return;
    turns->game.aided = turns->unstored = true;
}

void turns_place(Play *play, int square) {
    Game *game = game_of(play);
    game_add_move(game, square);
    game->clock_started = true;
    if (game->scoring == WATCHED)
        game->scoring = SCORED;
    move_made(play);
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
    return shown_phase(play) != ATTRACT && shown_phase(play) != SET_ASIDE;
}

bool turns_can_undo(const Play *play) {
    return shows_game(play) && undo_target(game_of(play)) >= game_of(play)->sent;
}

bool turns_can_redo(const Play *play) {
    const Game *game = game_of(play);
    return shown_phase(play) == PERSON_TO_MOVE && game->played < game->record.count &&
           !game_is_live(game);
}

void turns_undo(Play *play) {
    Game *game = game_of(play);
    // Stepping back from the end is no help, until another move takes the place of one.
    Board furthest;
    record_board(&game->record, game->record.count, &furthest);
    game->aided |= !furthest.over;
    game->played = undo_target(game);
    game_changed(play, MOVE_UNDONE);
    play->news.square = game->record.moves[game->played];
}

void turns_redo(Play *play) {
    Game *game = game_of(play);
    do
        game->played++;
    while (game->played < game->record.count && !is_persons_move(game, game->played));
    move_made(play);
}

void turns_mark_sent(Play *play) {
    Turns *turns = turns_of(play);
    turns->game.sent = turns->game.played;
    turns->phase = game_phase(&turns->game);
    turns->unstored = true;
    turns->mirrors = false;
    if (!play_is_aside(play))
        show(play, NO_NEWS);
}

static bool clock_runs(const Play *play) {
    return shows_game(play) && !play->board.over && game_of(play)->clock_started;
}

int turns_countdown(const Play *play) {
    if (shown_phase(play) != ENDED || play->tab->result_ms == RESULT_STAYS ||
        turns_of(play)->holds_result || *tab_setting(play, TAB_SETTING_KEEPS_RESULT))
        return NO_DEADLINE;
    return play_wait_left(play, play->tab->result_ms);
}

// The Random level needs no search: it rolls when its pause is over.
int turns_computer_deadline(const Play *play) {
    const Turns *turns = turns_of(play);
    if (shown_phase(play) != COMPUTER_TO_MOVE ||
        (turns->game.seats[play->board.turn].level != LEVEL_RANDOM &&
         turns->computer_move == NO_SQUARE))
        return NO_DEADLINE;
    return play_wait_left(play, turns->mirrors ? MIRROR_PAUSE_MS : COMPUTER_PAUSE_MS);
}

// A hidden game's clock and countdown catch up when it is shown. Its computer cannot wait.
int turns_deadline(const Play *play) {
    int countdown = turns_countdown(play), computer = turns_computer_deadline(play);
    if (!play_is_shown(play))
        return computer;
    if (countdown != NO_DEADLINE)
        return (countdown - 1) % 1000 + 1;
    return sooner(clock_runs(play) ? 1000 - game_of(play)->elapsed_ms % 1000 : NO_DEADLINE,
                  computer);
}

void turns_advance(Play *play, int passed_ms) {
    Turns *turns = turns_of(play);
    if (clock_runs(play))
        turns->game.elapsed_ms = add_time(turns->game.elapsed_ms, passed_ms);
    if (turns_computer_deadline(play) == 0)
        turns_place(play, turns->computer_move == NO_SQUARE
                              ? random_move(&play->board, play->app->chance)
                              : turns->computer_move);
    else if (turns_countdown(play) == 0)
        turns_enter_attract(play);
}
