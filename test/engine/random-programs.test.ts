import { deepStrictEqual } from "node:assert";
import { blind, defineTheory, ensure, exact, printModel, search, strategies } from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { byBacktracking, onEngine, programs, unknowns, values } from "../support/random-programs.ts";

const keyOf = (value, model) =>
  `${value} ${Object.entries(model)
    .map(([name, value]) => `${name}=${value}`)
    .sort()}`;
const distinct = (keys) => [...new Set(keys)].sort();

function outcomes(program, options) {
  const run = search(program, options);
  return Array.from(run, (value) => ({ key: keyOf(value, printModel(run.assumptions)), cost: run.cost }));
}

const keys = (program, options) => outcomes(program, options).map(({ key }) => key);
const expectedKeys = (definitions) =>
  byBacktracking(definitions).map(({ value, model }) => keyOf(value, model));

test("with tables off, the answers are those of plain backtracking, in its order", (t) => {
  check(t, 500, programs(), (definitions) => {
    const untabled = definitions.map(({ body }) => ({ body, isTabled: false }));
    const expected = expectedKeys(definitions);
    deepStrictEqual(keys(onEngine(untabled)), expected);
  });
});

test("every strategy gives the answers of plain backtracking, each as often as depth-first does", (t) => {
  check(t, 500, programs(), fc.boolean(), (definitions, hints) => {
    const [expected, program] = [expectedKeys(definitions), onEngine(definitions)];
    const depthFirst = keys(program, { hints }).sort();
    deepStrictEqual(distinct(depthFirst), distinct(expected));
    for (const strategy of Object.keys(strategies))
      deepStrictEqual(keys(program, { strategy, hints }).sort(), depthFirst, strategy);
  });
});

test("best-first gives answers cheapest first, and finds the least cost of each", (t) => {
  const least = (found) =>
    new Map(found.toSorted((a, b) => b.cost - a.cost).map(({ key, cost }) => [key, cost]));
  check(t, 400, programs({ costs: true }), (definitions) => {
    const reference = byBacktracking(definitions);
    const found = outcomes(onEngine(definitions), { strategy: "best-first" });
    const costs = found.map(({ cost }) => cost);
    deepStrictEqual(
      costs,
      costs.toSorted((a, b) => a - b),
    );
    const expected = reference.map(({ value, model, cost }) => ({
      key: keyOf(value, model),
      cost,
    }));
    deepStrictEqual(least(found), least(expected));
  });
});

test("on random theories, exact finds the models that some answer of every observation fits", (t) => {
  const parameters = unknowns.slice(0, 3);
  const everyModel = values.flatMap((a) => values.flatMap((b) => values.map((c) => ({ a, b, c }))));
  const fits = (model, partial) => Object.entries(partial).every(([name, value]) => model[name] === value);
  check(t, 300, fc.array(programs({ open: false }), { minLength: 1, maxLength: 3 }), (corpus) => {
    const theory = defineTheory({
      name: "random",
      parameters,
      unknownsOf: () => [],
      *explain({ meanings: [definitions] }) {
        yield* ensure((yield* onEngine(definitions)) > 0);
      },
    });
    const observations = corpus.map((definitions) => ({ words: [], meanings: [definitions] }));
    const analyses = corpus.map((definitions) =>
      byBacktracking(definitions).filter(({ value }) => value > 0),
    );
    const expected = everyModel.filter((model) =>
      analyses.every((list) => list.some((answer) => fits(model, answer.model))),
    );
    const listed = (learned) => learned.models().map((model) => Object.fromEntries(model.mapKeys(String)));
    const learned = exact(theory, observations);
    deepStrictEqual(listed(learned), expected);
    deepStrictEqual(learned.count, BigInt(expected.length));
    // A nested search sees what earlier observations set under blind, so only one is compared.
    if (corpus.length === 1) deepStrictEqual(listed(blind(theory, observations)), expected);
  });
});
