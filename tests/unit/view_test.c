#include "base/json.h"
#include "support/check.h"
#include "view/layout.h"
#include "view/status.h"

TEST(the_clock_gains_hours_only_from_an_hour) {
    static const struct {
        int ms;
        const char *shown;
    } cases[] = {
        {0, "0:00"},        {59999, "0:59"},      {600000, "10:00"},
        {3599999, "59:59"}, {3600000, "1:00:00"}, {36065000, "10:01:05"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char shown[16];
        Text text = TEXT_OVER(shown);
        status_clock(&text, cases[i].ms);
        assert_string_equal(shown, cases[i].shown);
    }
}

TEST(every_grid_fills_the_canvas_and_is_hit_where_it_is_drawn) {
    for (int size = 0; size < 13 * 13; size++) {
        Rules rules = {3 + size % 13, 3 + size / 13, 3, false};
        Grid grid = layout_grid(&rules);
        assert_true(greater(grid.width, grid.height) >= CANVAS_SIDE * 480 / 600);
        for (int square = 0; square < rules_squares(&rules); square++)
            assert_int_equal(layout_square_at(&rules, layout_centre(&rules, square)), square);
        const Point outside[] = {{grid.left - 1, grid.top},
                                 {grid.left, grid.top - 1},
                                 {grid.left + grid.width, grid.top},
                                 {grid.left, grid.top + grid.height}};
        for (int i = 0; i < COUNT_OF(outside); i++)
            assert_int_equal(layout_square_at(&rules, outside[i]), NO_SQUARE);
    }
}

TEST(json_escapes_what_people_type) {
    char json[64];
    Text text = TEXT_OVER(json);
    json_string(&text, NULL, "\"\\\n\x1f é");
    assert_string_equal(json, "\"\\\"\\\\\\u000a\\u001f é\"");
}

TEST(a_full_text_stays_terminated) {
    char small[4];
    Text text = TEXT_OVER(small);
    text_format(&text, "%d", -2147483647 - 1);
    assert_string_equal(small, "-21");
    assert_true(text.overflowed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_gains_hours_only_from_an_hour),
        cmocka_unit_test(every_grid_fills_the_canvas_and_is_hit_where_it_is_drawn),
        cmocka_unit_test(json_escapes_what_people_type),
        cmocka_unit_test(a_full_text_stays_terminated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
