import { inBrowser } from "../support/player.js";
import { required } from "./suites/index.js";

inBrowser({ name: "chromium" }, required);
