import { inBrowser } from "../support/player.js";
import { essentials } from "./suites/index.js";

inBrowser({ name: "chromium", wasm: false }, essentials);
