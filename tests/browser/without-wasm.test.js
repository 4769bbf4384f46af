import { inBrowser } from "../support/player.js";
import { requirements } from "./suites/requirements.js";

inBrowser({ name: "chromium", wasm: false }, requirements);
