import { inBrowser } from "../support/player.js";
import { design } from "./suites/design.js";

inBrowser({ name: "chromium" }, [design]);
