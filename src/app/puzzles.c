#include "app/puzzles.h"

#include "app/presets.h"
#include "app/progress.h"
#include "play/attempt.h"

static PuzzleOrder graded_order(const App *app) {
    return (PuzzleOrder){current_grade(app), app->puzzles.seed};
}

static void await(App *app, Play *play, JobKind job, Posing posing) {
    app->puzzles.job = job;
    app->puzzles.posing = posing;
    app->puzzles.requests++;
    play_enter(play, AWAITING_PUZZLE);
}

static void pose(App *app, const Puzzle *puzzle, Posing posing) {
    teach_if_new(app, &puzzle->record.rules);
    attempt_begin(playing(app), puzzle, posing);
}

static bool next_is_ready(const App *app) {
    return app->puzzles.next.grade == current_grade(app);
}

static void ask_graded_puzzle(App *app) {
    Puzzles *puzzles = &app->puzzles;
    if (!next_is_ready(app)) {
        await(app, playing(app), JOB_MAKE_PUZZLE, (Posing){GRADED_PUZZLE});
        return;
    }
    pose(app, &puzzles->next, (Posing){GRADED_PUZZLE, puzzles->next.grade});
    puzzles->next.grade = NO_GRADE;
    puzzles->seed++;
}

void choose_grade(App *app, int grade) {
    set_chosen_grade(app, grade);
    const Play *play = shown_play(app);
    if (play->phase == SOLVED || play->phase == AWAITING_PUZZLE ||
        play->attempt.posing.grade != current_grade(app))
        ask_graded_puzzle(app);
}

static Posing daily_posing(const App *app, Day day) {
    const Front *begun = store_find_front(&app->store, DAILY_FRONT);
    return begun && begun->posing.day == day ? begun->posing
                                             : (Posing){DAILY_PUZZLE, daily_order(day).grade, day};
}

void ask_daily_puzzle(App *app) {
    const Play *play = shown_play(app);
    if (has_puzzle(play) && shown_puzzle_id(play) == daily_id(today(app)))
        attempt_resume(playing(app), GAME_OPENED);
    else
        await(app, playing(app), JOB_MAKE_PUZZLE, daily_posing(app, today(app)));
}

// A friend in another time zone may be a day ahead or behind.
void ask_linked_puzzle(App *app, const Link *link) {
    Posing posing = {LINKED_PUZZLE};
    for (Day day = today(app) - 1; day <= today(app) + 1; day++)
        if (link->id == daily_id(day))
            posing = daily_posing(app, day);
    app->puzzles.record = link->record;
    await(app, playing(app), JOB_READ_PUZZLE, posing);
}

void restore_puzzle(App *app, Play *play, const Front *front) {
    GameId id = puzzle_id(&front->game.record, &front->posing);
    if (has_puzzle(play) || solved_find(&app->store.solved, id))
        return;
    app->puzzles.record = front->game.record;
    await(app, play, JOB_READ_PUZZLE, front->posing);
}

// The puzzle that was there comes back, and a tab that had none gets a new one.
static void give_up(App *app, Message why) {
    app_tell(app, why);
    const Play *play = shown_play(app);
    if (has_puzzle(play) && !shown_solving(app))
        attempt_resume(playing(app), NO_NEWS);
    else
        ask_graded_puzzle(app);
}

// From your games.

// Practice repeats the positions of other games, and a watched game was played by others.
static bool was_played_here(const Game *game) {
    return (game->scoring == SCORED || game->scoring == IN_TOTALS) && game->played > 0;
}

static void end_search(App *app) {
    if (!app->puzzles.has_offered) {
        give_up(app, SENTENCE("puzzle.no-own"));
        return;
    }
    app_tell(app, SENTENCE("puzzle.no-more-own"));
    ask_graded_puzzle(app);
}

static void search_older_game(App *app) {
    Puzzles *puzzles = &app->puzzles;
    const GameList *list = &app->store.games;
    const Game *last = games_find(list, puzzles->searched);
    int index = last ? (int)(last - list->games) : -1;
    do
        index = games_next_older(list, index);
    while (index >= 0 && !was_played_here(&list->games[index]));
    if (index < 0) {
        end_search(app);
        return;
    }
    const Game *game = &list->games[index];
    puzzles->searched = game->id;
    puzzles->record = game_played_record(game);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        puzzles->played_here[mark] = game->seats[mark].occupant == PERSON;
    await(app, playing(app), JOB_FIND_MISS, (Posing){OWN_PUZZLE});
}

void ask_own_puzzle(App *app) {
    app->puzzles.searched = app->puzzles.found_in = NO_GAME_ID;
    app->puzzles.has_offered = false;
    search_older_game(app);
}

// A game may hold earlier misses, so the search goes on from the one that was found. One that comes
// a turn before the last is the same lesson.
static void take_miss(App *app, const Puzzle *found) {
    Puzzles *puzzles = &app->puzzles;
    bool repeats =
        puzzles->found_in == puzzles->searched && puzzles->record.count - found->record.count <= 2;
    puzzles->found_in = puzzles->searched;
    puzzles->record = found->record;
    if (repeats || solved_find(&app->store.solved, puzzle_id(&found->record, &puzzles->posing))) {
        await(app, playing(app), JOB_FIND_MISS, app->puzzles.posing);
        return;
    }
    app->puzzles.has_offered = true;
    pose(app, found, app->puzzles.posing);
}

void ask_next_puzzle(App *app) {
    const Play *play = shown_play(app);
    if (play->phase == AWAITING_PUZZLE || play->attempt.posing.source != OWN_PUZZLE)
        ask_graded_puzzle(app);
    else if (app->puzzles.job == JOB_FIND_MISS && app->puzzles.has_offered)
        await(app, playing(app), JOB_FIND_MISS, (Posing){OWN_PUZZLE});
    else
        ask_own_puzzle(app);
}

// The engine's jobs.

// A graded puzzle that is awaited is the same job as the one that was being prepared.
static bool awaits_other_than_graded(const App *app) {
    const Puzzles *puzzles = &app->puzzles;
    return shown_play(app)->phase == AWAITING_PUZZLE && puzzles->job != NO_JOB &&
           (puzzles->job != JOB_MAKE_PUZZLE || puzzles->posing.source != GRADED_PUZZLE);
}

JobKind puzzles_wanted_job(const App *app, int *subject) {
    const Play *play = shown_play(app);
    if (attempt_needs_reply(play)) {
        *subject = play->board_number;
        return JOB_JUDGE_MOVE;
    }
    if (awaits_other_than_graded(app)) {
        *subject = app->puzzles.requests;
        return app->puzzles.job;
    }
    *subject = -current_grade(app);
    return next_is_ready(app) && play->phase != AWAITING_PUZZLE ? NO_JOB : JOB_MAKE_PUZZLE;
}

Job puzzles_job(const App *app, JobKind kind) {
    const Play *play = shown_play(app);
    const Puzzles *puzzles = &app->puzzles;
    Job job = {.kind = kind, .record = puzzles->record};
    if (kind == JOB_JUDGE_MOVE) {
        attempt_board(play, &job.board);
        job.first = play->attempt.tried;
        job.moves_left = attempt_moves_left(play);
    } else if (kind == JOB_MAKE_PUZZLE) {
        job.order =
            awaits_other_than_graded(app) ? daily_order(puzzles->posing.day) : graded_order(app);
    }
    __builtin_memcpy(job.played_here, puzzles->played_here, sizeof job.played_here);
    return job;
}

void puzzles_take_answer(App *app, JobKind kind, const Answer *answer) {
    bool found = answer->puzzle.wins_in > 0;
    if (kind == JOB_JUDGE_MOVE) {
        attempt_take_reply(playing(app), &answer->reply);
    } else if (!awaits_other_than_graded(app)) {
        app->puzzles.next = answer->puzzle;
        if (shown_play(app)->phase == AWAITING_PUZZLE)
            ask_graded_puzzle(app);
    } else if (kind == JOB_FIND_MISS) {
        if (found)
            take_miss(app, &answer->puzzle);
        else
            search_older_game(app);
    } else if (found) {
        pose(app, &answer->puzzle, app->puzzles.posing);
    } else {
        give_up(app, SENTENCE("puzzle.no-win"));
    }
}
