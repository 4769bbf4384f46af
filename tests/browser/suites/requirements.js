import { classic } from "./classic.js";
import { computer } from "./computer.js";
import { hotSeat } from "./hot-seat.js";
import { platform } from "./platform.js";

/** Rows H1 to H12 and C1 to C12, and the worker: what must hold in every browser and core. */
export const requirements = [hotSeat, classic, platform, computer];
