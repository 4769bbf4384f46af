// Ultimate's small boards are regions, and each move sends the opponent to one.
#include "rules/ultimate.h"

#include "view/naming.h"
#include "view/variants/variants.h"
#include "words/words.h"

// A message holds a pointer to its phrases, so these must outlast it.
static const Message BOARD_NAMES[SMALL_BOARDS] = {
    {"small.top-left"},    {"small.top"},    {"small.top-right"},
    {"small.left"},        {"small.centre"}, {"small.right"},
    {"small.bottom-left"}, {"small.bottom"}, {"small.bottom-right"}};

static Argument board_argument(int small) {
    return phrase_argument("board", &BOARD_NAMES[small]);
}

static Mark owner_of_board(const Board *board, int square) {
    return ultimate_owner(board, ultimate_board_of(square));
}

static bool lies_in_won_board(const Board *board, int square) {
    return owner_of_board(board, square) != NO_MARK;
}

static int small_boards(const Board *board, Region regions[MAX_REGIONS]) {
    for (int small = 0; small < SMALL_BOARDS; small++)
        regions[small] =
            (Region){ultimate_centre(small), ultimate_owner(board, small),
                     ultimate_is_closed(board, small), ultimate_may_play_in(board, small)};
    return SMALL_BOARDS;
}

static int boards_in_play(const Board *board) {
    int boards = 0;
    for (int small = 0; small < SMALL_BOARDS; small++)
        boards |= ultimate_may_play_in(board, small) << small;
    return boards;
}

static int answer_boards(const Board *board, int square) {
    Board after = *board;
    return board_place(&after, square) ? boards_in_play(&after) : 0;
}

static bool is_single(int boards) {
    return boards && !(boards & (boards - 1));
}

static Message about_square(const Board *board, int square) {
    Mark owner = owner_of_board(board, square);
    if (owner != NO_MARK)
        return SENTENCE_WITH("fact.board-won", mark_argument("mark", owner));
    if (board->marks[square] != NO_MARK || board->over)
        return NO_MESSAGE;
    if (!board_can_place(board, square))
        return SENTENCE("fact.not-in-play");
    int answers = answer_boards(board, square);
    if (is_single(answers))
        return SENTENCE_WITH("fact.sends-to", board_argument(__builtin_ctz(answers)));
    return answers ? SENTENCE("fact.sends-anywhere") : NO_MESSAGE;
}

static Message about_next_move(const Board *board) {
    Argument mark = mark_argument("mark", board->turn);
    int boards = boards_in_play(board);
    return is_single(boards)
               ? SENTENCE_WITH("variant.must-play-in", mark, board_argument(__builtin_ctz(boards)))
               : SENTENCE_WITH("variant.may-play-anywhere", mark);
}

static Message about_last_move(const Board *before, const Board *after) {
    return SENTENCE_WITH(lies_in_won_board(after, after->last) ? "variant.board-won" : NULL,
                         mark_argument("mark", before->turn),
                         board_argument(ultimate_board_of(after->last)));
}

static Message about_refusal(const Board *board, int square) {
    int boards = boards_in_play(board);
    return is_single(boards) && !ultimate_is_closed(board, ultimate_board_of(square))
               ? SENTENCE_WITH("variant.sent-elsewhere", board_argument(__builtin_ctz(boards)))
               : SENTENCE("variant.board-closed");
}

static Message about_run(Run run) {
    return SENTENCE_WITH("variant.line-of-boards",
                         phrase_argument("from", &BOARD_NAMES[ultimate_board_of(run.from)]),
                         phrase_argument("to", &BOARD_NAMES[ultimate_board_of(run.to)]));
}

static void write_loss(Text *text, const Board *board, const Lesson *lesson) {
    int played = lesson->line.moves[0], boards = answer_boards(board, played);
    Argument mark = mark_argument("mark", lesson->line.winner);
    words_add(text, SENTENCE_WITH(is_single(boards) ? "lesson.sends" : "mistake.gives-free-choice",
                                  square_argument("square", &board->rules, played), mark,
                                  board_argument(__builtin_ctz(boards))));
    words_add_next(text, SENTENCE_WITH("lesson.gives-away", mark,
                                       board_argument(ultimate_board_of(lesson->key))));
}

const VariantView ULTIMATE_VIEW = {
    .is_faded = lies_in_won_board,
    .square_fact = about_square,
    .next_move_fact = about_next_move,
    .last_move_fact = about_last_move,
    .refusal_cause = about_refusal,
    .run_fact = about_run,
    .regions = small_boards,
    .owner_around = owner_of_board,
    .answer_regions = answer_boards,
    .write_loss = write_loss,
    .only_move_id = "hint.only-legal-move",
    .plain_idea_id = "idea.sending",
};
