// The limits that would take a day, or a flood, to reach through a socket.
#include "server/rooms.h"
#include "support/check.h"

static const char LONGEST[MAX_TEXT_BYTES];

static Room *room_number(int number) {
    char name[MAX_ROOM_NAME];
    snprintf(name, sizeof name, "room%08d", number);
    return room_open(name);
}

static int forget_all(void **state) {
    (void)state;
    rooms_forget_silent(INT64_MAX);
    return 0;
}

TEST(a_room_is_forgotten_a_day_after_its_last_text) {
    const int64_t day = 86400000;
    room_add_text(room_number(1), "a", 1, 0);
    room_add_text(room_number(2), "b", 1, 10);
    room_add_text(room_number(1), "c", 1, 20);
    rooms_forget_silent(day + 9);
    assert_int_equal(room_number(2)->text_count, 1);
    rooms_forget_silent(day + 10);
    assert_int_equal(room_number(1)->text_count, 2);
    assert_int_equal(room_number(2)->text_count, 0);
    room_release(room_number(2));
}

TEST(a_silent_room_stays_for_its_listener) {
    Room *room = room_number(1);
    room->listener_count = 1;
    room_add_text(room, "a", 1, 0);
    rooms_forget_silent(ROOM_SILENCE_MS);
    assert_ptr_equal(room_number(1), room);
    assert_int_equal(room->text_count, 0);
    room->listener_count = 0;
    room_release(room);
}

TEST(past_the_last_room_only_new_ones_are_refused) {
    for (int i = 0; i < MAX_ROOMS; i++)
        room_add_text(room_number(i), "a", 1, i);
    assert_null(room_number(MAX_ROOMS));
    assert_non_null(room_number(0));
    rooms_forget_silent(ROOM_SILENCE_MS);
    room_add_text(room_number(MAX_ROOMS), "a", 1, ROOM_SILENCE_MS);
}

TEST(when_memory_is_full_a_game_goes_on_without_growing) {
    Room *game = room_number(0);
    room_add_text(game, "a", 1, 0);
    int texts = 0;
    for (Room *room; (room = room_number(1 + texts / TEXTS_KEPT)); texts++)
        room_add_text(room, LONGEST, sizeof LONGEST, 0);
    assert_int_equal(texts, MAX_STORED_BYTES / MAX_TEXT_BYTES);

    room_add_text(room_number(0), "b", 1, 0);
    assert_int_equal(game->text_count, 1);
    assert_int_equal(STAILQ_FIRST(&game->texts)->bytes[0], 'b');
}

TEST(a_rate_allows_a_burst_and_then_its_pace) {
    Rate rate = {0};
    int allowed = 0;
    for (int64_t now = 5000; now <= 15000; now++)
        while (rate_allows(&rate, 20, 100, now))
            allowed++;
    assert_int_equal(allowed, 1 + 100 + 20 * 10);
    assert_false(rate_is_rested(&rate, 20000));
    assert_true(rate_is_rested(&rate, 20050));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_room_is_forgotten_a_day_after_its_last_text, forget_all),
        cmocka_unit_test(a_silent_room_stays_for_its_listener),
        cmocka_unit_test_teardown(past_the_last_room_only_new_ones_are_refused, forget_all),
        cmocka_unit_test_teardown(when_memory_is_full_a_game_goes_on_without_growing, forget_all),
        cmocka_unit_test(a_rate_allows_a_burst_and_then_its_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
