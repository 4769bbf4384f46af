#include "store/score.h"

#include "base/numbers.h"

Player player_by_name(const Game *game, Mark mark) {
    const Seat *seat = &game->seats[mark];
    if (seat->name.text[0]) {
        bool shared = names_match(seat->name.text, game->seats[other_mark(mark)].name.text);
        return (Player){BY_NAME, (int)(shared ? mark : NO_MARK), seat->name.text};
    }
    return seat->number ? (Player){BY_NUMBER, seat->number, ""} : (Player){BY_MARK, (int)mark, ""};
}

static Player player_in_seat(const Game *game, Mark mark) {
    const Seat *opposite = &game->seats[other_mark(mark)];
    if (opposite->occupant == COMPUTER)
        return (Player){AGAINST_LEVEL, (int)opposite->level, ""};
    return opposite->occupant == FRIEND ? (Player){AGAINST_FRIEND, 0, ""}
                                        : player_by_name(game, mark);
}

// Rows being filled in. A player who has none gets one, while there is room.
typedef struct {
    ScoreRow *rows;
    int count, most;
} Count;

static void add(Count *count, Player player, Tally tally) {
    ScoreRow *row = count->rows, *end = count->rows + count->count;
    while (row < end && !(row->player.kind == player.kind && row->player.which == player.which &&
                          names_match(row->player.name, player.name)))
        row++;
    if (row == end && count->count == count->most)
        return;
    if (row == end)
        count->rows[count->count++] = (ScoreRow){.player = player};
    row->tally = (Tally){lesser(row->tally.wins + tally.wins, MAX_TALLY),
                         lesser(row->tally.losses + tally.losses, MAX_TALLY),
                         lesser(row->tally.ties + tally.ties, MAX_TALLY)};
}

static void count_all(const Score *score, Count *count) {
    for (int i = 0; i < score->total_count && score->since == 0; i++) {
        const Total *total = &score->totals[i];
        if (string_equal(total->tab, score->tab))
            add(count, (Player){total->kind, total->which, total->name.text}, total->tally);
    }
    for (int i = 0; i < score->games->count; i++) {
        const Listing *listing = &score->games->listings[i];
        const Game *game = &score->games->games[i];
        if (!listing->over || listing->changed <= score->since || game->scoring != SCORED ||
            !string_equal(game->tab, score->tab))
            continue;
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            if (game->seats[mark].occupant == PERSON)
                add(count, player_in_seat(game, mark),
                    (Tally){listing->winner == mark, listing->winner == other_mark(mark),
                            listing->winner == NO_MARK});
    }
}

Tally score_of_seat(const Score *score, const Game *game, Mark mark) {
    bool reversed = game->seats[mark].occupant != PERSON;
    ScoreRow row = {.player = player_in_seat(game, reversed ? other_mark(mark) : mark)};
    count_all(score, &(Count){&row, 1, 1});
    return reversed ? (Tally){row.tally.losses, row.tally.wins, row.tally.ties} : row.tally;
}

static bool ranks_above(Tally a, Tally b) {
    int more_games = a.wins + a.losses + a.ties - (b.wins + b.losses + b.ties);
    return more_games != 0 ? more_games > 0 : a.wins > b.wins;
}

int score_rows(const Score *score, ScoreRow rows[], int most) {
    Count count = {rows, 0, most};
    count_all(score, &count);
    for (int i = 1; i < count.count; i++) {
        ScoreRow row = rows[i];
        int place = i;
        for (; place > 0 && ranks_above(row.tally, rows[place - 1].tally); place--)
            rows[place] = rows[place - 1];
        rows[place] = row;
    }
    return count.count;
}
