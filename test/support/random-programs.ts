// Random programs, run two ways: on the engine, and by an interpreter that lists answers by plain backtracking.
import {
  all,
  allValues,
  assume,
  between,
  cost,
  couldBe,
  either,
  ensure,
  nondet,
  not,
  once,
  tabled,
  unknown,
  valueOf,
} from "ambling";
import fc from "fast-check";

export const values = [0, 1, 2];
/** The last has no domain. */
export const unknowns = [...["a", "b", "c"].map((name) => unknown(name, undefined, values)), unknown("open")];
const procedureCount = 4;

/** A list of procedures, each of which may call the later ones. */
export function programs({ costs = false, open = true } = {}) {
  const value = fc.constantFrom(...values);
  const which = fc.nat(open ? 3 : 2);
  const { expression } = fc.letrec((tie) => {
    const inner = tie("expression");
    const node = (kind, ...parts) => fc.tuple(fc.constant(kind), ...parts);
    const leaf = fc.oneof(
      node("argument"),
      node("between", value),
      node("assume", which, value),
      node("valueOf", which),
      node("call", fc.nat(), value),
      node("call", fc.nat(), value),
    );
    const often = (arbitrary) => ({ arbitrary, weight: 3 });
    return {
      expression: fc.oneof(
        { maxDepth: 3, depthSize: "xlarge" },
        leaf,
        often(node("sum", inner, inner)),
        often(node("either", inner, inner)),
        often(node("all", fc.array(inner, { maxLength: 3 }))),
        node("unless", inner, value),
        node("throwIf", inner, value),
        node("catch", inner, inner),
        node("not", inner),
        node("allValues", inner),
        costs ? often(node("cost", inner)) : node("once", inner),
      ),
    };
  });
  return fc.array(fc.record({ isTabled: fc.boolean(), body: expression }), {
    minLength: procedureCount,
    maxLength: procedureCount,
  });
}

const calleeOf = (caller, pick) =>
  caller + 1 < procedureCount ? caller + 1 + (pick % (procedureCount - caller - 1)) : undefined;
const total = (numbers) => numbers.reduce((sum, n) => sum + n, 0) % 3;
const caught = -1;

/** The program on the engine. An exception that reaches the top, or the top of a member of `all`, gives -1. */
export function onEngine(definitions) {
  const procedures = definitions.map(({ isTabled, body }, index) =>
    (isTabled ? tabled : nondet)(function* (argument) {
      return yield* run(body, index, argument);
    }),
  );
  const apart = nondet(run);
  const safely = nondet(function* (program) {
    try {
      return yield* program;
    } catch {
      return caught;
    }
  });
  function* run([kind, a, b], self, argument) {
    const sub = (expression) => apart(expression, self, argument);
    switch (kind) {
      case "argument":
        return argument;
      case "between":
        return yield* between(0, a);
      case "assume":
        yield* couldBe([unknowns[a]], (value) => value === b);
        yield* assume(unknowns[a], b);
        return b;
      case "valueOf":
        return yield* valueOf(unknowns[a]);
      case "call":
        return calleeOf(self, a) === undefined ? b : yield* procedures[calleeOf(self, a)](b);
      case "sum":
        return total([yield* run(a, self, argument), yield* run(b, self, argument)]);
      case "either":
        return yield* either(sub(a), sub(b));
      case "all":
        return total((yield* all(a.map((member) => safely(sub(member))))).map(Math.abs));
      case "catch":
        try {
          return yield* run(a, self, argument);
        } catch {
          return yield* run(b, self, argument);
        }
      case "not":
        yield* not(sub(a));
        return 0;
      case "once":
        return yield* once(sub(a));
      case "allValues":
        return total([...new Set(yield* allValues(sub(a)))]);
    }
    const result = yield* run(a, self, argument);
    if (kind === "unless") yield* ensure(result !== b);
    if (kind === "throwIf" && result === b) throw new Error("thrown");
    if (kind === "cost") yield* cost(result);
    return result;
  }
  return safely(procedures[0](0));
}

/** Every answer, in order, as `{ value, model, cost }`. A program with very many is skipped, so call this first. */
export function byBacktracking(definitions) {
  const then = (states, next) => states.flatMap((state) => (state.thrown ? [state] : next(state)));
  const recover = (states) =>
    states.map((state) => (state.thrown ? { ...state, thrown: false, value: caught } : state));
  let work = 0;
  function run([kind, a, b], self, argument, state, nested) {
    fc.pre(++work < 5000);
    const sub = (expression, from = state) => run(expression, self, argument, from, nested);
    const give = (value, from = state) => [{ ...from, value }];
    const thrown = [{ ...state, thrown: true }];
    const name = unknowns[a]?.name;
    const set = (value) => ({ ...state, value, model: { ...state.model, [name]: value } });
    const inside = () => run(a, self, argument, state, true);
    switch (kind) {
      case "argument":
        return give(argument);
      case "between":
        return values.slice(0, a + 1).flatMap((value) => give(value));
      case "assume":
        if (name in state.model) return state.model[name] === b ? give(b) : [];
        return nested ? thrown : [set(b)];
      case "valueOf":
        if (name in state.model) return give(state.model[name]);
        return nested || name === "open" ? thrown : values.map(set);
      case "call": {
        const callee = calleeOf(self, a);
        return callee === undefined ? give(b) : run(definitions[callee].body, callee, b, state, nested);
      }
      case "sum":
        return then(sub(a), (left) =>
          then(sub(b, left), (right) => give(total([left.value, right.value]), right)),
        );
      case "either":
        return [...sub(a), ...sub(b)];
      case "all":
        return a.reduce(
          (states, member) =>
            then(states, (left) =>
              recover(sub(member, left)).flatMap((right) =>
                give(total([left.value, Math.abs(right.value)]), right),
              ),
            ),
          give(0),
        );
      case "unless":
        return then(sub(a), (result) => (result.value === b ? [] : [result]));
      case "throwIf":
        return then(sub(a), (result) => [{ ...result, thrown: result.value === b }]);
      case "cost":
        return then(sub(a), (result) => [{ ...result, cost: result.cost + result.value }]);
      case "catch":
        return sub(a).flatMap((result) => (result.thrown ? sub(b, { ...result, thrown: false }) : [result]));
      case "not": {
        const [first] = inside();
        return first === undefined ? give(0) : first.thrown ? thrown : [];
      }
      case "once":
        return inside().slice(0, 1);
      default: {
        const results = inside();
        return results.some((result) => result.thrown)
          ? thrown
          : give(total([...new Set(results.map(({ value }) => value))]));
      }
    }
  }
  return recover(run(definitions[0].body, 0, 0, { model: {}, cost: 0, thrown: false }, false));
}
