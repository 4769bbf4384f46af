import { inBrowser } from "../support/player.js";
import { keyboard } from "./suites/keyboard.js";
import { puzzles } from "./suites/puzzles.js";
import { randomPlayer } from "./suites/random-player.js";
import { requirements } from "./suites/requirements.js";
import { storage } from "./suites/storage.js";

inBrowser({ name: "firefox" }, [...requirements, storage, keyboard, puzzles, randomPlayer]);
