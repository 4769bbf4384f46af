import { inBrowser } from "../support/player.js";
import { learning } from "./suites/learning.js";
import { looks } from "./suites/looks.js";
import { options } from "./suites/options.js";
import { pointer } from "./suites/pointer.js";
import { puzzles } from "./suites/puzzles.js";
import { variants } from "./suites/variants.js";

inBrowser({ name: "chromium", bare: true }, [learning, options, looks, pointer, variants, puzzles]);
