// The ideas, their exercises and the traps, against the plain minimax where that can tell.
#include "coach/defence.h"
#include "coach/exercises.h"
#include "coach/puzzle_maker.h"
#include "coach/traps.h"
#include "notation/record_text.h"
#include "rules/lines.h"
#include "support/check.h"
#include "support/minimax.h"

#define FOR_EACH_IDEA(idea)                                                                        \
    for (const Course *const *course = COURSES; *course; course++)                                 \
        for (const Idea *(idea) = (*course)->ideas; (idea) < (*course)->ideas + (*course)->count;  \
             (idea)++)

static bool loses(const Board *board, int square) {
    Board after = board_after(board, square);
    minimax_begin(&after);
    return minimax(&after).winner == after.turn;
}

TEST(each_picture_shows_its_own_idea) {
    FOR_EACH_IDEA(idea) {
        Record record;
        assert_true(record_parse(idea->example, &record, &(Message){0}));
        Board board;
        record_board(&record, record.count - 1, &board);
        Reason drawn;
        assert_ptr_equal(idea_of_move(&board, record.moves[record.count - 1], &drawn), idea);
        assert_true(drawn.line_count > 0);
        assert_ptr_equal(idea_named(idea->name), idea);
    }
}

static bool is_answer(const Puzzle *puzzle, int square) {
    return memchr(puzzle->answers, square, (size_t)puzzle->answer_count);
}

static void check_defence(const Idea *idea, const Puzzle *puzzle, const Board *board) {
    int legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    for (int i = 0; i < count; i++) {
        PuzzleReply reply;
        defence_judge(test_engine(NO_TIME_LIMIT), board, legal[i], &reply);
        bool holds = is_answer(puzzle, legal[i]);
        assert_int_equal(reply.merit, holds ? WINS_IN_TIME : THROWS_GAME);
        assert_int_equal(idea->is_used(board, legal[i], &(Reason){0}), holds);
        if (rules_equal(&board->rules, &STANDARD_RULES))
            assert_int_equal(loses(board, legal[i]), !holds);
    }
}

TEST(a_lessons_positions_differ_grow_fuller_and_need_their_idea) {
    FOR_EACH_IDEA(idea) {
        uint64_t hashes[LESSON_STEPS];
        int first_count = 0;
        for (int step = 0; step < LESSON_STEPS; step++) {
            Puzzle puzzle, again;
            make_puzzle(test_engine(NO_TIME_LIMIT), (PuzzleOrder){0, 0, ORDER_LESSON, idea, step},
                        &puzzle);
            Board board = end_of(&puzzle.record), end = board;
            hashes[step] = board_hash(&board);
            for (int earlier = 0; earlier < step; earlier++)
                assert_true(hashes[earlier] != hashes[step]);
            first_count = step == 0 ? puzzle.record.count : first_count;
            assert_true(step < LESSON_STEPS - 1 || puzzle.record.count > first_count);
            assert_true(idea->is_used(&board, puzzle.solution.moves[0], &(Reason){0}));
            for (int i = 0; i < puzzle.solution.count; i++)
                assert_true(board_place(&end, puzzle.solution.moves[i]));
            if (puzzle.defends)
                check_defence(idea, &puzzle, &board);
            else
                assert_int_equal(end.winner, MARK_X);
            // A reload or a link finds the same task.
            assert_true(puzzle_at(test_engine(NO_TIME_LIMIT), &puzzle.record, &again));
            assert_true(again.defends == puzzle.defends && again.wins_in == puzzle.wins_in);
        }
    }
}

static Puzzle traps[TRAPS];
static bool met[TRAPS];

// Whether the square is an answer to the trap that this board is; and `trap` gets its index, or -1.
static bool answers_trap(const Board *board, int square, int *trap) {
    for (*trap = 0; *trap < TRAPS; ++*trap) {
        Board known = end_of(&traps[*trap].record);
        for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
            bool same = true;
            for (int at = 0; at < 9; at++)
                same &=
                    known.marks[symmetry_apply(&board->rules, symmetry, at)] == board->marks[at];
            if (same)
                return is_answer(&traps[*trap], symmetry_apply(&board->rules, symmetry, square));
        }
    }
    *trap = -1;
    return false;
}

// X wins if it can, blocks if it must, gives any accepted answer to a trap, and otherwise plays
// anywhere.
static void play_every_game(const Board *board) {
    assert_int_not_equal(board->winner, MARK_O);
    if (board->over || (board->turn == MARK_X && board_completing_move(board, MARK_X) != NO_SQUARE))
        return;
    int block = board_completing_move(board, MARK_O);
    for (int square = 0; square < 9; square++) {
        if (!board_can_place(board, square))
            continue;
        int trap = -1;
        bool may =
            board->turn == MARK_O ||
            (block != NO_SQUARE ? square == block : answers_trap(board, square, &trap) || trap < 0);
        if (trap >= 0) {
            met[trap] = true;
            assert_int_equal(may, !loses(board, square));
        }
        if (may)
            play_every_game((Board[]){board_after(board, square)});
    }
}

TEST(the_answers_to_the_traps_never_lose_and_each_trap_is_needed) {
    Record listed[MAX_TRAPS];
    assert_int_equal(list_traps(test_engine(NO_TIME_LIMIT), listed), TRAPS);
    for (int i = 0; i < TRAPS; i++)
        make_trap(test_engine(NO_TIME_LIMIT), i, (uint64_t)i, &traps[i]);
    for (Mark first = MARK_X; first <= MARK_O; first++) {
        Board empty;
        board_init(&empty, &STANDARD_RULES, first);
        play_every_game(&empty);
    }
    assert_null(memchr(met, false, sizeof met));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_picture_shows_its_own_idea),
        cmocka_unit_test(a_lessons_positions_differ_grow_fuller_and_need_their_idea),
        cmocka_unit_test(the_answers_to_the_traps_never_lose_and_each_trap_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
