#include "scripted.h"

#include "base/numbers.h"
#include "rules/lines.h"
#include "rules/ultimate.h"

typedef enum { CHILD, BEGINNER, CASUAL, CAREFUL } Experience;

// Each rule outweighs all those after it.
enum { WINS = 1 << 28, BLOCKS = 1 << 26, FORKS = 1 << 24, STOPS_FORK = 1 << 22 };

// What the lines that one side can still complete say of an empty square.
typedef struct {
    int longest;   // the most marks in one of them
    int potential; // each mark makes a line count four times as much
    bool completes, forks;
    int threatened; // one more than a square that a mark here would threaten
} Prospect;

static void note_threat(Prospect *prospect, int square) {
    prospect->forks |= prospect->threatened && prospect->threatened != square + 1;
    prospect->threatened = square + 1;
}

static void survey(const Board *board, Mark side, Prospect prospects[]) {
    for (Line line = {0}; line_next(board, &line);) {
        if (line.marks[other_mark(side)] > 0)
            continue;
        int empty[MAX_SIDE], count = 0;
        for (int i = 0; i < board->rules.line; i++)
            if (board->marks[line.first + i * line.stride] == NO_MARK)
                empty[count++] = line.first + i * line.stride;
        for (int i = 0; i < count; i++) {
            Prospect *prospect = &prospects[empty[i]];
            prospect->longest = greater(prospect->longest, line.marks[side]);
            prospect->potential += 1 << 2 * lesser(line.marks[side], 6);
            prospect->completes |= count == 1;
            if (count == 2)
                note_threat(prospect, empty[1 - i]);
        }
    }
}

static bool touches_mark(const Board *board, int square) {
    int width = board->rules.width;
    for (int y = square / width - 1; y <= square / width + 1; y++)
        for (int x = square % width - 1; x <= square % width + 1; x++)
            if (rules_contain(&board->rules, x, y) && board->marks[y * width + x] != NO_MARK)
                return true;
    return false;
}

static void score_lines(const Board *board, Experience experience, int scores[]) {
    Prospect own[MAX_SQUARES] = {0}, other[MAX_SQUARES] = {0};
    Mark opponent = other_mark(board->turn);
    survey(board, board->turn, own);
    survey(board, opponent, other);
    bool opening = board->open == rules_squares(&board->rules);
    for (int square = 0; square < rules_squares(&board->rules); square++) {
        int *score = &scores[square];
        if (board->rules.misere) {
            *score = experience == CAREFUL ? -own[square].potential - other[square].potential
                     : experience > CHILD  ? -own[square].longest
                                           : 0;
            continue;
        }
        if (experience == CAREFUL)
            *score = 5 * own[square].potential + 4 * other[square].potential;
        else if (opening)
            *score = own[square].potential;
        else
            *score = 2 * own[square].longest + touches_mark(board, square);
        if (experience >= BEGINNER && board_winner_if(board, square, opponent) == opponent)
            *score += BLOCKS;
        if (experience >= CASUAL)
            *score += own[square].forks * FORKS + other[square].forks * STOPS_FORK;
    }
}

// One small board of Ultimate as a game of its own.
static void survey_small(const Board *board, int small, Mark side, Prospect prospects[]) {
    Board alone;
    board_init(&alone, &STANDARD_RULES, side);
    for (int cell = 0; cell < SMALL_BOARDS; cell++)
        alone.marks[cell] = board->marks[ultimate_square(small, cell)];
    survey(&alone, side, prospects);
}

// How much winning each small board would do for both sides' large lines.
static void weigh_small_boards(const Board *board, int stakes[SMALL_BOARDS]) {
    Board large;
    Prospect prospects[SMALL_BOARDS] = {0};
    board_init(&large, &STANDARD_RULES, MARK_X);
    for (int small = 0; small < SMALL_BOARDS; small++)
        large.marks[small] = (uint8_t)ultimate_owner(board, small);
    survey(&large, MARK_X, prospects);
    survey(&large, MARK_O, prospects);
    for (int small = 0; small < SMALL_BOARDS; small++)
        stakes[small] = 1 + prospects[small].potential;
}

// The highest stake among the small boards that the side to move could win at once.
static int stake_on_offer(const Board *board, const int stakes[SMALL_BOARDS]) {
    int most = 0;
    for (int small = 0; small < SMALL_BOARDS; small++) {
        if (!ultimate_may_play_in(board, small))
            continue;
        Prospect prospects[SMALL_BOARDS] = {0};
        survey_small(board, small, board->turn, prospects);
        for (int cell = 0; cell < SMALL_BOARDS; cell++)
            most = greater(most, prospects[cell].completes * stakes[small]);
    }
    return most;
}

static void score_ultimate(const Board *board, Experience experience, int scores[]) {
    enum { CAPTURE = 10, BLOCK = 4, OFFER = 8, FREE_CHOICE = 16, USUAL_STAKE = 7 };
    int stakes[SMALL_BOARDS];
    for (int small = 0; small < SMALL_BOARDS; small++)
        stakes[small] = USUAL_STAKE;
    if (experience == CAREFUL)
        weigh_small_boards(board, stakes);
    for (int small = 0; small < SMALL_BOARDS; small++) {
        if (!ultimate_may_play_in(board, small))
            continue;
        Prospect own[SMALL_BOARDS] = {0}, other[SMALL_BOARDS] = {0};
        survey_small(board, small, board->turn, own);
        survey_small(board, small, other_mark(board->turn), other);
        for (int cell = 0; cell < SMALL_BOARDS; cell++) {
            int square = ultimate_square(small, cell), *score = &scores[square];
            *score = stakes[small] * (own[cell].completes * CAPTURE + own[cell].longest +
                                      (experience >= BEGINNER && other[cell].completes) * BLOCK);
            if (experience < CASUAL || !board_can_place(board, square))
                continue;
            Board after = board_after(board, square);
            *score -= stake_on_offer(&after, stakes) * OFFER +
                      ultimate_is_closed(&after, cell) * FREE_CHOICE;
            if (experience == CAREFUL && board_completing_move(&after, after.turn) != NO_SQUARE)
                *score -= BLOCKS;
        }
    }
}

// Any of the squares with the best score.
static int move_with(Experience experience, const Board *board, Random *random) {
    int scores[MAX_SQUARES], legal[MAX_SQUARES], count = board_legal_moves(board, legal);
    (board->rules.variant == &ULTIMATE ? score_ultimate : score_lines)(board, experience, scores);
    int move = NO_SQUARE, best = -2 * WINS, equals = 0;
    for (int i = 0; i < count; i++) {
        Mark winner = board_winner_if(board, legal[i], board->turn);
        int score = winner == NO_MARK ? scores[legal[i]] : winner == board->turn ? WINS : -WINS;
        if (score > best) {
            best = score;
            equals = 0;
        }
        if (score == best && random_below(random, ++equals) == 0)
            move = legal[i];
    }
    return move;
}

static int child_move(const Board *board, Random *random) {
    return move_with(CHILD, board, random);
}

static int beginner_move(const Board *board, Random *random) {
    return move_with(BEGINNER, board, random);
}

static int casual_move(const Board *board, Random *random) {
    return move_with(CASUAL, board, random);
}

static int careful_move(const Board *board, Random *random) {
    return move_with(CAREFUL, board, random);
}

const Scripted SCRIPTED[SCRIPTED_PLAYERS] = {
    {"child", child_move},
    {"beginner", beginner_move},
    {"casual", casual_move},
    {"careful", careful_move},
};

const Scripted *scripted_named(const char *name) {
    for (const Scripted *player = SCRIPTED; player < SCRIPTED + SCRIPTED_PLAYERS; player++)
        if (string_equal(name, player->name))
            return player;
    return NULL;
}
