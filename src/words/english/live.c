// Playing a friend live.
#include "words/catalogue.h"

const Wording LIVE_WORDS[] = {
    WORDS("live.about", "Send your friend one link, and play at the same time."),
    WORDS("live.name", "Your name (optional)"),
    WORDS("live.invite", "Invite"),
    WORDS("live.code", "Or type your friend's code"),
    WORDS("live.join", "Join"),
    WORDS("live.by-link", "Send each move as a link instead"),
    // Translators: the link follows.
    WORDS("share.invitation", "Play tic-tac-toe with me! The code is {code}."),
    WORDS("turn.joining", "Joining {code}"),
    WORDS("turn.yours", "Your turn"),
    WORDS("turn.waiting", "Waiting for your friend"),
    WORDS("turn.waiting-for", "Waiting for {name}"),
    WORDS("live.connecting", "Connecting…"),
    WORDS("live.lost", "No connection. Trying again: no move is lost."),
    WORDS("live.newer", "Your friend has a newer version of the game. Reload this page."),
    WORDS("live.no-answer", "No answer yet. Check the code, and ask your friend to open the game."),
    WORDS("live.watching", "You are watching."),
    // Translators: the code follows.
    WORDS("live.inviting", "Your friend can open your link, or type this code:"),
    WORDS("live.here", "You are {mark}. Your friend is here."),
    WORDS("live.away", "You are {mark}. Your friend is away."),
    WORDS("live.friend-asks-undo", "Your friend asks to take back a move."),
    // Translators: the two answers to that.
    WORDS("live.allow", "Allow"),
    WORDS("live.refuse", "No"),
    WORDS("live.undo-asked", "You have asked to take back your move."),
    WORDS("live.undo-refused", "Your friend said no, so the move stays."),
    WORDS("live.friend-wants-rematch", "Your friend wants to play again."),
    WORDS("live.rematch-wanted", "You have asked your friend to play again."),
    WORDS("live.rematch-held-up",
          "No connection, so the rematch waits. Press again to play it by links."),
    WORDS("notice.left-live", "You have left the live game. To go back, open it in Games."),
    WORDS("notice.friend-moved", "Your friend has moved in your live game."),
    WORDS("notice.no-relay",
          "This site has no live play, or is out of reach, so each move goes as a link."),
    WORDS("notice.file-has-no-relay",
          "The game's file has no live play, so each move goes as a link."),
    WORDS("notice.live-needs-site", "A live game opens only at the address in its invitation."),
    // Translators: {cause} is one of the next two.
    WORDS("notice.check-code", "Check the code: {cause}."),
    WORDS("code.length", "a code has {length} letters and digits"),
    WORDS("code.character", "no code has '{character}' in it"),
    END_OF_WORDS,
};
