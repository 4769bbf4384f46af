import { inBrowser } from "../support/player.js";
import { puzzles } from "./suites/puzzles.js";
import { requirements } from "./suites/requirements.js";

inBrowser({ name: "chromium", wasm: false, bare: true }, [...requirements, puzzles]);
