// Colours the map of Australia with unknowns, and compares the strategies on it.
import {
  all,
  ensure,
  nondet,
  printModel,
  search,
  strategies,
  type StrategyName,
  unknown,
  valueOf,
  whyNot,
} from "ambling";

const borders = "WA-NT WA-SA NT-SA NT-Q SA-Q SA-NSW SA-V Q-NSW NSW-V"
  .split(" ")
  .map((pair) => pair.split("-"));

const unlike = nondet(function* (a: string, b: string, colours: string[]) {
  const ours = yield* valueOf(unknown("colour", a, colours));
  const theirs = yield* valueOf(unknown("colour", b, colours));
  yield* ensure(ours !== theirs, `${a} borders ${b}`);
});

const colouring = nondet((...colours: string[]) => all(borders.map(([a, b]) => unlike(a, b, colours))));

for (const strategy of Object.keys(strategies) as StrategyName[]) {
  const run = search(colouring("red", "green", "blue"), { strategy });
  const models = Array.from(run, () => printModel(run.assumptions));
  console.log(`${strategy}: ${models.length} colourings in ${run.stats.choices} choices`);
}

const [furthest] = whyNot(colouring("red", "green")).reasons;
console.log(`Two colours are not enough: ${furthest.reason}.`);
