import { classic } from "./classic.js";
import { comfort } from "./comfort.js";
import { endurance } from "./endurance.js";
import { hotSeat } from "./hotseat.js";
import { keeping } from "./keeping.js";
import { learning } from "./learning.js";
import { opponents } from "./opponents.js";
import { page } from "./page.js";

/** What must hold without WebAssembly too. */
export const essentials = [hotSeat, classic, page, opponents];

export const everything = [...essentials, learning, keeping, comfort, endurance];
