// Puzzles.
#include "words/catalogue.h"

const Wording PUZZLE_WORDS[] = {
    WORDS("tab.puzzles", "Puzzles"),
    // Translators: this and the next two are buttons of half a row.
    WORDS("control.next-puzzle", "Next puzzle"),
    WORDS("control.daily-puzzle", "Today's puzzle"),
    // Translators: puzzles taken from the player's own games.
    WORDS("control.own-puzzles", "From your games"),
    WORDS("control.share", "Share"),
    // Translators: how hard a puzzle is, from 1 to 5. Use another word than for the computer's
    // level if you can.
    WORDS("control.grade", "Grade"),
    WORDS("help.puzzles",
          "In a puzzle, win in so many moves of your own, whatever the computer does. Hint gives "
          "the idea, then the square, then the whole line. Today's puzzle is the same for "
          "everyone, and grows harder from Monday to Sunday."),

    // Translators: a headline, of one line on a phone. {count} is a number of moves.
    PLURAL("puzzle.task", "{mark} to play and win in {count}", "{mark} to play and win in {count}"),
    WORDS("puzzle.defend", "{mark} to play and not lose"),
    WORDS("puzzle.finding", "Finding a puzzle…"),
    WORDS("puzzle.solved", "Solved!"),
    // Translators: a headline: that move was wrong.
    WORDS("puzzle.wrong", "Not that one"),
    WORDS("puzzle.solution", "The solution"),
    WORDS("puzzle.new-daily", "Daily puzzle: {rules}."),
    // Translators: {rules} is such as "4 × 4, 3 in a row".
    WORDS("puzzle.new", "New puzzle: {rules}."),
    WORDS("puzzle.grade", "Grade {grade}"),
    // Translators: the grade follows how the player does.
    WORDS("puzzle.grade-follows", "Grade {grade}, auto"),
    WORDS("puzzle.linked", "From a link"),
    // Translators: puzzles. A narrow label, as is the next.
    PLURAL("puzzle.count", "{count} solved", "{count} solved"),
    PLURAL("puzzle.days", "{count} day in a row", "{count} days in a row"),

    WORDS("puzzle.keep-going", "Good move! Keep going."),
    WORDS("puzzle.clean", "First try, with no help."),
    WORDS("puzzle.well-done", "Well done."),
    WORDS("puzzle.grade-up", "You are ready for grade {grade}."),
    WORDS("puzzle.solved-before", "You have solved this one already."),
    WORDS("puzzle.missed-here", "{mark} missed a win here."),
    WORDS("puzzle.searching", "Looking for a missed win in your games: {game} of {games}."),
    WORDS("puzzle.no-own", "No missed win is waiting in your games."),
    WORDS("puzzle.no-more-own", "That was the last one from your games."),
    WORDS("puzzle.no-win", "That link holds no puzzle: no quick win can be forced there."),

    // Translators: {square} and {answer} are squares. {other} is the computer's mark.
    WORDS("puzzle.too-slow", "{square} is too slow: {other} answers {answer}. Try again."),
    WORDS("puzzle.not-in-time", "Not {square}: {other} answers {answer}. Try again."),
    WORDS("puzzle.blocked", "Not {square}: {other} blocks your line on {answer}. Try again."),
    WORDS("puzzle.beaten", "Not {square}: {other} wins on {answer}. Try again."),
    WORDS("puzzle.loses", "Not {square}: {other} answers {answer}, and goes on to win. Try again."),
    WORDS("puzzle.ends-game", "{square} ends the game without a win. Try again."),
    // Translators: "line" is a series of moves here.
    WORDS("puzzle.square", "Play {square}. Another hint shows the whole line."),

    WORDS("puzzle.holding-square", "Play {square}."),

    WORDS("idea.defend", "Look at what {other} could do after your move."),
    WORDS("idea.complete", "You can complete a line right now."),
    WORDS("idea.block", "{other} is about to win. Block first."),
    WORDS("idea.fork", "Look for a move that makes two threats at once."),
    WORDS("idea.threat", "Make a threat that {other} must answer, and that sets up your next."),
    WORDS("idea.open-three", "Make an open three that also helps another line."),
    WORDS("idea.quiet", "The move is a quiet one: no threat yet, but it prepares some."),
    WORDS("idea.vanishing", "Look at the mark that {other} is about to lose."),
    WORDS("idea.small-board", "Win a small board, and mind where that sends {other}."),
    WORDS("idea.sending",
          "Think about where your move sends {other}, and where {other} must then send you."),

    WORDS("share.defence", "A tic-tac-toe puzzle. Can you find a move that does not lose?"),
    PLURAL("share.puzzle", "A tic-tac-toe puzzle. Can you win in {count} move?",
           "A tic-tac-toe puzzle. Can you win in {count} moves?"),
    // Translators: said by a player of any gender. {date} is as in 2027-01-04.
    PLURAL("share.daily", "I solved the tic-tac-toe puzzle of {date} in {count} try, with no help.",
           "I solved the tic-tac-toe puzzle of {date} in {count} tries, with no help."),
    PLURAL("share.daily-helped",
           "I solved the tic-tac-toe puzzle of {date} in {count} try, with hints.",
           "I solved the tic-tac-toe puzzle of {date} in {count} tries, with hints."),
    WORDS("share.daily-shown", "I needed the solution to the tic-tac-toe puzzle of {date}."),
    END_OF_WORDS,
};
