#include "session/score.h"

#include "base/numbers.h"
#include "notation/squares.h"

const char *tally_name(const Match *match, Mark mark) {
    if (match->versus_computer)
        return level_name(match->level);
    return match->players[mark].text[0] ? match->players[mark].text : mark_name(mark);
}

static int index_of(const Score *score, const char *name) {
    int index = 0;
    while (index < score->tally_count && !string_equal(score->tallies[index].name.text, name))
        index++;
    return index;
}

const Tally *score_find(const Score *score, const char *name) {
    static const Tally none;
    int index = index_of(score, name);
    return index < score->tally_count ? &score->tallies[index] : &none;
}

static void count(Score *score, const Match *match, Mark mark, Mark winner) {
    const char *name = tally_name(match, mark);
    Tally tally = *score_find(score, name);
    int index = lesser(index_of(score, name), MAX_TALLIES - 1);
    name_set(&tally.name, name);
    int *counter = winner == NO_MARK ? &tally.ties : winner == mark ? &tally.wins : &tally.losses;
    *counter = lesser(*counter + 1, MAX_COUNT);
    score->tally_count = greater(score->tally_count, index + 1);
    __builtin_memmove(score->tallies + 1, score->tallies, (size_t)index * sizeof(Tally));
    score->tallies[0] = tally;
}

void score_add(Score *score, const Match *finished) {
    Board board;
    match_board(finished, &board);
    // Two players of one name share a tally, in which their tie counts once.
    bool shared = string_equal(tally_name(finished, MARK_X), tally_name(finished, MARK_O));
    if (!finished->versus_computer && !(shared && board.winner == NO_MARK))
        count(score, finished, MARK_O, board.winner);
    count(score, finished, MARK_X, board.winner);

    score->recent_count = lesser(score->recent_count + 1, MAX_RECENT);
    __builtin_memmove(score->recent + 1, score->recent,
                      (size_t)(score->recent_count - 1) * sizeof(Match));
    score->recent[0] = *finished;
}
