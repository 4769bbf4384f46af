import { inBrowser } from "../support/player.js";
import { everything } from "./suites/index.js";

inBrowser({ name: "chromium" }, everything);
