// The states that the design is judged in: by axe, for overflow, and in screenshots.
import { DOUBLE_WIN, TIE, X_WINS } from "./player.js";

const GOMOKU = "ttt1-15x15-5-x-h8-i9-h9-h10-g7-i8-i7-h7-g9-j6";

async function follow(player, fragment) {
  await player.page.evaluate((hash) => (location.hash = hash), fragment);
  await player.until(() => !location.hash.includes("/"));
}

const untilValues = (player) =>
  player.until(
    () =>
      document.querySelector("[role=tabpanel]:not([hidden]) :is(.wins, .draws, .loses)") !== null,
  );

/** Each step starts from the one before. Yields the state's name once it has been reached. */
export async function* tour(player, tab) {
  const start = tab === "hotseat" ? "Start game" : "Start/Restart";
  await player.press(tab === "hotseat" ? "Hot seat" : "Classic");
  yield "attract";
  if (tab === "hotseat") {
    await player.fill("Player 1 name", "Joe");
    await player.fill("Player 2 name", "Ann");
  }
  for (const [state, moves] of [
    ["tie", TIE],
    ["double-win", DOUBLE_WIN],
    ["win", "a1 c3 c1 b1 a3 a2 b2"],
  ]) {
    await player.press(start);
    await player.play(moves);
    yield state;
  }
  await player.press("Review");
  await player.untilText("changed the result");
  yield "review";
  await player.press(start);
  await player.play(X_WINS.slice(0, 5));
  yield "mid-game";
  await player.press("Hint", "Show move values");
  await untilValues(player);
  yield "values";
  await player.press("Score", "Options", "Help");
  yield "options";
  await player.press("Score", "Options", "Help", "Open game");
  await player.fill("Link or game record", "ttt1-3x3-3-x-b2-b2");
  await player.press("Open");
  yield "open-game";
  await player.press("Cancel");
  await follow(player, `${tab}/${GOMOKU}`);
  await untilValues(player);
  yield "15x15";
  await player.press("Show move values");
}
