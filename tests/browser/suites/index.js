import { classic } from "./classic.js";
import { hotSeat } from "./hotseat.js";
import { page } from "./page.js";

export const required = [hotSeat, classic, page];
