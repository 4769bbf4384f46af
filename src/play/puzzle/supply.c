#include "play/puzzle/supply.h"

#include "app/presets.h"
#include "play/puzzle/attempt.h"
#include "play/puzzle/learning.h"
#include "play/puzzle/progress.h"

static void await(Play *play, Job request, PuzzleProgress progress) {
    Supply *supply = supply_of(play);
    Attempt *attempt = attempt_of(play);
    request.subject = supply->request.subject + 1;
    supply->request = request;
    supply->progress = progress;
    attempt->phase = AWAITING_PUZZLE;
    play_close_asides(play);
    play_show(play, &attempt->record, attempt->record.count, NO_NEWS);
}

static void pose(Play *play, const Puzzle *puzzle, PuzzleProgress progress) {
    teach_if_new(play->app, &puzzle->record.rules);
    attempt_begin(play, puzzle, progress);
}

static bool next_is_ready(const Play *play) {
    return supply_of(play)->next.grade == current_grade(play);
}

void ask_graded_puzzle(Play *play) {
    Supply *supply = supply_of(play);
    if (!next_is_ready(play)) {
        await(play, WANTS_NO_JOB, (PuzzleProgress){GRADED_PUZZLE});
        return;
    }
    pose(play, &supply->next, (PuzzleProgress){GRADED_PUZZLE, supply->next.grade});
    supply->next.grade = NO_GRADE;
    supply->seed++;
}

void choose_grade(Play *play, int grade) {
    set_chosen_grade(play, grade);
    const Attempt *attempt = attempt_of(play);
    if (attempt->phase == SOLVED || attempt->phase == AWAITING_PUZZLE ||
        attempt->progress.grade != current_grade(play))
        ask_graded_puzzle(play);
}

void ask_learning(Play *play, PuzzleProgress progress) {
    progress.is_repeat = progress_is_of_lesson(&progress) &&
                         lesson_is_passed(&play->app->store.solved, progress.idea);
    PuzzleOrder order = learning_order(&progress, current_grade(play), supply_of(play)->seed++);
    await(play, (Job){JOB_MAKE_PUZZLE, .order = order}, progress);
}

static void learn_on(Play *play, const PuzzleProgress *last) {
    ask_learning(play, learning_next(&play->app->store.solved, last, supply_of(play)->seed));
}

static PuzzleProgress daily_progress(const Play *play, Day day) {
    const BegunPuzzle *begun = &play->app->store.puzzles[LATEST_DAILY];
    return begun->changed && begun->progress.day == day
               ? begun->progress
               : (PuzzleProgress){DAILY_PUZZLE, daily_order(day).grade, day};
}

void ask_daily_puzzle(Play *play) {
    Day day = today(play->app);
    if (has_puzzle(play) && shown_puzzle_id(play) == daily_id(day))
        attempt_resume(play, BOARD_OPENED);
    else
        await(play, (Job){JOB_MAKE_PUZZLE, .order = daily_order(day)}, daily_progress(play, day));
}

// A friend in another time zone may be a day ahead or behind.
void ask_linked_puzzle(Play *play, const Link *link) {
    PuzzleProgress progress = {LINKED_PUZZLE};
    for (Day day = today(play->app) - 1; day <= today(play->app) + 1; day++)
        if (link->id == daily_id(day))
            progress = daily_progress(play, day);
    await(play, (Job){JOB_READ_PUZZLE, .game.record = link->record}, progress);
}

void restore_puzzle(Play *play) {
    const Store *store = &play->app->store;
    const BegunPuzzle *last = &store->puzzles[LAST_SHOWN];
    if (!last->changed || has_puzzle(play))
        return;
    bool is_learning = progress_is_of_learn(&last->progress);
    if ((!is_learning && solved_find(&store->solved, puzzle_id(&last->record, &last->progress))) ||
        attempt_go_on(play, last))
        return;
    if (is_learning && last->step > last->record.count)
        learn_on(play, &last->progress);
    else
        await(play, (Job){JOB_READ_PUZZLE, .game.record = last->record}, last->progress);
}

// The puzzle that was there comes back, and a tab that had none gets a new one.
static void give_up(Play *play, Message why) {
    app_tell(play->app, why);
    if (has_puzzle(play) && !shown_solving(play))
        attempt_resume(play, NO_NEWS);
    else
        ask_graded_puzzle(play);
}

// From your games.

// Practice repeats the positions of other games, and a watched game was played by others.
static bool was_played_here(const Game *game) {
    return (game->scoring == SCORED || game->scoring == IN_TOTALS) && game->played > 0 &&
           !game_is_removed(game);
}

int own_games_count(const Play *play, int *searched) {
    const GameList *list = &play->app->store.games;
    const Game *current = games_find(list, supply_of(play)->searched);
    int count = *searched = 0;
    for (const Game *game = list->games; game < list->games + list->count; game++) {
        if (!was_played_here(game))
            continue;
        count++;
        *searched += game->has_no_miss || (current && game->changed > current->changed);
    }
    return count;
}

static void end_search(Play *play) {
    if (supply_of(play)->offered_in == NO_GAME_ID) {
        give_up(play, SENTENCE("puzzle.no-own"));
        return;
    }
    app_tell(play->app, SENTENCE("puzzle.no-more-own"));
    ask_graded_puzzle(play);
}

static void search_older_game(Play *play) {
    const GameList *list = &play->app->store.games;
    const Game *last = games_find(list, supply_of(play)->searched);
    int index = last ? (int)(last - list->games) : -1;
    do
        index = games_next_older(list, index);
    while (index >= 0 && (!was_played_here(&list->games[index]) || list->games[index].has_no_miss));
    if (index < 0) {
        end_search(play);
        return;
    }
    const Game *game = &list->games[index];
    supply_of(play)->searched = game->id;
    supply_of(play)->as_of = game->changed;
    Job search = {JOB_FIND_MISS, .game.record = game_played_record(game)};
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        search.game.played_here[mark] = game->seats[mark].occupant == PERSON;
    await(play, search, (PuzzleProgress){OWN_PUZZLE});
}

static bool is_searching(const Play *play) {
    return attempt_of(play)->phase == AWAITING_PUZZLE &&
           supply_of(play)->request.kind == JOB_FIND_MISS;
}

// A game that has given no puzzle is not searched again, unless it has changed meanwhile.
static void finish_game(Play *play) {
    const Supply *supply = supply_of(play);
    const Game *searched = games_find(&play->app->store.games, supply->searched);
    if (searched && supply->offered_in != supply->searched && searched->changed == supply->as_of) {
        Game game = *searched;
        game.has_no_miss = true;
        store_merge_game(&play->app->store, &game, FROM_HERE);
    }
    search_older_game(play);
}

void ask_own_puzzle(Play *play) {
    Supply *supply = supply_of(play);
    if (is_searching(play))
        return;
    supply->searched = supply->found_in = supply->offered_in = NO_GAME_ID;
    search_older_game(play);
}

// A game may hold earlier misses, so the search goes on from the one that was found. One that comes
// a turn before the last is the same lesson.
static void take_miss(Play *play, const Puzzle *found) {
    Supply *supply = supply_of(play);
    Record *searched = &supply->request.game.record;
    bool repeats =
        supply->found_in == supply->searched && searched->count - found->record.count <= 2;
    supply->found_in = supply->searched;
    *searched = found->record;
    if (repeats || solved_find(&play->app->store.solved, puzzle_id(searched, &supply->progress))) {
        await(play, supply->request, supply->progress);
        return;
    }
    supply->offered_in = supply->searched;
    pose(play, found, supply->progress);
}

void ask_next_puzzle(Play *play) {
    const Supply *supply = supply_of(play);
    if (progress_is_of_learn(shown_progress(play)))
        learn_on(play, shown_progress(play));
    else if (attempt_of(play)->phase == AWAITING_PUZZLE ||
             attempt_of(play)->progress.source != OWN_PUZZLE)
        ask_graded_puzzle(play);
    else if (supply->request.kind == JOB_FIND_MISS && supply->offered_in != NO_GAME_ID)
        await(play, supply->request, supply->progress);
    else
        ask_own_puzzle(play);
}

// The engine's jobs. When none is requested, the next graded puzzle is prepared.

static bool awaits_request(const Play *play) {
    return attempt_of(play)->phase == AWAITING_PUZZLE && supply_of(play)->request.kind != NO_JOB;
}

Job supply_wanted_job(const Play *play) {
    if (awaits_request(play))
        return supply_of(play)->request;
    if (next_is_ready(play) && attempt_of(play)->phase != AWAITING_PUZZLE)
        return WANTS_NO_JOB;
    int grade = current_grade(play);
    return (Job){JOB_MAKE_PUZZLE, .subject = -grade, .order = {grade, supply_of(play)->seed}};
}

void supply_take_puzzle(Play *play, const Puzzle *puzzle) {
    Supply *supply = supply_of(play);
    bool found = puzzle->wins_in > 0;
    if (!awaits_request(play)) {
        supply->next = *puzzle;
        if (attempt_of(play)->phase == AWAITING_PUZZLE)
            ask_graded_puzzle(play);
    } else if (supply->request.kind == JOB_FIND_MISS) {
        if (found)
            take_miss(play, puzzle);
        else
            finish_game(play);
    } else if (found) {
        pose(play, puzzle, supply->progress);
    } else {
        give_up(play, SENTENCE("puzzle.no-win"));
    }
}
