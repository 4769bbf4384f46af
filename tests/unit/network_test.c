#include "../../bench/train/gradient.h"
#include "search/levels.h"
#include "search/line/lookahead.h"
#include "search/line/network.h"
#include "search/methods.h"
#include "support/check.h"

static Random dice = {1};

// Near the other marks, so that shapes arise.
static int loose_move(const Board *board) {
    Ranking ranking;
    rank_squares(board, &dice, 100, &ranking);
    return ranking.squares[random_below(&dice, lesser(ranking.count, 20))];
}

TEST(every_pattern_has_a_row_and_its_shape) {
    static Patterns patterns;
    patterns_init(&patterns);
    int highest = 0;
    for (uint32_t window = 0; window < 1 << 18; window++) {
        if (window >> 2 * ARM_SQUARES & 3)
            continue;
        int pattern = pattern_in(&patterns, window, MARK_O);
        assert_int_equal(patterns.shapes[pattern], find_shapes(5, window, ARM_SQUARES) >> 4);
        highest = greater(highest, pattern);
    }
    assert_int_equal(highest, PATTERNS - 1);
}

TEST(a_network_that_follows_moves_agrees_with_a_fresh_one) {
    static ThreatMap map;
    static Network moving, fresh;
    for (int width = 9; width <= MAX_SIDE; width += 6) {
        Board board;
        board_init(&board, &(Rules){width, 15, 5}, MARK_X);
        threat_map_init(&map, &board);
        network_init(&moving, &map);
        while (board_place(&board, random_move(&board, random_as_chance(&dice))) && !board.over) {
            NetworkUndo undo;
            threat_map_play(&map, board.last, &(Undo){0});
            network_play(&moving, &map, board.last, &undo);
            network_undo(&moving, &undo);
            network_play(&moving, &map, board.last, &undo);
            network_init(&fresh, &map);
            assert_memory_equal(&moving.pooled, &fresh.pooled, sizeof(Row));
            for (int square = 0; square < rules_squares(&board.rules); square++)
                if (board.marks[square] == NO_MARK)
                    assert_memory_equal(&moving.sums[square], &fresh.sums[square], sizeof(Row));
        }
    }
}

static void assert_as_trained(const Model *model, const Sample *sample) {
    static Network network;
    static Layers layers;
    Judgment judgment;
    network_init(&network, &sample->map);
    network_judge(&network, &sample->map, &judgment);
    Example *example = example_of(sample, &network.patterns);
    run_forward(model, example, &layers);
    assert_true(fabsf((float)judgment.worth / WORTH_UNIT - layers.worth) < 0.05F);
    const Record *game = &sample->game;
    int recent[] = {game->moves[game->count - 1], game->moves[game->count - 2]};
    for (int square = 0, at = 0, urgency; square < MAX_SQUARES; square++) {
        if (window_at(&sample->map, square, ALONG_ROW) >> 2 * TRACK_MARGIN & 3)
            continue;
        network_rate(&network, &sample->map, &judgment, recent, &(uint8_t){(uint8_t)square}, 1,
                     &urgency);
        if (example->squares[at].is_choice)
            assert_true(fabsf((float)urgency / URGENCY_UNIT - layers.urgencies[at]) < 0.25F);
        at++;
    }
    free(example);
}

TEST(its_whole_numbers_give_what_the_trainer_reckons) {
    static Sample sample = {.game = {.rules = {15, 15, 5}}};
    static union {
        Model named;
        float list[sizeof NETWORK_WEIGHTS];
    } model;
    for (int i = 0; i < COUNT_OF(model.list); i++)
        model.list[i] = (float)NETWORK_WEIGHTS.list[i] / WEIGHT_UNIT;
    Board board;
    board_init(&board, &sample.game.rules, MARK_X);
    while (board_place(&board, loose_move(&board)) && !board.over && sample.game.count < 40) {
        record_add(&sample.game, board.last);
        threat_map_set(&sample.map, &board);
        if (sample.game.count >= RECENT_MOVES)
            assert_as_trained(&model.named, &sample);
    }
}

TEST(the_wins_that_the_lookahead_sees_can_be_proved) {
    int wins = 0;
    for (int game = 0; game < 30; game++) {
        Board board;
        board_init(&board, &(Rules){11, 11, 5 + game % 2}, MARK_X);
        for (Estimate estimate = {.winner = NO_MARK}; !board.over && estimate.winner == NO_MARK;) {
            Ranking ranking;
            rank_squares(&board, &dice, 0, &ranking);
            Engine *engine = test_engine(NO_TIME_LIMIT);
            engine->budget = budget_of_work(0.2, (Clock){0}, NO_TIME_LIMIT);
            estimate = look_ahead(engine, &board, &ranking);
            if (estimate.winner == board.turn) {
                Claim claim = {board.turn, ANY_LENGTH};
                assert_int_equal(prove_after(test_engine(2000), &board, estimate.move, claim),
                                 PROVED);
                wins += estimate.plies >= 7;
            }
            board_place(&board, loose_move(&board));
        }
    }
    assert_in_range(wins, 3, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_has_a_row_and_its_shape),
        cmocka_unit_test(a_network_that_follows_moves_agrees_with_a_fresh_one),
        cmocka_unit_test(its_whole_numbers_give_what_the_trainer_reckons),
        cmocka_unit_test(the_wins_that_the_lookahead_sees_can_be_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
