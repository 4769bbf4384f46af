// The page's controls, dialogs and help.
#include "words/catalogue.h"

const Wording CONTROL_WORDS[] = {
    // Translators: your language's own name for itself.
    WORDS("language.name", "English"),
    // Translators: exactly "ltr" or "rtl", as your language is written.
    WORDS("language.direction", "ltr"),
    // Translators: the game as children know it in your language.
    WORDS("page.title", "Tic-tac-toe"),
    // Translators: the same as a logo. A "·" between its words is coloured.
    WORDS("page.name", "tic·tac·toe"),
    WORDS("page.description", "Tic-tac-toe that works offline and teaches you why you lost."),
    WORDS("page.needs-script",
          "This game needs JavaScript. On a computer, switch it on and reload. A phone only "
          "previews the file: open it with a browser, or ask for the game's web address."),
    WORDS("page.not-loaded", "The game could not be loaded. Check the connection, then reload."),
    WORDS("page.too-old", "This browser is too old for the game. It needs Safari or iOS 15.4, "
                          "Chrome or Edge 99, Firefox 102, or a later one."),
    // Translators: the three tabs share one row on a phone, so each has room for about 9 letters.
    WORDS("tab.classic", "Classic"),
    // Translators: two people who take turns at one device.
    WORDS("tab.hot-seat", "Hot seat"),

    // Translators: what a screen reader calls the row of tabs.
    WORDS("control.tabs", "Game"),
    WORDS("control.board", "Board"),
    WORDS("control.clock", "Time played"),
    // Translators: begins a new game at any time. It has half a row.
    WORDS("control.restart", "Start/Restart"),
    WORDS("control.start-game", "Start game"),
    // Translators: a button, by the board. Those in its row are as short as can be.
    WORDS("control.play-again", "Play Again?"),
    WORDS("control.opponent", "Opponent"),
    // Translators: this and the next share one row on a phone.
    WORDS("control.versus-player", "Player v Player"),
    WORDS("control.versus-computer", "Player v Computer"),
    WORDS("control.level", "Level"),
    WORDS("control.first-name", "Player 1 name"),
    WORDS("control.second-name", "Player 2 name"),
    WORDS("control.first-player", "Player 1"),
    WORDS("control.second-player", "Player 2"),
    WORDS("control.undo", "Undo"),
    WORDS("control.redo", "Redo"),
    WORDS("control.hint", "Hint"),
    // Translators: a button: look back over the game, to see the mistakes.
    WORDS("control.review", "Review"),
    WORDS("control.earlier", "Previous move"),
    WORDS("control.later", "Next move"),
    // Translators: a button of two short lines at most.
    WORDS("control.try-again", "Try again from here"),
    WORDS("control.close-review", "Close review"),
    WORDS("control.analysing", "Analysing"),
    WORDS("control.stop", "Stop"),
    // Translators: to a friend, as a link.
    WORDS("control.send", "Send your move"),
    WORDS("control.send-again", "Send again"),
    // Translators: the menu. It stands beside the tabs.
    WORDS("control.more", "More"),
    WORDS("control.close", "Close"),
    // Translators: the list of saved games.
    WORDS("control.games", "Games"),
    WORDS("control.play-friend", "Play a friend"),
    WORDS("control.copy-link", "Copy link"),
    // Translators: a verb: open a game from a link or a record.
    WORDS("control.open-game", "Open game"),
    WORDS("control.choose-game", "Choose the game"),
    WORDS("control.moves", "Moves"),

    WORDS("option.values", "Show move values"),
    WORDS("option.sounds", "Sounds"),
    WORDS("option.keep-result", "Keep the result until the next game"),
    WORDS("option.starter", "Who starts"),
    WORDS("option.language", "Language"),
    // Translators: the browser's own language.
    WORDS("option.browser-language", "Automatic"),
    // Translators: an answer to "Who starts": it is drawn by lot.
    WORDS("option.chance", "Chance"),
    // Translators: "your own board".
    WORDS("option.own-board", "Or make your own"),
    WORDS("option.width", "Width"),
    WORDS("option.height", "Height"),
    // Translators: how many marks in a row win.
    WORDS("option.line", "Line length"),
    // Translators: misère is the game in reverse. Use a word that a child knows.
    WORDS("option.misere", "Misère: completing a line loses"),
    WORDS("option.done", "Done"),

    // Translators: {line} is how many marks in a row win.
    WORDS("board.rules", "{width} × {height}, {line} in a row"),
    WORDS("board.misere-rules", "{width} × {height}, {line} in a row loses"),
    WORDS("preset.3x3", "3 × 3"),
    WORDS("preset.3x3-about", "Three in a row. The one that everyone knows."),
    WORDS("preset.4x4", "4 × 4"),
    WORDS("preset.4x4-about", "Four in a row. Easy to block."),
    WORDS("preset.5x5", "5 × 5"),
    WORDS("preset.5x5-about", "Four in a row, with room for traps."),
    WORDS("preset.6x5", "6 × 5"),
    WORDS("preset.6x5-about", "Four in a row. Whoever starts can always win. Can you?"),
    WORDS("preset.15x15", "15 × 15"),
    WORDS("preset.15x15-about", "Five in a row, also called gomoku. A long game."),
    // Translators: the game in reverse. Use a word that a child knows.
    WORDS("preset.misere", "Misère"),
    WORDS("preset.misere-about", "The other way round: three in a row loses."),

    WORDS("open.heading", "Open a game"),
    WORDS("open.field", "Link or game record"),
    WORDS("open.about", "Moves such as b2 a1 work too, and so does a position, with a full stop "
                        "for each empty square."),
    // Translators: a verb.
    WORDS("open.confirm", "Open"),
    WORDS("copy.heading", "Copy this link"),
    WORDS("copy.field", "The browser would not copy it for you"),
    // Translators: a link follows.
    WORDS("share.message", "Your move in tic-tac-toe:"),
    // Translators: a link follows.
    WORDS("share.last-move", "The last move of our game of tic-tac-toe:"),
    WORDS("sent.heading", "Did you send your move?"),
    WORDS("sent.yes", "Yes, it is sent"),
    WORDS("sent.no", "Not yet"),
    // Translators: More and Open game are the controls of those names.
    WORDS("home.links", "If your friend's link opens in the browser, copy it and paste it here, "
                        "into More, Open game."),
    // Translators: More, Games, Export and Import are the controls of those names.
    WORDS("home.games", "To bring games from the browser, choose More, Games, Export there, and "
                        "Import here."),

    WORDS("help.heading", "Help"),
    WORDS("help.rules",
          "Take turns to place a mark. The first to fill a line across, down or diagonally wins. "
          "Squares go by column and row: b2 is the middle of 3 × 3."),
    WORDS("help.vanishing", "In Vanishing you keep three marks. Place a fourth, and your oldest, "
                            "the faded one, vanishes. It is a tie after 100 moves."),
    WORDS("help.ultimate",
          "In Ultimate, win three small boards in a row. The square that you pick sends your "
          "opponent to the board in the same place. If that is won or full, they may play in any "
          "open board."),
    WORDS("help.friend",
          "To play a friend who is somewhere else, choose Play a friend. Where the site allows it, "
          "one invitation starts a live game. Otherwise you send each move as a link."),
    WORDS("help.keys",
          "On the board, the arrow keys choose a square, and Home and End go to the ends of its "
          "row. Enter or Space places your mark. On 3 × 3, so do the keys 1 to 9."),
    WORDS("help.values", "Move values: ▲ wins, = draws and ▼ loses, in that many moves. A dashed "
                         "outline, ? or ≈ marks an estimate."),

    WORDS("control.show-why", "Show why"),
    // Translators: what a screen reader calls the buttons that step through a line of play.
    WORDS("control.steps", "Step by step"),
    WORDS("control.back", "Back"),
    WORDS("control.think-longer", "Think longer"),
    WORDS("control.from-here", "Play from here"),
    WORDS("control.set-up", "Set up a position"),
    // Translators: takes every mark off the board. Three buttons share this row.
    WORDS("control.clear", "Clear"),
    // Translators: gives the move to the other mark.
    WORDS("control.swap-turn", "Swap turn"),
    WORDS("from-here.about", "You play {mark}, and it is your move. Who plays against you?"),
    WORDS("from-here.person", "Someone at this device"),

    // Translators: the name of a game in which old marks vanish.
    WORDS("preset.vanishing", "Vanishing"),
    WORDS("preset.vanishing-about", "You keep only three marks, so the board never fills."),
    WORDS("preset.vanishing-lesson",
          "You keep three marks. Place a fourth, and your oldest, the faded one, vanishes."),
    // Translators: the name of the game of nine small boards.
    WORDS("preset.ultimate", "Ultimate"),
    WORDS("preset.ultimate-about", "Nine small boards. Win three of them in a row."),
    WORDS("preset.ultimate-lesson", "Win three small boards in a row. The square that you pick "
                                    "sends the other player to the board in the same place."),
    END_OF_WORDS,
};
