import { isInstalled, resolves } from "../measure.ts";
import type { System } from "../row.ts";
import { hooks } from "./ambling.ts";

const needs: readonly (readonly [System, need: string, isPresent: (need: string) => boolean])[] = [
  ["compiled", hooks.compiled, resolves],
  ["SWI-Prolog", "swipl", isInstalled],
  ["clingo", "clingo", isInstalled],
  ["tau-prolog", "tau-prolog", resolves],
];

/** The systems that cannot run here, each with the reason. */
export const absent: ReadonlyMap<System, string> = new Map(
  needs
    .filter(([, need, isPresent]) => !isPresent(need))
    .map(([system, need]) => [system, `${need} was not found`]),
);
