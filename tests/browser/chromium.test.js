import { inBrowser } from "../support/player.js";
import { classic } from "./suites/classic.js";
import { computer } from "./suites/computer.js";
import { hotSeat } from "./suites/hot-seat.js";
import { platform } from "./suites/platform.js";
import { randomPlayer } from "./suites/random-player.js";

// C11 promises Classic in Chrome, so that much runs in the whole browser.
inBrowser({ name: "chromium" }, [classic]);
inBrowser({ name: "chromium", bare: true }, [hotSeat, platform, computer, randomPlayer]);
