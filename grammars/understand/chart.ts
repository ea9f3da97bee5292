// Rule application as a tabled search. Steps in different parts of a sentence commute, so the tables hold the
// fragments of universes, and not each of their combinations.
import type { Limits } from "../../engine/limits.ts";
import { ensure, fail, oneOf } from "../../engine/operators/choice.ts";
import { nondet } from "../../engine/operators/procedure.ts";
import type { Body } from "../../engine/program.ts";
import { search } from "../../engine/search.ts";
import { tabled } from "../../engine/tabling/tabled.ts";
import { type Cause, Fragment } from "./fragment.ts";
import { extend, type Match, noMatch, type Strictness } from "./match.ts";
import { type Queue, queueOf, rewrite } from "./rewrite.ts";
import { type Root, rootsOf, supportOf } from "./root.ts";
import type { Rule } from "./rule.ts";
import type { Structure } from "./structure.ts";

export interface ChartOptions extends Strictness {
  readonly limits?: Limits;
}

/** All that rules can make of a sentence's parse links. */
export interface Chart {
  readonly links: readonly Root[];
  readonly fragments: readonly Fragment[];
  /** Every application of a rule, with those that lead to a fragment a second time. */
  readonly applications: readonly Cause[];
  readonly queue: Queue;
}

/** What one search is about. It is a class, so that tables know it by identity. */
class Task {
  readonly rules: readonly Rule[];
  readonly seeds: readonly Fragment[];
  readonly queue: Queue;
  readonly strictness: Strictness;

  constructor(rules: readonly Rule[], seeds: readonly Fragment[], queue: Queue, strictness: Strictness) {
    this.rules = rules;
    this.seeds = seeds;
    this.queue = queue;
    this.strictness = strictness;
  }
}

/** A root of a fragment that fits one pattern, taken by itself. */
class Candidate {
  readonly source: Fragment;
  readonly root: Root;
  readonly match: Match;

  constructor(source: Fragment, root: Root, match: Match) {
    this.source = source;
    this.root = root;
    this.match = match;
  }
}

/** A fragment, together with one way to make it. */
class Outcome {
  readonly fragment: Fragment;

  constructor(fragment: Fragment) {
    this.fragment = fragment;
  }
}

const fragment = tabled(function* (task: Task): Body<Fragment> {
  if (yield* oneOf([true, false])) return yield* oneOf(task.seeds);
  return (yield* application(task)).fragment;
}, "fragment");

const application = tabled(function* (task: Task): Body<Outcome> {
  const rule = yield* oneOf(task.rules);
  let [match, used, sources]: [Match, Root[], Fragment[]] = [noMatch, [], []];
  for (let at = 0; at < rule.patterns.length; at++) {
    const { source, root } = yield* candidateAfter(task, rule, at, match);
    const isOpen = sources.includes(source);
    yield* ensure(
      isOpen ? !used.includes(root) : (source.support & supportOf(sources)) === 0n,
      "it is used up",
    );
    match =
      extend(match, rule, rule.patterns[at], root, task.strictness) ?? (yield* fail("the words differ"));
    used = [...used, root];
    sources = isOpen ? sources : [...sources, source];
  }
  const made = rewrite(rule, used, match, task.queue) ?? (yield* fail("the rule may not apply"));
  return new Outcome(Fragment.causedBy({ rule, match, used, made, sources }));
}, "application");

/** A word that the match already has narrows the candidates, as an index does a join. */
const candidateAfter = nondet(function* (task: Task, rule: Rule, at: number, match: Match): Body<Candidate> {
  const index = task.rules.indexOf(rule);
  const known = rule.patterns[at].joins;
  if (known === undefined || !match.words[known]) return yield* candidate(task, index, at);
  return yield* candidateWith(task, index, at, known, match.words[known].id);
});

const candidate = tabled(function* (task: Task, index: number, at: number): Body<Candidate> {
  const rule = task.rules[index];
  const source = yield* fragment(task);
  const root = yield* oneOf(source.roots);
  const match = extend(noMatch, rule, rule.patterns[at], root, task.strictness);
  return match ? new Candidate(source, root, match) : yield* fail("the pattern does not fit");
}, "candidate");

const candidateWith = tabled(function* (
  task: Task,
  index: number,
  at: number,
  variable: number,
  word: string,
): Body<Candidate> {
  const found = yield* candidate(task, index, at);
  yield* ensure((found.match.words[variable]?.id ?? word) === word, "it has another word");
  return found;
}, "candidate with a word");

export function chartOf(
  rules: readonly Rule[],
  parse: readonly Structure[],
  options: ChartOptions = {},
): Chart {
  const links = rootsOf(parse);
  return chartFrom(
    rules,
    links,
    links.map((link) => new Fragment([link])),
    options,
  );
}

/** Starts from some fragments, which need not have all the links. */
export function chartFrom(
  rules: readonly Rule[],
  links: readonly Root[],
  seeds: readonly Fragment[],
  options: ChartOptions,
): Chart {
  const chartUnder = (queue: Queue): Chart => {
    const task = new Task(rules, seeds, queue, options);
    const made = Array.from(search(application(task), { limits: options.limits }), (each) => each.fragment);
    const fragments = new Map<string, Fragment>();
    for (const each of [...seeds, ...made]) if (!fragments.has(each.key)) fragments.set(each.key, each);
    return {
      links,
      queue,
      fragments: [...fragments.values()],
      applications: made.map(({ cause }) => cause!),
    };
  };
  const chart = chartUnder(queueOf(links));
  const busy = supportOf(chart.fragments.filter(({ cause }) => cause));
  const holdsUp = [...chart.queue].some(
    ([link, earlier]) => (link & busy) !== 0n && (earlier & ~busy) !== 0n,
  );
  return holdsUp && rules.some(({ hasRun }) => hasRun) ? chartUnder(queueOf(links, ~busy)) : chart;
}
