#include "store/score.h"

// The tallies of the players from `first` up to `end`.
typedef struct {
    Tally *tallies;
    int first, end;
} Count;

static void add(const Score *score, Count count, const Total *total) {
    if (total->player < count.first || total->player >= count.end ||
        !counts_since(total->when, score->since) || !string_equal(total->tab, score->tab))
        return;
    Tally *sum = &count.tallies[total->player - count.first];
    *sum = (Tally){lesser(sum->wins + total->tally.wins, MAX_TALLY),
                   lesser(sum->losses + total->tally.losses, MAX_TALLY),
                   lesser(sum->ties + total->tally.ties, MAX_TALLY)};
}

// A game that has left the list once, and come back, is counted by its totals.
static void count_all(const Score *score, Count count) {
    const GameList *list = score->games;
    for (int i = 0; i < list->totals.index.count; i++)
        add(score, count, &list->totals.at[i]);
    for (int i = 0; i < list->count; i++)
        for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
            const Listing *listing = &list->listings[i];
            if (listing->players[mark] != NO_PLAYER && !totals_have(&list->totals, listing->id))
                add(score, count, (Total[]){games_result(list, i, mark)});
        }
}

Tally score_of_seat(const Score *score, const Game *game, Mark mark) {
    bool reversed = game->seats[mark].occupant != PERSON;
    int player = roster_find(&score->games->totals.roster,
                             player_in_seat(game, reversed ? other_mark(mark) : mark));
    Tally tally = {0};
    if (player != NO_PLAYER)
        count_all(score, (Count){&tally, player, player + 1});
    return reversed ? (Tally){tally.losses, tally.wins, tally.ties} : tally;
}

static int games_in(Tally tally) {
    return tally.wins + tally.losses + tally.ties;
}

static bool ranks_above(Tally a, Tally b) {
    return games_in(a) != games_in(b) ? games_in(a) > games_in(b) : a.wins > b.wins;
}

int score_rows(const Score *score, ScoreRow rows[], int most) {
    const Roster *roster = &score->games->totals.roster;
    Tally tallies[MAX_PLAYERS];
    __builtin_memset(tallies, 0, (size_t)roster->index.count * sizeof *tallies);
    count_all(score, (Count){tallies, 0, roster->index.count});
    int count = 0;
    for (int player = 0; player < roster->index.count; player++) {
        if (games_in(tallies[player]) == 0)
            continue;
        int place = lesser(count++, most);
        for (; place > 0 && ranks_above(tallies[player], rows[place - 1].tally); place--)
            if (place < most)
                rows[place] = rows[place - 1];
        if (place < most)
            rows[place] = (ScoreRow){roster->players[player], tallies[player]};
    }
    return count;
}
