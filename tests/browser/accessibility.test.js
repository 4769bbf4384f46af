import { inBrowser } from "../support/player.js";
import { announcements } from "./suites/announcements.js";
import { axeRules } from "./suites/axe-rules.js";
import { keyboard } from "./suites/keyboard.js";

inBrowser({ name: "chromium", bare: true }, [axeRules, announcements, keyboard]);
