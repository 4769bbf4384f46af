#include "tictactoe.h"

const char *ttt_version(void) {
    return TTT_VERSION;
}

const char *ttt_error_text(ttt_error error) {
    switch (error) {
    case TTT_OK:
        return "no error";
    case TTT_ERROR_ARGUMENT:
        return "an argument is null or out of range";
    case TTT_ERROR_MEMORY:
        return "the memory or buffer is too small";
    case TTT_ERROR_RULES:
        return "no such board size or line length";
    case TTT_ERROR_NOTATION:
        return "not a valid position or square";
    case TTT_ERROR_TAKEN:
        return "the square is taken";
    case TTT_ERROR_GAME_OVER:
        return "the game is over";
    case TTT_ERROR_NO_MOVES:
        return "there is no move to undo";
    case TTT_ERROR_NOT_IN_PLAY:
        return "the square's small board is not in play";
    }
    return "unknown error";
}
