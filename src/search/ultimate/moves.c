#include "search/ultimate/moves.h"

#include "base/random.h"

enum { HISTORY_LIMIT = 1024 };
enum {
    FAVOURITE = 1 << 20,
    CAPTURES = 900,
    BLOCKS = 300,
    FREES_OPPONENT = -900,
    OFFERS_CAPTURE = -600,
    OFFERS_GAME = -8000,
};

Walk *walk_begin(Engine *engine, const Board *board) {
    Walk *walk = engine->scratch;
    walk->engine = engine;
    set_tables_init(&walk->sets);
    __builtin_memset(walk->history, 0, sizeof walk->history);
    bitboards_init(&walk->sets, board, &walk->plies[0].position);
    return walk;
}

uint64_t ply_key(const Ply *ply, int purpose) {
    const Bitboards *position = &ply->position;
    return scramble(position->key +
                    (uint64_t)((purpose * 2 + position->turn) * SETS + position->playable));
}

void ply_list_moves(const Walk *walk, Ply *ply, int favourite) {
    const Bitboards *position = &ply->position;
    int side = position->turn, count = 0;
    int fatal = deciding_boards(&walk->sets, position, !side);
    fatal |= fatal ? position->closed : 0;
    for (int boards = position->playable; boards; boards &= boards - 1) {
        int small = __builtin_ctz(boards);
        int captures = walk->sets.completers[position->cells[small][side]],
            blocks = walk->sets.completers[position->cells[small][!side]];
        for (int cells = empty_cells(position, small); cells; cells &= cells - 1) {
            int cell = __builtin_ctz(cells), move = small << 4 | cell;
            int promise = walk->history[side][move] + (move == favourite) * FAVOURITE +
                          (captures >> cell & 1) * CAPTURES + (blocks >> cell & 1) * BLOCKS +
                          (position->closed >> cell & 1) * FREES_OPPONENT +
                          (position->threatened[!side] >> cell & 1) * OFFERS_CAPTURE +
                          (fatal >> cell & 1) * OFFERS_GAME;
            ply->moves[count++] = promise * 256 + move;
        }
    }
    ply->count = count;
}

// Taken moves are kept past the end of the list, the latest first, for ply_reward.
int ply_take_move(const Walk *walk, Ply *ply) {
    int last = --ply->count, best = ply->moves[last];
    for (int i = 0; i < last; i++) {
        int other = ply->moves[i];
        ply->moves[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    int move = ply->moves[last] = best & 0xff;
    bitboards_play(&walk->sets, &ply->position, move, &ply[1].position);
    return move;
}

void ply_reward(Walk *walk, const Ply *ply, int taken, int amount) {
    for (int i = 0; i < taken; i++) {
        int *history = &walk->history[ply->position.turn][ply->moves[ply->count + i]];
        *history += (i == 0 ? amount : -amount) - *history * amount / HISTORY_LIMIT;
    }
}
