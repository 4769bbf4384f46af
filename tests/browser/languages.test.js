import { inBrowser } from "../support/player.js";
import { languages } from "./suites/languages.js";

inBrowser({ name: "chromium", bare: true }, [languages]);
