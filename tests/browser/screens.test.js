import { inBrowser } from "../support/player.js";
import { screens } from "./suites/screens.js";

inBrowser({ name: "chromium", bare: true }, [screens]);
