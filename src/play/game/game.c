#include "play/game/game.h"

#include "play/analysis.h"
#include "play/editor.h"
#include "play/game/links.h"
#include "play/game/rematch.h"
#include "play/game/saving.h"
#include "play/game/starting.h"
#include "play/live/live.h"
#include "rules/setup.h"

static bool offers_move(const Play *play, Board *board) {
    (void)board;
    return shown_phase(play) == PERSON_TO_MOVE;
}

static Job wanted_job(const Play *play) {
    if (!turns_allow_help(play))
        return WANTS_NO_JOB;
    if (shown_phase(play) != COMPUTER_TO_MOVE || turns_computer_deadline(play) != NO_DEADLINE)
        return analysis_wanted_job(play);
    Job job = job_for_move(&play->board, game_of(play)->seats[play->board.turn].level);
    job.subject = play->board_number;
    return job;
}

static void take_answer(Play *play, const Answer *answer) {
    if (answer->kind == JOB_MOVE) {
        turns_of(play)->computer_move = answer->move;
        return;
    }
    turns_note_aid(play);
    analysis_take_answer(play, answer);
}

const Activity GAME = {
    "game",
    .resume = turns_resume,
    .offers_move = offers_move,
    .move = turns_place,
    .deadline = turns_deadline,
    .advance = turns_advance,
    .wanted_job = wanted_job,
    .take_answer = take_answer,
    .line_to_explain = analysis_hinted_line,
    .begin = start_first_game,
    .write_note = write_game_note,
    .restore = restore_game,
    .save = save_game,
    .follow_store = follow_stored_game,
    .open_link = open_game_link,
    .open_room = live_join,
    .upkeep = live_upkeep,
    .upkeep_deadline = live_deadline,
};

// Actions.

static bool is_between_games(const Play *play) {
    return game_is_in(play, ENDED) || game_is_in(play, ATTRACT);
}

static bool can_play_again(const Play *play) {
    if (holds_games(play) && live_situation(play) != NOT_LIVE &&
        live_situation(play) != REMATCH_HELD_UP)
        return false;
    return game_is_in(play, ENDED) || (game_is_in(play, ATTRACT) && game_of(play)->played > 0);
}

static void play_again(Play *play) {
    if (game_has(game_of(play), FRIEND) && game_has(game_of(play), PERSON))
        start_rematch(play);
    else
        start_again(play, level_in(game_of(play)));
}

static bool can_undo(const Play *play) {
    return holds_games(play) && turns_can_undo(play);
}

static bool can_redo(const Play *play) {
    return holds_games(play) && turns_can_redo(play);
}

static bool can_hint(const Play *play) {
    return game_is_in(play, PERSON_TO_MOVE) && turns_allow_help(play);
}

static bool can_play_from_here(const Play *play) {
    return holds_games(play) && (play_is_aside(play) || turns_allow_help(play)) &&
           can_start_from_here(play);
}

static void play_from_here(Play *play, const char *opponent) {
    if (!play_is_aside(play))
        turns_note_aid(play);
    start_from_here(play, opponent_named(opponent));
}

static bool can_set_up(const Play *play) {
    return holds_games(play) && marks_tell_position(&play->board.rules) && turns_allow_help(play);
}

static void set_up(Play *play) {
    play->app->dialog = NO_DIALOG;
    turns_note_aid(play);
    editor_open(play, &play->board, BOARD_OPENED);
}

static void keep_clocks(Play *shown) {
    FOR_EACH_PLAY(play, shown->app) {
        if (holds_games(play))
            save_clock(play);
    }
}

static void set_away(Play *play, bool away) {
    play->app->away = away;
    keep_clocks(play);
}

const Action GAME_ACTIONS[] = {
    {"start", .plain = start_game, .applies = holds_games},
    {"start-if-idle", .plain = start_game, .applies = is_between_games},
    {"play-again", .plain = play_again, .applies = can_play_again},
    {"undo", .plain = turns_undo, .applies = can_undo},
    {"redo", .plain = turns_redo, .applies = can_redo},
    {"hint", .plain = analysis_ask_hint, .applies = can_hint},
    {"play-from-here", .with_text = play_from_here, .applies = can_play_from_here},
    {"set-up", .plain = set_up, .applies = can_set_up},
    {"keep-clocks", .plain = keep_clocks, .keeps_notice = true},
    {"away", .with_flag = set_away, .keeps_notice = true},
    {0},
};
