// A script of its own, which depth.js runs when it is first needed.
import { chooseGame } from "../choose-game/choose-game.js";
import { dialogs } from "../dialogs/dialogs.js";
import { fromHere } from "../from-here/from-here.js";
import { games } from "../games/games.js";
import { languageList } from "../languages/list.js";
import { more } from "../more/more.js";
import { puzzles } from "../puzzles/puzzles.js";
import { review } from "../review/review.js";
import { pasting } from "../sharing/pasting.js";
import { why } from "../why/why.js";

// Dialogs open once they are filled.
const FEATURES = [
  review,
  why,
  puzzles,
  more,
  languageList,
  chooseGame,
  games,
  pasting,
  fromHere,
  dialogs,
];

Reflect.set(globalThis, "depthFeatures", FEATURES);
