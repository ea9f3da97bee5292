// UNDERSTAND's search as the paper has it, over whole universes: the oracle for the chart, and its rival in the benchmark.
import { type Body, either, ensure, fail, type Limits, nondet, oneOf, search, tabled } from "ambling";
import { chartOf } from "../../grammars/understand/chart.ts";
import type { Lexicon } from "../../grammars/understand/english/lexicon.ts";
import { Fragment } from "../../grammars/understand/fragment.ts";
import { linksOf } from "../../grammars/understand/links.ts";
import { extend, noMatch } from "../../grammars/understand/match.ts";
import { type Queue, rewrite } from "../../grammars/understand/rewrite.ts";
import type { Root } from "../../grammars/understand/root.ts";
import type { Rule } from "../../grammars/understand/rule.ts";

export class PlainSearch {
  readonly rules: readonly Rule[];
  readonly start: Fragment;
  readonly queue: Queue;
  readonly strictness: { readonly familiarLinks: boolean };

  constructor(rules: readonly Rule[], sentence: string, lexicon: Lexicon, familiarLinks: boolean) {
    this.rules = rules;
    this.strictness = { familiarLinks };
    const { links, queue } = chartOf(rules, linksOf(sentence, lexicon), this.strictness);
    this.start = new Fragment(links);
    this.queue = queue;
  }

  /** Each universe: once with a table, and else once for each order of its steps. */
  universes(isTabled: boolean, limits?: Limits): Iterable<Fragment> {
    return search(isTabled ? reachable(this) : from(this, this.start), { limits });
  }

  isFinished(universe: Fragment): boolean {
    return [...search(step(this, universe))].length === 0;
  }
}

const step = nondet(function* (
  { rules, queue, strictness }: PlainSearch,
  { roots }: Fragment,
): Body<Fragment> {
  const rule = yield* oneOf(rules);
  let [match, used] = [noMatch, [] as Root[]];
  for (const pattern of rule.patterns) {
    const root = yield* oneOf(roots);
    yield* ensure(!used.includes(root));
    match = extend(match, rule, pattern, root, strictness) ?? (yield* fail());
    used = [...used, root];
  }
  const made = rewrite(rule, used, match, queue) ?? (yield* fail());
  const taken = used;
  return new Fragment([...roots.filter((root) => !taken.includes(root)), ...made]);
});

const from = nondet(function* (plain: PlainSearch, universe: Fragment): Body<Fragment> {
  return yield* either(oneOf([universe]), onward(plain, universe));
});

const onward = nondet(function* (plain: PlainSearch, universe: Fragment): Body<Fragment> {
  return yield* from(plain, yield* step(plain, universe));
});

const reachable = tabled(function* (plain: PlainSearch): Body<Fragment> {
  if (yield* oneOf([true, false])) return plain.start;
  return yield* step(plain, yield* reachable(plain));
});
