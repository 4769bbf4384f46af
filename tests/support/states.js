// The states that the design is judged in: by axe, for what is in view, and in screenshots.
import { DOUBLE_WIN, TIE } from "./player.js";

const GOMOKU = "ttt1-15x15-5-x-h8-i9-h9-h10-g7-i8-i7-h7-g9-j6";

export const FORK_PUZZLE = "puzzles/ttt1-3x3-3-x-a1-b1-b2-c3";

const untilValues = (player) => player.until(() => document.querySelector("[data-value]") !== null);

/** Each step starts from the one before. Yields the state's name once it has been reached. */
export function tour(player, tab) {
  if (tab === "puzzles") return tourOfPuzzles(player, tab);
  return tourOfGames(player, tab);
}

async function* tourOfPuzzles(player) {
  await player.stopTime();
  await player.press("Puzzles");
  await player.untilPhase("solving");
  yield "first";
  await player.follow(FORK_PUZZLE);
  await player.untilPhase("solving");
  await player.play("b3");
  await player.untilAnswered();
  yield "refuted";
  await player.skip(3000);
  await player.press("Hint");
  yield "idea";
  await player.press("Hint", "Hint");
  yield "whole-line";
  await player.press("Back");
  await player.play("a3");
  await player.untilAnswered();
  await player.play((await player.board()).includes("OX.") ? "c1" : "a2");
  yield "solved";
  await player.press("From your games");
  await player.untilText("No missed win");
  await player.untilPhase("solving");
  yield "no-missed-win";
  await player.press("Learn");
  yield "learn";
  await player.press("Stop a fork");
  await player.untilText("and not lose");
  yield "lesson";
  // A Sunday's, which has the largest board.
  await player.skipTo("2027-01-10T12:00");
  await player.press("Today's puzzle");
  await player.untilPhase("solving");
  yield "daily";
}

async function* tourOfGames(player, tab) {
  const start = tab === "hotseat" ? "Start game" : "Start/Restart";
  await player.stopTime();
  await player.press(tab === "hotseat" ? "Hot seat" : "Classic");
  yield "first";
  if (tab === "hotseat") {
    await player.fill("Player 1 name", "Joe");
    await player.fill("Player 2 name", "Ann");
  }
  for (const [state, moves] of [
    ["tie", TIE],
    ["double-win", DOUBLE_WIN],
  ]) {
    await player.press(start);
    await player.play(moves);
    yield state;
  }
  await player.press(start);
  await player.play("a1 c3 c1 b1 a3 a2 b2");
  await player.press("Review");
  await player.untilText("changed the result");
  yield "review";
  await player.press("Show why");
  await player.untilText("Why: ", "[role=status]");
  yield "show-why";
  await player.press("Back", "More", "Set up a position");
  yield "set-up";
  await player.press("Play from here");
  yield "from-here";
  await player.press("Close", "Close", "Review");
  await player.untilText("changed the result");
  await player.press("Try again from here");
  await player.play("b2 c1");
  await player.press("Undo", "Hint");
  await player.untilText("Hint: ");
  yield "mid-game";
  await player.press("More", "Show move values", "Help");
  yield "more";
  await player.press("Close");
  await untilValues(player);
  yield "values";
  await player.follow(`${tab}/${GOMOKU}`);
  await untilValues(player);
  yield "15x15";
  await player.inMore("Show move values");
  await player.chooseGame("Ultimate");
  yield "ultimate";
  await player.follow(`${tab}/ttt1-3x3-3-x-b2-b2`);
  yield "bad-link";
  await player.press("Choose the game");
  yield "boards";
  await player.press("3 × 3", "More", "Games");
  yield "games";
  await player.press("Close");
  await player.paste("ttt1-3x3-3-x-b2-b2");
  yield "open-game";
  await player.press("Close");
  yield* withFriend(player);
  if (tab === "hotseat") return;
  await player.press(start, "Player v Computer");
  await player.play("b2");
  yield "computer";
  await loseThreeGames(player);
  yield "rival-offered";
}

/** With these dice X starts, and the computer takes the top row. */
async function loseThreeGames(player) {
  await player.loadDice(0);
  for (let game = 0; game < 3; game++) {
    await player.press("Start/Restart");
    for (const square of ["a2", "b3", "c2"]) {
      await player.play(square);
      await player.skip(600);
    }
  }
  await player.untilText("For a closer game");
}

async function* withFriend(player) {
  await player.press("More", "Play a friend");
  yield "friend-invited";
  await player.play("b2");
  yield "move-to-send";
  await player.page.evaluate(() => void (navigator.share = async () => {}));
  await player.press("Send your move");
  yield "asked-if-sent";
  await player.press("Not yet");
  await player.page.evaluate(() => {
    navigator.share = undefined;
    window.probe.refusesCopying = true;
  });
  await player.press("Send your move");
  yield "copy-by-hand";
  await player.press("Done");
  yield "friend-to-move";
}
