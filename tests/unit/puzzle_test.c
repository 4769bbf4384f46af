// Puzzles against an independent search. TTT_PUZZLE_ROUNDS multiplies the number that are drawn.
#include "coach/puzzle_maker.h"
#include "coach/short_wins.h"
#include "notation/record_text.h"
#include "support/check.h"
#include "support/deadline.h"

static const bool BOTH[2] = {true, true};

static int rounds(void) {
    const char *given = getenv("TTT_PUZZLE_ROUNDS");
    return given ? (int)strtol(given, NULL, 10) : 1;
}

static Engine *engine(void) {
    return test_engine(NO_TIME_LIMIT);
}

static Record recorded(const char *text) {
    Record record;
    Message problem;
    assert_true(record_parse(text, &record, &problem));
    return record;
}

static bool move_wins(const Board *board, int square, int moves) {
    Board after = after_move(*board, square);
    return wins_by_deadline(&after, board->turn, moves - 1);
}

// Each of the winner's moves keeps the win, and after each reply it takes all the moves left.
static void check_line(Board board, Mark winner, int moves, const Continuation *line) {
    for (int i = 0; i < line->count; i++) {
        if (board.turn == winner) {
            assert_false(wins_by_deadline(&board, winner, moves - 1));
            assert_true(move_wins(&board, line->moves[i], moves--));
        }
        board = after_move(board, line->moves[i]);
    }
    assert_int_equal(board.winner, winner);
    assert_int_equal(moves, 0);
}

// Nobody passes over a win at once, or allows one that could be stopped.
static void check_game(const Record *record) {
    for (int index = 0; index < record->count; index++) {
        Board board, after;
        record_board(record, index, &board);
        record_board(record, index + 1, &after);
        assert_false(wins_by_deadline(&board, board.turn, 1));
        assert_int_equal(wins_by_deadline(&after, after.turn, 1),
                         wins_by_deadline(&board, after.turn, 1));
    }
}

static void check_judging(const Board *board, int square, int moves) {
    PuzzleReply reply;
    puzzle_judge(engine(), board, square, moves, &reply);
    assert_int_equal(reply.merit == WINS_IN_TIME, move_wins(board, square, moves));
    Board after = after_move(*board, square);
    if (reply.merit == WINS_IN_TIME) {
        check_line(after, board->turn, moves - 1, &reply.line);
        return;
    }
    assert_int_equal(reply.line.count, !after.over);
    if (!after.over) {
        after = after_move(after, reply.line.moves[0]);
        assert_false(wins_by_deadline(&after, board->turn, moves - 1));
    }
}

static void check_puzzle(const Puzzle *puzzle) {
    Board board = end_of(&puzzle->record);
    check_game(&puzzle->record);
    check_line(board, board.turn, puzzle->wins_in, &puzzle->solution);
    int legal[MAX_SQUARES], count = board_legal_moves(&board, legal),
                            first = puzzle->solution.moves[0];
    for (int i = 0; i < count; i++)
        assert_int_equal(move_wins(&board, legal[i], puzzle->wins_in), legal[i] == first);
    assert_true(puzzle->grade < 3 || first != most_promising(&board));
    check_judging(&board, first, puzzle->wins_in);
    check_judging(&board, most_promising(&board), puzzle->wins_in);

    Puzzle again;
    assert_true(puzzle_at(engine(), &puzzle->record, &again));
    assert_int_equal(again.wins_in, puzzle->wins_in);
    assert_memory_equal(again.solution.moves, puzzle->solution.moves, puzzle->solution.count);
}

TEST(each_grade_sets_sound_puzzles_of_its_sizes_and_lengths) {
    static const struct {
        int seeds, widest, shortest, longest;
    } GRADES[MAX_GRADE] = {
        {30, 3, 1, 2}, {30, 5, 2, 3}, {10, 6, 3, 4}, {6, 9, 4, 5}, {3, 15, 5, 8}};
    for (int grade = 1; grade <= MAX_GRADE; grade++) {
        unsigned lengths = 0;
        for (int seed = 0; seed < GRADES[grade - 1].seeds * rounds(); seed++) {
            Puzzle puzzle;
            make_puzzle(engine(), (PuzzleOrder){grade, (uint64_t)seed}, &puzzle);
            assert_int_equal(puzzle.grade, grade);
            assert_in_range(puzzle.record.rules.width, 3, GRADES[grade - 1].widest);
            assert_in_range(puzzle.wins_in, GRADES[grade - 1].shortest, GRADES[grade - 1].longest);
            check_puzzle(&puzzle);
            lengths |= 1U << puzzle.wins_in;
        }
        assert_true(__builtin_popcount(lengths) >= 2);
    }
}

TEST(every_later_move_that_wins_in_time_is_accepted) {
    int alternatives = 0;
    for (int seed = 0; seed < 12 * rounds(); seed++) {
        Puzzle puzzle;
        make_puzzle(engine(), (PuzzleOrder){2, (uint64_t)seed}, &puzzle);
        const uint8_t *line = puzzle.solution.moves;
        Board board = end_of(&puzzle.record);
        for (int moves = puzzle.wins_in - 1; moves > 0; moves--, line += 2) {
            board = after_move(after_move(board, line[0]), line[1]);
            int legal[MAX_SQUARES], count = board_legal_moves(&board, legal);
            for (int i = 0; i < count; i++) {
                check_judging(&board, legal[i], moves);
                alternatives += legal[i] != line[2] && move_wins(&board, legal[i], moves);
            }
        }
    }
    assert_true(alternatives > 0);
}

TEST(a_wrong_move_is_told_apart_by_what_it_costs) {
    static const struct {
        const char *record, *move;
        int moves_left;
        MoveMerit merit;
        const char *reply;
    } CASES[] = {
        {"ttt1-3x3-3-x-a1-a2-b1-b2", "c3", 1, THROWS_GAME, "c2"},
        {"ttt1-3x3-3-x-a1-a2-b1-b2", "c2", 1, LETS_WIN_GO, "c1"},
        {"ttt1-3x3-3-x-a1-b1-b2-a2", "c1", 1, WINS_TOO_SLOWLY, NULL},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Record record = recorded(CASES[i].record);
        Board board = end_of(&record);
        PuzzleReply reply;
        puzzle_judge(engine(), &board, square_named(&board.rules, CASES[i].move),
                     CASES[i].moves_left, &reply);
        assert_int_equal(reply.merit, CASES[i].merit);
        if (CASES[i].reply)
            assert_int_equal(reply.line.moves[0], square_named(&board.rules, CASES[i].reply));
    }
}

TEST(short_claims_on_a_large_board_are_exact_for_either_side) {
    Random random = {1};
    int proofs[2] = {0};
    for (int game = 0; game < 8 * rounds(); game++) {
        Engine own = borrow_engine(engine());
        Board board;
        board_init(&board, &(Rules){9, 8, 4 + game % 2}, MARK_X);
        while (!board.over && board.open > 40) {
            for (int claim = 0; claim < 6 + 2 * (board.open % 8 == 0); claim++) {
                int moves = 1 + claim / 2, move;
                Mark winner = (Mark)(claim % 2);
                bool wins = wins_by_deadline(&board, winner, moves);
                assert_int_equal(wins_within(&own, &board, winner, moves, &move),
                                 wins ? PROVED : DISPROVED);
                assert_true(!wins || winner != board.turn || move_wins(&board, move, moves));
                proofs[wins] += moves > 2;
            }
            Ranking ranking;
            rank_squares(&board, &random, 100, &ranking);
            board_place(&board, ranking.squares[random_below(&random, 4)]);
        }
    }
    assert_true(proofs[false] > 20 && proofs[true] > 20);
}

TEST(a_puzzle_does_not_depend_on_the_memory_or_what_it_holds) {
    enum { BYTES = PUZZLE_ENGINE_BYTES };
    void *memory = malloc(BYTES);
    memset(memory, 0xa5, BYTES);
    Engine least;
    engine_init(&least, memory, BYTES);
    least.budget.spent = true;
    for (int seed = 0; seed < 4; seed++) {
        Puzzle usual, cramped;
        make_puzzle(engine(), (PuzzleOrder){3, (uint64_t)seed}, &usual);
        make_puzzle(&least, (PuzzleOrder){3, (uint64_t)seed}, &cramped);
        assert_int_equal(cramped.record.count, usual.record.count);
        assert_true(records_agree(&usual.record, &cramped.record, usual.record.count));
    }
    free(memory);
}

TEST(a_position_with_no_short_win_is_no_puzzle) {
    static const char *const RECORDS[] = {"ttt1-3x3-3-x-b2-a1", "ttt1-3x3-3-x-a1-a2-b1-b2-c1",
                                          "ttt1-3x3-3-misere-x-a1-a2-b1-b2", "ttt1-15x15-5-x-h8"};
    for (int i = 0; i < COUNT_OF(RECORDS); i++) {
        Record record = recorded(RECORDS[i]);
        Puzzle puzzle;
        assert_false(puzzle_at(engine(), &record, &puzzle));
    }
}

TEST(missed_wins_are_found_from_the_last_to_the_first) {
    // X misses c1, then O misses c2, and then X wins by c1.
    Record record = recorded("ttt1-3x3-3-x-a1-a2-b1-b2-a3-b3-c1");
    Puzzle puzzle;
    for (int index = 5; index >= 4; index--) {
        assert_true(puzzle_from_missed_win(engine(), &record, index == 5 ? 7 : 5, BOTH, &puzzle));
        assert_int_equal(puzzle.record.count, index);
        assert_int_equal(puzzle.wins_in, 1);
    }
    assert_true(puzzle_from_missed_win(engine(), &record, 7, (bool[2]){true, false}, &puzzle));
    assert_int_equal(puzzle.record.count, 4);
    assert_false(puzzle_from_missed_win(engine(), &record, 2, BOTH, &puzzle));
}

TEST(a_slower_win_is_not_a_missed_one) {
    Record record = recorded("ttt1-3x3-3-x-a1-b1-b2-a2-c1");
    Puzzle puzzle;
    assert_false(puzzle_from_missed_win(engine(), &record, 5, (bool[2]){true, false}, &puzzle));
}

TEST(a_missed_combination_is_found_on_the_largest_board) {
    Puzzle set, found;
    make_puzzle(engine(), (PuzzleOrder){1, 1, ORDER_IDEA, idea_named("four-three")}, &set);
    Record record = set.record;
    record.moves[record.count++] = 0;
    assert_true(puzzle_from_missed_win(engine(), &record, record.count, BOTH, &found));
    assert_int_equal(found.record.count, set.record.count);
    assert_int_equal(found.wins_in, set.wins_in);
}

TEST(dates_are_read_and_written_by_the_calendar) {
    static const struct {
        const char *text;
        Day day;
        int weekday;
    } DATES[] = {{"1970-01-01", 0, 3},
                 {"2000-02-29", 11016, 1},
                 {"2027-01-10", 20828, 6},
                 {"2100-03-01", 47541, 0}};
    for (int i = 0; i < COUNT_OF(DATES); i++) {
        const char *cursor = DATES[i].text;
        char written[16];
        Text text = TEXT_OVER(written);
        Day day;
        assert_true(day_scan(&cursor, &day) && !*cursor);
        assert_int_equal(day, DATES[i].day);
        assert_int_equal(day_of_week(day), DATES[i].weekday);
        day_write(&text, day);
        assert_string_equal(written, DATES[i].text);
    }
    static const char *const BAD[] = {"2100-02-29", "2027-13-01", "2027-04-31", "2027-1-4", "2027"};
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_false(day_scan(&(const char *){BAD[i]}, &(Day){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_grade_sets_sound_puzzles_of_its_sizes_and_lengths),
        cmocka_unit_test(every_later_move_that_wins_in_time_is_accepted),
        cmocka_unit_test(a_wrong_move_is_told_apart_by_what_it_costs),
        cmocka_unit_test(short_claims_on_a_large_board_are_exact_for_either_side),
        cmocka_unit_test(a_puzzle_does_not_depend_on_the_memory_or_what_it_holds),
        cmocka_unit_test(a_position_with_no_short_win_is_no_puzzle),
        cmocka_unit_test(missed_wins_are_found_from_the_last_to_the_first),
        cmocka_unit_test(a_slower_win_is_not_a_missed_one),
        cmocka_unit_test(a_missed_combination_is_found_on_the_largest_board),
        cmocka_unit_test(dates_are_read_and_written_by_the_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
