import { carry, drop, give, pickUp, put, raise, throwing } from "./handling.ts";
import { bounce, fall, jump, roll, slide } from "./moving.ts";
import type { Verbs } from "./verb.ts";
import { step, walk } from "./walking.ts";

/** The verbs of chapter 7, and `give`. */
export const verbs = {
  walk,
  step,
  jump,
  "pick-up": pickUp,
  put,
  give,
  carry,
  raise,
  throw: throwing,
  drop,
  fall,
  bounce,
  roll,
  slide,
} as const satisfies Verbs;
