// Every reason that the coach gives is true of its position, and so are the lines that show it.
#include "search/methods.h"
#include "support/check.h"
#include "support/minimax.h"
#include "support/reasons.h"

static int seen[REASON_KINDS];

static void check_hint(const Board *board, const Advice *advice) {
    Reason reason = reason_for(board, advice);
    assert_hint_is_true(board, advice->best, reason);
    seen[reason.kind]++;
}

// As if a review had found that the record's last move is worth `played`, and `advice` is better.
static void check_mistake(const Record *record, Outlook played, const Advice *advice) {
    static Verdicts verdicts;
    int index = record->count - 1;
    verdicts.record = *record;
    verdicts.of[index] =
        (MoveVerdict){{.outlook = (uint8_t)played}, advice->values[advice->best], advice->best};
    Board board;
    record_board(record, index, &board);
    Reason reason = verdict_reason(&verdicts, index);
    assert_mistake_is_true(&board, record->moves[index], advice->best, reason);
    if (!verdicts_is_mistake(&verdicts, index))
        assert_int_equal(reason.kind, NO_SIMPLE_REASON);
    seen[reason.kind]++;
}

static void assert_seen_since_last_time(const ReasonKind kinds[], int count) {
    for (int i = 0; i < count; i++)
        if (seen[kinds[i]] == 0)
            fail_msg("reason %d was never given", kinds[i]);
    memset(seen, 0, sizeof seen);
}

// Checks the hint and every move from here on. Returns how many positions were new.
static int check_from(Record record, bool visited[BOARDS_OF_NINE]) {
    Board board;
    record_board(&record, record.count, &board);
    int number = code_of_nine(&board), legal[MAX_SQUARES], count = board_legal_moves(&board, legal),
        positions = 1;

    if (visited[number])
        return 0;
    visited[number] = true;
    if (board.over)
        return 1;
    Advice advice;
    advise(test_engine(NO_TIME_LIMIT), &board, 0, &advice);
    check_hint(&board, &advice);
    record.count++;
    for (int i = 0; i < count; i++) {
        record.moves[record.count - 1] = (uint8_t)legal[i];
        check_mistake(&record, advice.values[legal[i]].outlook, &advice);
        positions += check_from(record, visited);
    }
    return positions;
}

TEST(every_reason_on_three_by_three_is_true) {
    for (int misere = 0; misere < 2; misere++) {
        Record record = {.rules = {3, 3, 3, misere}};
        Board empty;
        record_board(&record, 0, &empty);
        minimax_begin(&empty);
        assert_int_equal(check_from(record, (bool[BOARDS_OF_NINE]){0}), 5478);
    }
    const ReasonKind kinds[] = {COMPLETES_LINE, BLOCKS_LINE,   MAKES_FORK,  ONLY_MOVE,
                                ONLY_DRAW,      BEST_TRY,      AVOIDS_LINE, STOPS_FORK,
                                MAKES_THREAT,   ON_OPEN_LINES, MISSES_LINE, LEAVES_LINE,
                                MISSES_FORK,    ALLOWS_FORK};
    assert_seen_since_last_time(kinds, COUNT_OF(kinds));
}

// A reason must be true of whichever move a search prefers, so the moves here are drawn by lot from
// the most promising.
TEST(reasons_on_larger_boards_are_true_of_any_move) {
    const Rules boards[] = {{15, 15, 5}, {9, 9, 5}, {7, 11, 5}, {7, 7, 4}, {10, 10, 6}, {5, 4, 3}};
    Random dice = {12};
    for (int game = 0; game < 16 * COUNT_OF(boards); game++) {
        Record record = {.rules = boards[game % COUNT_OF(boards)]};
        Board board;
        for (record_board(&record, 0, &board); !board.over && record.count < 40;) {
            Ranking ranking;
            rank_squares(&board, &dice, 0, &ranking);
            Advice advice = {.best =
                                 ranking.squares[random_below(&dice, lesser(ranking.count, 3))]};
            advice.values[advice.best].outlook = random_below(&dice, 4) ? DRAWS : WINS;
            check_hint(&board, &advice);
            int played = ranking.squares[random_below(&dice, lesser(ranking.count, 12))];
            record_add(&record, played);
            check_mistake(&record, LOSES, &advice);
            board_place(&board, played);
        }
    }
    const ReasonKind kinds[] = {MAKES_DOUBLE_THREAT, BLOCKS_OPEN_THREE, STOPS_FORK,
                                MAKES_THREAT,        MAKES_OPEN_THREE,  STOPS_DOUBLE_THREAT,
                                STOPS_OPEN_THREE,    BUILDS_LINE,       HINDERS_LINE,
                                LEAVES_OPEN_THREE,   ALLOWS_FORK,       ALLOWS_DOUBLE_THREAT};
    assert_seen_since_last_time(kinds, COUNT_OF(kinds));
}

TEST(five_in_a_row_has_its_own_reasons) {
    static const struct {
        const char *moves, *square;
        ReasonKind kind;
        const char *from, *to;
    } cases[] = {
        {"h8 a1 i8 a15", "j8", MAKES_OPEN_THREE, "h8", "j8"},
        {"h8 a1 i8 a15", "k8", MAKES_OPEN_THREE, "h8", "k8"},
        {"h8 a1 i8 a15 j8", "g8", BLOCKS_OPEN_THREE, "h8", "j8"},
        {"h8 a1 i8 a15 k8", "j8", BLOCKS_OPEN_THREE, "h8", "k8"},
        {"h8 g8 i8 a15 j8 a1", "k8", MAKES_THREAT, "h8", "l8"},
        {"h8 a1 i8 a15 j9 o1 j10 o15", "j8", MAKES_DOUBLE_THREAT, "h8", "j8"},
        {"h8 a1 i8", "j8", STOPS_OPEN_THREE, "h8", "j8"},
        // Against the edge a three is not open, and a block at a distance leaves one so.
        {"a8 a1 b8 a15", "c8", BUILDS_LINE, "a8", "e8"},
        {"h8 a1 i8 a15 j8", "l8", HINDERS_LINE, "h8", "l8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Board board = played((Rules){15, 15, 5}, cases[i].moves);
        Advice advice = {.best = square_named(&board.rules, cases[i].square)};
        advice.values[advice.best].outlook = DRAWS;
        Reason reason = reason_for(&board, &advice);
        assert_int_equal(reason.kind, cases[i].kind);
        assert_int_equal(reason.lines[0].from, square_named(&board.rules, cases[i].from));
        assert_int_equal(reason.lines[0].to, square_named(&board.rules, cases[i].to));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_on_three_by_three_is_true),
        cmocka_unit_test(reasons_on_larger_boards_are_true_of_any_move),
        cmocka_unit_test(five_in_a_row_has_its_own_reasons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
