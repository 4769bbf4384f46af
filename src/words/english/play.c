// Squares, players, turns and results.
#include "words/catalogue.h"

const Wording PLAY_WORDS[] = {
    // Translators: what a screen reader calls a square.
    WORDS("square.empty", "{square}, empty"),
    WORDS("square.taken", "{square}, {mark}"),
    WORDS("square.suggested", "{square}, empty, suggested"),
    // Translators: {value} is such as "wins in 3".
    WORDS("square.rated", "{square}, empty, {value}"),
    WORDS("square.rated-suggested", "{square}, empty, {value}, suggested"),

    WORDS("player.mark", "{mark}"),
    // Translators: a narrow label, beside a picture of the mark.
    WORDS("player.of-mark", "Player {mark}"),
    WORDS("player.number", "Player {number}"),
    WORDS("player.name", "{name}"),
    WORDS("player.name-and-mark", "{name} ({mark})"),
    // Translators: a label for the person at this device.
    WORDS("player.you", "You"),
    WORDS("player.friend", "Friend"),
    // Translators: the first stands before "X wins!", on one line of a phone.
    WORDS("occasion.you-win", "You win!"),
    WORDS("occasion.best-win", "That is the strongest opponent you have beaten."),
    WORDS("occasion.good-try", "Good try."),
    WORDS("occasion.held-master", "Well played: you held Master to a tie."),
    // Translators: the computer's four levels. Each has room for about 8 letters.
    WORDS("level.random", "Random"),
    WORDS("level.easy", "Easy"),
    WORDS("level.hard", "Hard"),
    WORDS("level.master", "Master"),
    // Translators: the computer that follows the player's strength, with its number from 1 to 20.
    WORDS("level.rival", "Rival {level}"),
    WORDS("rival.strength", "Rival's strength"),
    WORDS("rival.beaten", "Highest beaten in this game, without help: {level}"),
    WORDS("rival.none-beaten", "It goes up when you win, and down when you lose."),
    WORDS("rival.goes-up", "Rival goes up to {level}."),
    WORDS("rival.goes-down", "Rival goes down to {level}."),
    WORDS("rival.stays", "You had help, so Rival stays at {level}."),
    WORDS("rival.offer", "For a closer game, play Rival: it finds your strength."),
    WORDS("level.number", "Level {level}"),

    // Translators: Start game is the button of that name.
    WORDS("turn.attract", "Press Start game to play"),
    // Translators: a headline, of one line on a phone, as are the results.
    WORDS("turn.mark", "It is {mark}'s turn"),
    WORDS("turn.number", "Player {number} ({mark}) to move"),
    WORDS("turn.name", "{name} ({mark}) to move"),
    // Translators: {player} is a name of any gender, "Player 1" or a mark.
    WORDS("result.wins", "{player} wins!"),
    // Translators: "cat's game" is what American children call a tie. Use your own children's word,
    // or none.
    WORDS("result.cats-game", "Tie: cat's game"),
    WORDS("result.tie-game", "tie game"),
    WORDS("result.misere", "{mark} made a line, which loses."),

    // Translators: {line} is a number of marks.
    WORDS("prompt.line-wins", "{line} in a row wins."),
    WORDS("prompt.line-loses", "{line} in a row loses."),
    WORDS("prompt.thinking", "The computer is thinking…"),
    WORDS("prompt.again", "Would you like to play again?"),
    WORDS("prompt.tap-again", "Tap {square} again to place your mark."),
    WORDS("prompt.practice", "Practice, not scored."),
    // Translators: "you play X".
    WORDS("prompt.your-move", "You are {mark}. Make your move."),
    WORDS("prompt.send", "You are {mark}. Now send your move."),
    WORDS("prompt.waiting", "You are {mark}. Waiting for your friend's link."),
    WORDS("offer.why-you-lost", "See why you lost"),
    // Translators: {player} is a name of any gender, "Player 1" or a mark.
    WORDS("offer.why-player-lost", "See why {player} lost"),

    // For screen readers.
    WORDS("news.new-game", "New game."),
    WORDS("news.game-opened", "The game is on the board."),
    WORDS("news.played", "{player} played {square}."),
    // Translators: {from} and {to} are squares.
    WORDS("news.completed-row",
          "{player} played {square}, completing the row from {from} to {to}."),
    WORDS("news.completed-column",
          "{player} played {square}, completing the column from {from} to {to}."),
    WORDS("news.completed-diagonal",
          "{player} played {square}, completing the diagonal from {from} to {to}."),
    // Translators: "It" is the move.
    WORDS("news.also-row", "It also completes the row from {from} to {to}."),
    WORDS("news.also-column", "It also completes the column from {from} to {to}."),
    WORDS("news.also-diagonal", "It also completes the diagonal from {from} to {to}."),
    // Translators: the move on that square has been undone.
    WORDS("news.undone", "Took back {square}."),
    WORDS("news.taken", "{square} is taken: choose an empty square."),
    WORDS("news.not-now", "You cannot move now."),
    // Translators: these three are read aloud while a position is being set up.
    WORDS("news.square-marked", "{square} now holds {mark}."),
    WORDS("news.square-emptied", "{square} is now empty."),
    WORDS("news.cleared", "The board is now empty."),

    // Reviews, side lines and the editor.
    // Translators: ends a verdict where more follows.
    WORDS("verdict.full-stop", "."),
    WORDS("review.whose-values", "The values are for {mark}'s move."),
    WORDS("review.try-one", "Choose an empty square to try that move instead."),
    WORDS("prompt.offered", "Practice, not scored. The better move was {square}."),
    // Translators: the player is trying another move.
    WORDS("try.headline", "What if?"),
    // Translators: {value} is such as "loses in 2". {answer} is a square.
    WORDS("try.answered", "{square}: {value}. {mark} answers {answer}."),
    WORDS("why.headline", "Why: step {step} of {steps}"),
    // Translators: {number} counts the moves of a forced line.
    WORDS("why.step", "{number}: {mark} plays {square}."),
    WORDS("why.wins", "In the end, {mark} wins."),
    WORDS("why.tie", "In the end, it is a tie."),
    WORDS("editor.help", "Choose a square once for X, and twice for O. {mark} is to move."),
    // Translators: {cause} is one of the causes of refusal.
    WORDS("editor.problem", "Check the marks ({cause})."),
    WORDS("editor.over", "This game is over. Take a mark away to play on."),
    // Translators: a line of play: a series of moves.
    WORDS("notice.line-too-long", "That line is too long to work out here."),

    // Vanishing and Ultimate.
    // Translators: {square} is such as "b2, empty", and {fact} is one of the next six.
    WORDS("square.with-fact", "{square}, {fact}"),
    WORDS("fact.vanishes", "vanishes next"),
    PLURAL("fact.vanishes-in", "vanishes in {count} move by {mark}",
           "vanishes in {count} moves by {mark}"),
    WORDS("fact.board-won", "in a board won by {mark}"),
    WORDS("fact.not-in-play", "not in play"),
    // Translators: {board} is one of the nine names below, which come in one form only. Word the
    // sentences that take them to suit it.
    WORDS("fact.sends-to", "leads to the {board}"),
    WORDS("fact.sends-anywhere", "leads to any open board"),
    WORDS("small.top-left", "top left board"),
    WORDS("small.top", "top board"),
    WORDS("small.top-right", "top right board"),
    WORDS("small.left", "middle left board"),
    WORDS("small.centre", "centre board"),
    WORDS("small.right", "middle right board"),
    WORDS("small.bottom-left", "bottom left board"),
    WORDS("small.bottom", "bottom board"),
    WORDS("small.bottom-right", "bottom right board"),
    WORDS("variant.must-play-in", "{mark} must play in the {board}."),
    WORDS("variant.may-play-anywhere", "{mark} may play in any open board."),
    WORDS("variant.board-won", "{mark} has won the {board}."),
    WORDS("variant.sent-elsewhere", "Not there: the last move sent you to the {board}."),
    WORDS("variant.board-closed", "Not there: that board is won, so it is closed."),
    WORDS("variant.goes-next", "The faded {mark} on {square} vanishes next."),
    WORDS("variant.dots", "Each dot is a turn until that mark vanishes."),
    WORDS("variant.vanished", "The mark on {square} has vanished."),
    // Translators: {from} and {to} are names of small boards.
    WORDS("variant.line-of-boards", "That completes the line from the {from} to the {to}."),
    PLURAL("variant.tie-in", "It is a tie after {count} more move.",
           "It is a tie after {count} more moves."),
    // Translators: the limit of moves has been reached, so it is a tie.
    PLURAL("variant.too-long", "The game ends after {count} move.",
           "The game ends after {count} moves."),
    END_OF_WORDS,
};
