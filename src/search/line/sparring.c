#include "search/line/sparring.h"

#include "base/numbers.h"
#include "search/line/threat_map.h"

enum { START_WORK = 50000, MOVE_WORK = 200, FOUR_WORK = 70 };

// A player's choice is blurred by up to BLUR of urgency. Like a person, they are reluctant to
// spend a four, or to stray from the other marks.
enum { BLUR = 20, RELUCTANCE = 40, MOST_MOVES = 60 };

// A win that is up to SPARE_MOVES too long is followed, since its later part may be short enough.
enum { NO_WIN = MAX_SQUARES, SPARE_MOVES = 2 };

typedef struct {
    Engine *engine;
    ThreatMap *map;
    Random *random;
    int shortest, longest;
    Record *record;
} Sparring;

typedef struct {
    int moves; // or NO_WIN
    int ways;  // how many first moves are that quick
    int first; // one of them
} Win;

// The quickest win by fours, of up to `most` moves. Only fours whose threat is at least `least` are
// tried, except that a forced block may be any four.
static Win win_by_fours(Sparring *sparring, Threat least, int most) {
    ThreatMap *map = sparring->map;
    Mark side = map->totals.turn;
    int plies = threat_map_plies_to_win(map), threats = map->totals.threats[!side][COMPLETE];
    if (plies && plies <= 3)
        return (Win){(plies + 1) / 2, 1};
    Win best = {NO_WIN, 0};
    uint8_t fours[MAX_SQUARES], blocks[MAX_SQUARES];
    int count = most < 3 || threats > 1
                    ? 0
                    : threat_map_fours(map, side, threats ? FORCING_FOUR : least, fours);
    // Failures are remembered, or unrelated fours would be tried in every order.
    TranspositionTable *table = &sparring->engine->transpositions;
    uint64_t key = map->totals.key + least;
    const uint64_t *failed_with = count ? transpositions_find(table, key, &(int){0}) : NULL;
    if (count == 0 || (failed_with && (int)*failed_with >= most))
        return best;
    for (int i = 0; i < count; i++) {
        if ((threats && threat_at(map, fours[i], !side) != COMPLETE) ||
            engine_charge(sparring->engine, FOUR_WORK))
            continue;
        Undo four, block;
        threat_map_play(map, fours[i], &four);
        threat_map_fours(map, side, COMPLETE, blocks);
        threat_map_play(map, blocks[0], &block);
        int moves = 1 + win_by_fours(sparring, least, lesser(most, best.moves) - 1).moves;
        threat_map_undo(map, &block);
        threat_map_undo(map, &four);
        if (moves <= lesser(most, best.moves))
            best = (Win){moves, moves == best.moves ? best.ways + 1 : 1, fours[i]};
    }
    if (best.ways == 0)
        *transpositions_store(table, key, 0, 1) = (uint64_t)most;
    return best;
}

// Whether a mark there would share no open line with another of either side.
static bool is_stray(const ThreatMap *map, int square) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int shapes = map->squares[square].shapes[direction];
        if ((shapes & 15) >= OPEN_TWO || shapes >> 4 >= OPEN_TWO)
            return false;
    }
    return true;
}

static int choose_move(Sparring *sparring) {
    const ThreatMap *map = sparring->map;
    Mark side = map->totals.turn;
    uint8_t blocks[MAX_SQUARES];
    if (sparring->record->count == 0)
        return rules_centre(&map->rules);
    if (threat_map_fours(map, !side, COMPLETE, blocks))
        return blocks[0];
    int best = NO_SQUARE, top = INT16_MIN;
    for (int word = 0; word < 4; word++)
        for (uint64_t bits = threat_map_choices(map, word); bits; bits &= bits - 1) {
            int square = word * 64 + __builtin_ctzll(bits);
            int urgency = urgency_at(map, square, side) -
                          (threat_at(map, square, side) >= FORCING_FOUR) * RELUCTANCE;
            if (urgency + BLUR <= top)
                continue;
            urgency += random_below(sparring->random, BLUR) - is_stray(map, square) * RELUCTANCE;
            if (urgency > top) {
                top = urgency;
                best = square;
            }
        }
    return best;
}

// Fours that threaten nothing more are many and seldom matter. So they are searched only to check a
// win that the stronger fours have found.
static Win find_combination(Sparring *sparring) {
    Win win = win_by_fours(sparring, FORCING_FOUR_AND_MORE, sparring->longest + SPARE_MOVES);
    return win.ways == 1 && win.moves >= sparring->shortest
               ? win_by_fours(sparring, FORCING_FOUR, win.moves)
               : win;
}

// Plays on until a position suits, or gives up once a player has an obvious win. It then takes its
// moves back, which is quicker than building a new map.
static bool play_on(Sparring *sparring) {
    ThreatMap *map = sparring->map;
    Record *record = sparring->record;
    const uint8_t *threats = map->totals.threats[!map->totals.turn];
    if (engine_charge(sparring->engine, MOVE_WORK) || threat_map_plies_to_win(map) ||
        threats[COMPLETE] > 1 || record->count == MOST_MOVES || map->totals.open == 0)
        return false;
    Win win = threats[UNSTOPPABLE] && !threats[COMPLETE] ? find_combination(sparring) : (Win){0};
    if (win.ways == 1 && win.moves >= sparring->shortest && win.moves <= sparring->longest)
        return true;
    // A long win with several first moves is played on, since its rest may have only one.
    int square = win.ways > 0 && win.moves > sparring->shortest ? win.first : choose_move(sparring);
    Undo undo;
    threat_map_play(map, square, &undo);
    record_add(record, square);
    if (play_on(sparring))
        return true;
    record->count--;
    threat_map_undo(map, &undo);
    return false;
}

bool spar_to_combination(Engine *engine, Random *random, int shortest, int longest,
                         Record *record) {
    Sparring sparring = {engine, engine->scratch, random, shortest, longest, record};
    Board board;
    record_board(record, 0, &board);
    transpositions_reset(&engine->transpositions, 1);
    threat_map_init(sparring.map, &board);
    engine_charge(engine, START_WORK);
    while (!engine_must_stop(engine))
        if (play_on(&sparring))
            return true;
    return false;
}
