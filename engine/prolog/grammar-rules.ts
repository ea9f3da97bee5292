// Definite clause grammars. tau-prolog's own translation accepts wrong strings, and rejects right ones.
import { PrologError } from "./faults.ts";
import { places } from "./syntax.ts";
import { Struct, type Term, Var } from "./tau.ts";
import { argsOf, isVariable, itemsOf, listOf, struct, walk } from "./terms.ts";

/** The goal that a grammar body stands for, between the words `from` and those left in `to`. */
export function bodyGoal(body: Term, from: Term, to: Term, fresh: () => Term): Term {
  body = walk(body);
  if (isVariable(body)) return struct("phrase", body, from, to);
  if (!(body instanceof Struct))
    throw new PrologError(`${body} cannot stand in a grammar rule: put it in brackets`);
  const [first, second] = body.args;
  const inPlace = (goal: Term): Term => struct(",", goal, struct("=", from, to));
  switch (body.indicator) {
    case ",/2":
    case "->/2":
    case "*->/2": {
      const middle = fresh();
      return struct(body.id, bodyGoal(first, from, middle, fresh), bodyGoal(second, middle, to, fresh));
    }
    case ";/2":
    case "|/2":
      return struct(";", bodyGoal(first, from, to, fresh), bodyGoal(second, from, to, fresh));
    case "\\+/1":
      return inPlace(struct("\\+", bodyGoal(first, from, fresh(), fresh)));
    case "{}/1":
      return inPlace(first);
    case "!/0":
      return inPlace(body);
    case "[]/0":
    case "./2":
      return struct("=", from, listOf(terminalsIn(body), to));
    default:
      return extended(body, from, to);
  }
}

/** The clause that `head --> body` stands for. The head may be followed by words to push back. */
export function ruleClause(head: Term, body: Term): Term {
  let count = 0;
  // No variable that is read has a space in its name.
  const fresh = (): Term => new Var(`words ${count++}`);
  const [from, to, middle] = [fresh(), fresh(), fresh()];
  const [name, pushed] = argsOf(head, ",/2") ?? [head];
  if (!(name instanceof Struct) || itemsOf(name) !== undefined)
    throw new PrologError("a grammar rule needs a name before -->");
  const goal =
    pushed === undefined
      ? bodyGoal(body, from, to, fresh)
      : struct(
          ",",
          bodyGoal(body, from, middle, fresh),
          struct("=", to, listOf(terminalsIn(pushed), middle)),
        );
  return struct(":-", extended(name, from, to), goal);
}

function terminalsIn(list: Term): Term[] {
  const items = itemsOf(list);
  if (items === undefined) throw new PrologError("the words of a grammar rule must be a whole list");
  return items;
}

function extended(name: Struct, from: Term, to: Term): Term {
  const goal = struct(name.id, ...name.args, from, to);
  if (places.has(name)) places.set(goal, places.get(name)!);
  return goal;
}
