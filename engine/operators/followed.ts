import type { Body, Program } from "../program.ts";
import { nondet } from "./procedure.ts";

const applied = nondet(<A, B>(next: (answer: A) => Program<B>, answer: A) => next(answer), "followed");

/** Runs a program, and then the one that its answer leads to. It suits plain code that puts programs together. */
export const followed = nondet(function* <A, B>(first: Program<A>, next: (answer: A) => Program<B>): Body<B> {
  return yield* applied(next, yield* first);
}, "followed");
