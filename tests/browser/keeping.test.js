import { inBrowser } from "../support/player.js";
import { friends } from "./suites/friends.js";
import { games } from "./suites/games.js";
import { links } from "./suites/links.js";
import { storage } from "./suites/storage.js";

inBrowser({ name: "chromium", bare: true }, [storage, games, links, friends]);
