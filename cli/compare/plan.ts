// The runs that a request asks for.
import { basename, resolve } from "node:path";
import { compareText } from "../../engine/show.ts";
import type { Theory } from "../../engine/theory.ts";
import type { Meaning } from "../../grammars/meanings/meaning.ts";
import { exact } from "../../learners/exact.ts";
import {
  checkPair,
  type Learner,
  learnerNamed,
  learners,
  type Method,
  strategyNamed,
  takesSeed,
} from "../learn/method.ts";
import { isFileName } from "../names.ts";
import { numeral } from "../printable.ts";
import { CommandError } from "../status.ts";
import { type Identity, labelOf } from "./record.ts";
import { type CompareRequest, defaults, type Range, type Shard } from "./request.ts";
import { digestOfFiles } from "./setting.ts";

/** A learner, and perhaps a strategy, as the command names them. */
export interface Contender {
  readonly learner: string;
  readonly strategy?: string;
}

export interface Task {
  readonly contender: Contender;
  readonly identity: Identity;
}

const mostRuns = 50_000;

/** The best that can be known after each utterance: a baseline for the learners that hold one hypothesis. */
export const exactInOrder: Learner = {
  takes: [],
  run: (theory, corpus, options) => exact(theory, corpus, { ...options, trace: true }),
};

export async function methodOf({ learner, strategy }: Contender): Promise<Method> {
  return {
    learner: await learnerNamed(learner, { ...learners, "exact-in-order": exactInOrder }),
    strategy: strategy === undefined ? undefined : await strategyNamed(strategy),
  };
}

export function sourceOf({ learner, strategy = "" }: Contender): string | undefined {
  const files = [learner, strategy].filter(isFileName);
  return files.length === 0 ? undefined : digestOfFiles(files);
}

/** Each name once, with what to call it. A file goes by its last part, so that shards may keep it in different folders. */
function labelled(names: readonly string[]): (readonly [name: string, label: string])[] {
  const distinct = [
    ...new Map(names.map((name) => [isFileName(name) ? resolve(name) : name.toLowerCase(), name])).values(),
  ];
  const isShared = (name: string): boolean =>
    distinct.filter((other) => basename(other) === basename(name)).length > 1;
  return distinct.map((name) => [
    name,
    !isFileName(name) ? name.toLowerCase() : isShared(name) ? name : basename(name),
  ]);
}

const sizeOf = ({ first, last }: Range): number => last - first + 1;
const numbersIn = (range: Range): number[] =>
  Array.from({ length: sizeOf(range) }, (_, index) => range.first + index);

/** Every run of the sweep, contender by contender. One that uses no chance runs once for each order. */
export async function planOf(request: CompareRequest, theory: Theory<Meaning>): Promise<Task[]> {
  const { strategies, seeds = { first: 0, last: 0 }, orders = { first: 0, last: 0 } } = request;
  const entries: (Pick<Task, "contender"> & { named: Omit<Identity, "order">; isSeeded: boolean })[] = [];
  for (const [learner, label] of labelled(request.learners ?? (strategies ? ["blind"] : defaults.learners))) {
    const method = await methodOf({ learner });
    checkPair(method, theory);
    const variants = strategies && method.learner.takes.includes("strategy") ? labelled(strategies) : [[]];
    for (const [strategy, strategyLabel] of variants) {
      const contender = { learner, strategy };
      const isSeeded = takesSeed(strategy === undefined ? method : await methodOf(contender));
      entries.push({
        contender,
        named: { learner: label, strategy: strategyLabel, source: sourceOf(contender) },
        isSeeded,
      });
    }
  }
  if (strategies && entries.every(({ contender }) => contender.strategy === undefined))
    throw new CommandError("none of these learners can use --strategy: it is for --learner blind");
  const runs = entries.reduce(
    (sum, { isSeeded }) => sum + (isSeeded ? sizeOf(seeds) : 1) * sizeOf(orders),
    0,
  );
  if (runs > mostRuns)
    throw new CommandError(`this sweep has ${numeral(runs)} runs, and the most is ${numeral(mostRuns)}`);
  return entries.flatMap(({ contender, named: { source, ...names }, isSeeded }) =>
    numbersIn(orders).flatMap((order) =>
      (isSeeded ? numbersIn(seeds) : [undefined]).map((seed) => ({
        contender,
        identity: { ...names, seed, order, source },
      })),
    ),
  );
}

/**
 * One shard's runs. Each shard gets its share of every contender, in whatever order they were named. Contenders
 * take turns, so that an unfinished sweep can be compared too.
 */
export function shareOf(plan: readonly Task[], { index, of }: Shard = { index: 1, of: 1 }): Task[] {
  return plan
    .toSorted((a, b) => compareText(labelOf(a.identity), labelOf(b.identity)))
    .filter((_, place) => place % of === index - 1)
    .sort(({ identity: a }, { identity: b }) => a.order - b.order || (a.seed ?? -1) - (b.seed ?? -1));
}
