import { inBrowser } from "../support/player.js";
import { randomPlayer } from "./suites/random-player.js";
import { requirements } from "./suites/requirements.js";

inBrowser({ name: "chromium" }, [...requirements, randomPlayer]);
