#include "coach/traps.h"

#include "coach/defence.h"
#include "coach/short_wins.h"
#include "rules/lines.h"

enum { SQUARES = 9, ARRANGEMENTS = 19683 };

typedef struct {
    Engine engine;
    Record *traps;
    int count;
    bool seen[2][ARRANGEMENTS]; // by the side to move
} Survey;

// The same for boards that are turns or mirror images of each other.
static int least_code(const Board *board) {
    int least = ARRANGEMENTS;
    for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
        int code = 0;
        for (int square = 0; square < SQUARES; square++)
            code = 3 * code + board->marks[symmetry_apply(&board->rules, symmetry, square)];
        least = code < least ? code : least;
    }
    return least;
}

static void add_trap(Survey *survey, const Record *record) {
    int place = survey->count++;
    for (; place > 0 && survey->traps[place - 1].count > record->count; place--)
        survey->traps[place] = survey->traps[place - 1];
    survey->traps[place] = *record;
}

static bool holds(Survey *survey, const Board *board, int square) {
    begin_afresh(&survey->engine, REPLY_WORK);
    return prove_after(&survey->engine, board, square, (Claim){MARK_O, ANY_LENGTH}) == DISPROVED;
}

// O may play anything, and X anything that does not lose.
static void explore(Survey *survey, const Record *record) {
    Board board;
    record_board(record, record->count, &board);
    bool *seen = &survey->seen[board.turn][least_code(&board)], some_lose = false;
    if (board.over || *seen ||
        (board.turn == MARK_X && board_completing_move(&board, MARK_X) != NO_SQUARE))
        return;
    *seen = true;
    int legal[MAX_SQUARES], count = board_legal_moves(&board, legal);
    for (int i = 0; i < count; i++) {
        Record next = *record;
        record_add(&next, legal[i]);
        if (board.turn == MARK_O || holds(survey, &board, legal[i]))
            explore(survey, &next);
        else
            some_lose = true;
    }
    if (some_lose && board_completing_move(&board, MARK_O) == NO_SQUARE)
        add_trap(survey, record);
}

int list_traps(Engine *engine, Record traps[MAX_TRAPS]) {
    Survey survey = {borrow_engine(engine), traps};
    for (Mark first = MARK_X; first <= MARK_O; first++)
        explore(&survey, &(Record){.rules = STANDARD_RULES, .first = first});
    return survey.count;
}

void make_trap(Engine *engine, int index, uint64_t seed, Puzzle *puzzle) {
    Record traps[MAX_TRAPS];
    list_traps(engine, traps);
    Record *trap = &traps[index];
    int symmetry = (int)(scramble(seed) % MAX_SYMMETRIES);
    for (int i = 0; i < trap->count; i++)
        trap->moves[i] = (uint8_t)symmetry_apply(&trap->rules, symmetry, trap->moves[i]);
    Engine own = borrow_engine(engine);
    defence_at(&own, trap, puzzle);
}
