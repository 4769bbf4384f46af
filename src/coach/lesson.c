#include "coach/lesson.h"

#include "base/numbers.h"
#include "coach/short_wins.h"
#include "coach/variants/coaching.h"
#include "rules/variant.h"
#include "search/resistance.h"

// The length of a win is the winner's moves, or one of these.
enum { LONG_WIN = LONGEST_WIN + 1, NO_WIN_FOUND };

// A longer win is not one that a person can be said to have missed.
enum { LONGEST_MISSED_WIN = 4 };

// On a large board of lines, a defence is among the squares that block most.
enum { MOST_DEFENCES = 30 };

enum {
    PROOF_WORK = 2 * MS_OF_WORK, // for one length of win, in one position
    LONG_PROOF_WORK = 8 * MS_OF_WORK,
    SEARCH_WORK = 1200 * MS_OF_WORK, // for a whole game
    LINE_WORK = 300 * MS_OF_WORK,
    // If a search finds no lesson, it is repeated once with so many times the work for each proof.
    MORE_EFFORT = 8,
};

typedef struct {
    int index, better;
    Remedy remedy;
    int moves;      // the length of the win, missed or allowed
    int difficulty; // the least makes the lesson
} Candidate;

typedef struct {
    Engine engine;
    const Record *record;
    int effort;
    Candidate best;
} Finder;

typedef struct {
    int moves;
    int not_within; // it is proved that there is no win in so many
} Win;

// The quickest win that a little work proves, of at most `most` moves.
static Win find_win(Finder *finder, const Board *board, Mark winner, int most) {
    Engine *engine = &finder->engine;
    Win win = {NO_WIN_FOUND, 0};
    int move;
    begin_afresh(engine, 0);
    for (int moves = 1; moves <= lesser(most, LONG_WIN) && win.moves == NO_WIN_FOUND; moves++) {
        bool is_long = moves == LONG_WIN && !board->over;
        engine->work_limit =
            engine->work + (uint64_t)finder->effort * (is_long ? LONG_PROOF_WORK : PROOF_WORK);
        Proof proof = is_long ? prove(engine, board, (Claim){winner, ANY_LENGTH}, &move)
                              : wins_within(engine, board, winner, moves, &move);
        if (proof == PROVED)
            win.moves = moves;
        else if (proof == DISPROVED)
            win.not_within = moves;
    }
    return win;
}

// A threat that blocks nothing gains a move, and changes nothing else.
static bool only_gains_time(const Board *board, int square) {
    Board after = board_after(board, square);
    Run unused[MAX_THREATS];
    return variant_of(&board->rules)->lines_lie_anywhere &&
           board_completing_move(&after, board->turn) != NO_SQUARE &&
           board_winner_if(board, square, after.turn) == NO_MARK &&
           open_threes_blocked(board, square, unused) == 0;
}

// A defence that loses too teaches less, and the sooner it loses the less. So does a line that is
// too long to follow. But a line that was left open is what the player saw, and comes early.
static int difficulty_of(int allowed, Win later) {
    if (allowed == 1)
        return later.moves == NO_WIN_FOUND ? 1 : 3;
    static const uint8_t BY_MOVES_GAINED[] = {[1] = 6, 4, 3, 2};
    int gained = later.moves - allowed;
    if (later.moves == NO_WIN_FOUND)
        return allowed == LONG_WIN ? LONG_WIN + 2 : allowed;
    bool lasts = later.moves == LONG_WIN || gained >= COUNT_OF(BY_MOVES_GAINED);
    return allowed + (lasts ? 1 : BY_MOVES_GAINED[gained]);
}

static Remedy remedy_of(int allowed, Win later) {
    bool stops_it = later.not_within >= allowed;
    if (later.moves != NO_WIN_FOUND)
        return stops_it ? BETTER_DELAYS : BETTER_SEEMS_TO_DELAY;
    return later.not_within == LONG_WIN ? BETTER_HOLDS
           : stops_it                   ? BETTER_STOPS_IT
                                        : BETTER_LOOKS_SO;
}

static bool has_work_left(const Finder *finder) {
    return finder->engine.work < SEARCH_WORK;
}

static void offer(Finder *finder, Candidate candidate) {
    if (candidate.difficulty < finder->best.difficulty)
        finder->best = candidate;
}

// Looks for a better move than the one played, which allowed a win in so many. Plain defences go
// first, since a threat can push a loss out of sight.
static void seek_defence(Finder *finder, const Board *board, int index, int moves) {
    Ranking ranking;
    rank_defences(board, &ranking);
    ranking_drop(&ranking, finder->record->moves[index]);
    if (is_large(board) && variant_of(&board->rules)->lines_lie_anywhere)
        ranking.count = lesser(ranking.count, MOST_DEFENCES);
    for (int threats = 0; threats <= 1; threats++)
        for (int i = 0; i < ranking.count && has_work_left(finder); i++) {
            int square = ranking.squares[i];
            if (only_gains_time(board, square) != threats)
                continue;
            Board after = board_after(board, square);
            Win win = find_win(finder, &after, other_mark(board->turn), LONG_WIN);
            bool holds = win.moves == NO_WIN_FOUND;
            if (win.moves <= moves || (threats && !(holds && win.not_within >= moves)))
                continue;
            offer(finder, (Candidate){index, square, remedy_of(moves, win), moves,
                                      difficulty_of(moves, win)});
            if (holds)
                return;
        }
}

// Asks only for wins that are short enough to make a better lesson than the best so far.
static void consider_move(Finder *finder, int index) {
    Board board;
    record_board(finder->record, index, &board);
    Board after = board_after(&board, finder->record->moves[index]);
    int most = finder->best.difficulty - 1;
    int missed = find_win(finder, &board, board.turn, lesser(most, LONGEST_MISSED_WIN)).moves;
    if (missed != NO_WIN_FOUND) {
        if (find_win(finder, &after, board.turn, LONG_WIN).moves == NO_WIN_FOUND)
            offer(finder, (Candidate){index, NO_SQUARE, BETTER_WINS, missed, missed});
        // A threat that was plainer still is the better lesson.
        most = missed - 1;
    }
    int allowed = find_win(finder, &after, other_mark(board.turn), most).moves;
    if (allowed != NO_WIN_FOUND)
        seek_defence(finder, &board, index, allowed);
}

static Mark loser_of(Finder *finder) {
    Board end;
    record_board(finder->record, finder->record->count, &end);
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (find_win(finder, &end, mark, LONGEST_WIN).moves != NO_WIN_FOUND)
            return other_mark(mark);
    return NO_MARK;
}

// Naming the idea.

// A row of the game's own course, or else of the first, whose wins and blocks hold in any game.
// NULL past the last.
static const Idea *idea_at(const Board *board, int place) {
    const Course *own = course_for(&board->rules);
    int count = own ? own->count : 0;
    if (place < count)
        return &own->ideas[place];
    const Idea *basic =
        place - count < COURSES[0]->count ? &COURSES[0]->ideas[place - count] : NULL;
    return basic && basic->exercise.longest == 1 ? basic : NULL;
}

// An idea by which the better move meets the very threat that then wins, and the move played does
// not.
static bool name_defence(const Board *board, int played, int moves, Lesson *lesson) {
    const Idea *idea;
    for (int place = 0; (idea = idea_at(board, place)); place++) {
        Reason drawn, own;
        if (moves == idea->exercise.longest && idea->is_used(board, lesson->better, &drawn) &&
            drawn.owner != board->turn &&
            !(idea->is_used(board, played, &own) && own.kind == drawn.kind &&
              own.owner == drawn.owner)) {
            lesson->idea = idea;
            lesson->drawn = drawn;
            return true;
        }
    }
    return false;
}

// The first use of the deepest idea among the winner's moves. The last move always has one.
static void name_attack(Board board, Lesson *lesson) {
    const Continuation *line = &lesson->line;
    int depth = 0;
    for (int i = 0; i < line->count; board_place(&board, line->moves[i++])) {
        const Idea *idea;
        for (int place = 0; board.turn == line->winner && (idea = idea_at(&board, place));
             place++) {
            Reason drawn;
            if (idea->exercise.shortest > depth && idea->is_used(&board, line->moves[i], &drawn) &&
                drawn.owner == board.turn &&
                (idea->exercise.shortest > 1 || drawn.kind == COMPLETES_LINE)) {
                depth = idea->exercise.shortest;
                lesson->idea = idea;
                lesson->key = line->moves[i];
                lesson->drawn = drawn;
            }
        }
    }
}

// The idea may show only later in the line. What has not begun by then cannot be drawn yet.
static void keep_begun_lines(const Board *board, Reason *drawn) {
    int kept = 0;
    for (int i = 0; i < drawn->line_count; i++) {
        bool has_begun = false;
        for (int square = 0; square < rules_squares(&board->rules); square++)
            has_begun |=
                board->marks[square] == drawn->owner && run_holds(&drawn->lines[i], square);
        if (has_begun)
            drawn->lines[kept++] = drawn->lines[i];
    }
    drawn->line_count = kept;
}

// Playing the line out.

// The next move of a win that is too long to measure, or NO_SQUARE if the work runs out.
static int step_of_long_win(Engine *engine, const Board *board, Mark winner) {
    begin_afresh(engine, board->turn == winner ? LINE_WORK : LONG_PROOF_WORK);
    if (board->turn != winner)
        return resist(engine, board, (Solution){true, winner, NO_SQUARE, UNKNOWN_PLIES});
    int move;
    return prove(engine, board, (Claim){winner, ANY_LENGTH}, &move) == PROVED ? move : NO_SQUARE;
}

// Adds the rest of the game to the line, from a position that its winner wins in so many.
static bool play_on(Finder *finder, Board board, int moves, Continuation *line) {
    for (; moves > LONGEST_WIN; moves = find_win(finder, &board, line->winner, LONGEST_WIN).moves) {
        if (!board_place(&board, step_of_long_win(&finder->engine, &board, line->winner)))
            return false;
        line->moves[line->count++] = (uint8_t)board.last;
    }
    Continuation rest;
    begin_afresh(&finder->engine, LINE_WORK);
    line->proven = play_out(&finder->engine, &board, line->winner, moves, &rest);
    for (int i = 0; i < rest.count; i++)
        line->moves[line->count++] = rest.moves[i];
    return line->proven;
}

// The lesson's line becomes the move played, and the loss that follows.
static void teach_loss(const Board *board, int played, Lesson *lesson) {
    lesson->line = lesson->sequel;
    lesson->line.moves[0] = (uint8_t)played;
    __builtin_memcpy(lesson->line.moves + 1, lesson->sequel.moves, (size_t)lesson->line.count++);
    const Coaching *coaching = coaching_for(board);
    if (coaching->name_loss)
        coaching->name_loss(board, lesson);
    else if (!name_defence(board, played, (lesson->sequel.count + 1) / 2, lesson))
        name_attack(*board, lesson);
}

static bool teach_threat(Finder *finder, const Board *board, int played, Lesson *lesson) {
    lesson->sequel.winner = other_mark(board->turn);
    if (!play_on(finder, board_after(board, played), finder->best.moves, &lesson->sequel))
        return false;
    teach_loss(board, played, lesson);
    return true;
}

static bool teach_missed_win(Finder *finder, const Board *board, int played, Lesson *lesson) {
    lesson->wins_in = finder->best.moves;
    lesson->line.winner = board->turn;
    if (!play_on(finder, *board, lesson->wins_in, &lesson->line))
        return false;
    lesson->better = lesson->line.moves[0];
    name_attack(*board, lesson);

    Board after = board_after(board, played);
    Win win = find_win(finder, &after, after.turn, LONG_WIN);
    lesson->sequel.winner = after.turn;
    if (win.not_within == LONG_WIN) {
        begin_afresh(&finder->engine, LINE_WORK);
        find_continuation(&finder->engine, &after, NO_SQUARE, &lesson->sequel);
    } else if (win.moves != NO_WIN_FOUND && play_on(finder, after, win.moves, &lesson->sequel) &&
               lesson->idea->exercise.longest < lesson->wins_in && coaching_for(board)->name_loss) {
        // No idea explains the win, but one explains the loss.
        teach_loss(board, played, lesson);
    }
    return true;
}

static bool teach(Finder *finder, Lesson *lesson) {
    Candidate best = finder->best;
    *lesson = (Lesson){NULL, best.index, best.better, best.remedy, .key = NO_SQUARE};
    if (best.moves == 0)
        return false;
    Board board;
    record_board(finder->record, best.index, &board);
    int played = finder->record->moves[best.index];
    bool taught = best.remedy == BETTER_WINS ? teach_missed_win(finder, &board, played, lesson)
                                             : teach_threat(finder, &board, played, lesson);
    if (lesson->key != NO_SQUARE)
        keep_begun_lines(&board, &lesson->drawn);
    return taught;
}

void find_lesson(Engine *engine, const Record *record, Lesson *lesson) {
    enum { HARDER_THAN_ANY = 2 * NO_WIN_FOUND };
    *lesson = (Lesson){0};
    Finder finder = {borrow_engine(engine), record, .effort = 1};
    Mark loser = record->rules.misere ? NO_MARK : loser_of(&finder);
    for (; loser != NO_MARK && finder.effort <= MORE_EFFORT; finder.effort *= MORE_EFFORT) {
        finder.best = (Candidate){.difficulty = HARDER_THAN_ANY};
        // Of equal lessons the latest is kept, since it is the nearest to the loss.
        for (int index = record->count - 1; index >= 0 && has_work_left(&finder); index--)
            if (record_mover(record, index) == loser)
                consider_move(&finder, index);
        if (teach(&finder, lesson))
            return;
    }
}
