// The list of games, the score, and notices about saves and links.
#include "words/catalogue.h"

const Wording GAMES_WORDS[] = {
    // Translators: {first} and {second} are names of any gender, "Player 1" or marks.
    WORDS("game.versus", "{first} v {second}"),
    WORDS("game.beat", "{first} beat {second}"),
    WORDS("game.tied", "{first} tied with {second}"),
    // Translators: {level} is the opponent's name, such as Easy, Level 7 or Rival 4.
    WORDS("game.you-v-level", "You v {level}"),
    WORDS("game.you-beat-level", "You beat {level}"),
    WORDS("game.you-lost-to-level", "You lost to {level}"),
    WORDS("game.you-tied-level", "You tied with {level}"),
    WORDS("game.you-v-friend", "You v a friend"),
    WORDS("game.you-beat-friend", "You beat a friend"),
    WORDS("game.you-lost-to-friend", "You lost to a friend"),
    WORDS("game.you-tied-friend", "You tied with a friend"),
    WORDS("game.continue", "Continue"),
    // Translators: this and its neighbours say in a word or two what a tap on a listed game leads
    // to.
    WORDS("game.review", "Review"),
    WORDS("game.unsent", "Move to send"),
    // Translators: for a friend's move.
    WORDS("game.waiting", "Waiting"),
    // Translators: a noun: a game that is not scored.
    WORDS("game.practice", "Practice"),
    WORDS("games.none", "Every game that you play is kept here."),
    WORDS("games.show-more", "Show older games"),
    // Translators: a button beside a game in the list.
    WORDS("games.remove", "Remove"),
    WORDS("games.put-back", "Put it back"),
    WORDS("games.export", "Export"),
    WORDS("games.import", "Import"),
    WORDS("games.backup",
          "The list holds up to {count} games. A browser may clear what it stores, so "
          "Export keeps everything in one file."),

    WORDS("score.heading", "Score in this tab"),
    WORDS("score.none", "Finished games are counted here."),
    WORDS("score.player", "Player"),
    // Translators: three narrow columns of a table.
    WORDS("score.column-wins", "Wins"),
    WORDS("score.column-losses", "Losses"),
    WORDS("score.column-ties", "Ties"),
    PLURAL("score.more", "And {count} more player.", "And {count} more players."),
    WORDS("score.reset", "Reset score"),
    WORDS("score.undo-reset", "Undo reset"),
    WORDS("score.v-rival", "You v Rival"),
    WORDS("score.v-number", "You v level {level}"),
    WORDS("score.v-random", "You v Random"),
    WORDS("score.v-easy", "You v Easy"),
    WORDS("score.v-hard", "You v Hard"),
    WORDS("score.v-master", "You v Master"),
    WORDS("score.v-friends", "You v friends"),
    PLURAL("score.wins", "{count} win", "{count} wins"),
    // Translators: a very narrow place, under the clock.
    PLURAL("score.ties", "{count} tie", "{count} ties"),
    // Translators: {x} and {o} are the players. Only the terminal, which is in English, shows this.
    WORDS("score.summary", "{x} {x_wins}, {o} {o_wins}, ties {ties}"),

    // Translators: Games is the list of that name.
    WORDS("notice.game-put-away", "Your unfinished game is in Games"),
    // Translators: {cause} is one of the causes of refusal, such as "the position is empty".
    WORDS("notice.cannot-open", "That game cannot be opened: {cause}."),
    WORDS("notice.game-removed", "Game removed from the list. The score stays as it is."),
    WORDS("notice.link-is-old", "This game has gone on since that link."),
    WORDS("notice.link-differs", "That link has other moves than your game, so it is a copy."),
    WORDS("notice.link-has-ended", "You have seen the end of this game before."),
    WORDS("notice.two-rematches", "You both started a rematch. This is the one to play."),
    WORDS("notice.link-copied", "Link copied. Paste it into a message."),
    WORDS("notice.link-outdated", "The link that went out has a move that you took back."),
    // Translators: More and Copy link are the controls of those names.
    WORDS("notice.not-shared", "Nothing was sent. You can also use More, Copy link."),
    // Translators: More and Open game are the controls of those names.
    WORDS("notice.local-link", "Links to a file open only on this device. Your friend can paste "
                               "them into More, Open game."),
    WORDS("notice.local-link-copied", "Link copied. It opens only on this device, so your friend "
                                      "must paste it into More, Open game."),
    WORDS("notice.line-shortened", "The line is now {line}, the longest that fits."),
    WORDS("notice.variant-left",
          "Vanishing and Ultimate have one size and no misère, so this is the ordinary game."),
    WORDS("notice.save-damaged",
          "Some saved games could not be read. They have been left as they are."),
    WORDS("notice.storage-fails",
          "This browser's storage is blocked or full. You can play, but nothing is saved."),
    PLURAL("notice.imported", "Imported {count} game.", "Imported {count} games."),
    PLURAL("notice.imported-puzzles", "Imported {count} solved puzzle.",
           "Imported {count} solved puzzles."),
    WORDS("notice.import-unread", "That file could not be read."),
    WORDS("notice.imported-results", "Imported."),
    PLURAL("notice.results-only", "Of {count} older game, only the result is kept.",
           "Of {count} older games, only the results are kept."),
    WORDS("notice.games-kept",
          "Storage is full. Games from the file that were saved: {kept} of {all}."),
    WORDS("notice.puzzles-kept",
          "Storage is full. Solved puzzles from the file that were saved: {kept} of {all}."),
    WORDS("notice.import-too-large",
          "That file holds more results than fit here, so some were left out."),
    WORDS("notice.imported-nothing", "Imported. The file holds no new game."),
    PLURAL("notice.import-partial",
           "Imported {count} game. The rest of the file is damaged or cut off.",
           "Imported {count} games. The rest of the file is damaged or cut off."),
    WORDS("notice.import-no-save", "That file is not an export of this game, or it is damaged."),
    WORDS("notice.import-newer", "That file is from a newer version of the game."),
    END_OF_WORDS,
};
