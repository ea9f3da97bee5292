// The predicates that tau-prolog runs. A program gets only those that are listed here.
import type { Builtin, Database } from "./database.ts";
import { shieldOperators } from "./syntax.ts";
import { Struct, tau, type TauPredicate, type Term, Var } from "./tau.ts";
import { argsOf, atom, type Cell, struct, substitute } from "./terms.ts";

export const namesIn = (text: string): string[] => text.trim().split(/\s+/);

/** These depend on nothing but their arguments, or only print. */
export const harmless = namesIn(String.raw`
  is/2 =:=/2 =\=/2 </2 =</2 >/2 >=/2 succ/2 between/3 @</2 @=</2 @>/2 @>=/2 compare/3
  integer/1 float/1 number/1 callable/1 ground/1 functor/3 arg/3 =../2 term_variables/2 term_variables/3 numbervars/3
  atom_length/2 atom_concat/3 sub_atom/5 atom_chars/2 atom_codes/2 char_code/2 number_chars/2 number_codes/2
  upcase_atom/2 downcase_atom/2 atomic_list_concat/2 atomic_list_concat/3 sort/2 op/3 current_op/3
  $free_variable_set/3 $bind_bagof_keys/2
  write/1 write/2 writeq/1 writeq/2 write_canonical/1 write_canonical/2 write_term/2 write_term/3
  nl/0 nl/1 put_char/1 put_char/2 current_output/1 flush_output/0 flush_output/1`);

/** Adds some predicates of one of tau-prolog's modules to a program's library, unless it has them. */
export function borrow(database: Database, module: string, indicators?: readonly string[]): void {
  const { rules } = tau.modules[module];
  for (const indicator of indicators ?? Object.keys(rules)) {
    const rule = rules[indicator];
    if (database.library.has(indicator)) continue;
    if (typeof rule === "function") database.library.set(indicator, builtin(indicator, rule));
    else
      for (const { head, body } of rule)
        database.add(body ? struct(":-", head, body) : head, { isLibrary: true });
  }
}

/** tau-prolog orders variables by name, and ours go by age. */
const nameOf = ({ id }: Cell): string => `_G${String(id).padStart(9, "0")}`;

/** Runs one step of tau-prolog on a goal, and goes on with what that leaves to prove. */
function builtin(indicator: string, rule: Extract<TauPredicate, CallableFunction>): Builtin {
  const name = indicator.replace(/\/\d+$/, "");
  return (thread, args) => {
    const { session } = thread.database;
    const cells = new Map<string, Term>();
    const exported = (cell: Term): Term => {
      const id = nameOf(cell as Cell);
      cells.set(id, cell);
      return new Var(id);
    };
    const imported = (variable: Term): Term => {
      const { id } = variable as Var;
      if (id === "_" || !cells.has(id)) cells.set(id, thread.heap.fresh());
      return cells.get(id)!;
    };
    const goal = new Struct(
      name,
      args.map((arg) => substitute(arg, exported)),
    );
    session.thread.points = [];
    session.thread.level = goal;
    session.thread.__call_indicator = indicator;
    rule(session.thread, new tau.type.State(goal), goal);
    if (name === "op") shieldOperators(session);
    const goals = session.thread.points.map(({ goal }) => goal && substitute(goal, imported));
    if (goals.length === 0) return false;
    if (goals.length > 1)
      return thread.call(disjunction(goals.map((goal) => goal ?? atom("true")).reverse()), true);
    const sides = goals[0] && argsOf(goals[0], "=/2");
    return goals[0] === null || (sides ? thread.unify(sides[0], sides[1]) : thread.call(goals[0], true));
  };
}

/** Balanced, since there may be thousands. */
function disjunction(goals: readonly Term[]): Term {
  const half = goals.length >> 1;
  return half === 0
    ? goals[0]
    : struct(";", disjunction(goals.slice(0, half)), disjunction(goals.slice(half)));
}
