import type { Machine } from "../machine/machine.ts";
import { reduce } from "../structure.ts";
import { Bindings, type Disequality, rebuilt } from "./bindings.ts";
import type { Touch } from "./substitution.ts";
import { Variable } from "./variable.ts";

/** Stands for the nth variable of a template. It is a symbol so that equal templates have equal keys. */
const prefix = "ambling variable ";
const placeholder = (index: number): symbol => Symbol.for(prefix + index);

/** A value that has left its branch, with its unbound variables numbered by first occurrence. */
export class Template {
  /** The value, then the disequalities on its variables. */
  readonly pattern: readonly [unknown, readonly Disequality[]];
  readonly size: number;

  private constructor(pattern: Template["pattern"], size: number) {
    this.pattern = pattern;
    this.size = size;
  }

  /** Resolves a value, numbering its unbound variables as it adds them to `variables`. */
  static number(
    bindings: Bindings,
    value: unknown,
    variables: Map<Variable, symbol>,
    touch: Touch = () => {},
  ): unknown {
    return bindings.resolve(value, touch, (variable) => {
      if (!variables.has(variable)) variables.set(variable, placeholder(variables.size));
      return variables.get(variable);
    });
  }

  /** Puts the variables in place of their numbers. */
  static fill(pattern: unknown, variables: readonly Variable[]): unknown {
    const byPlaceholder = new Map<unknown, Variable>(
      variables.map((variable, index) => [placeholder(index), variable]),
    );
    return reduce<unknown>(pattern, { leaf: (part) => byPlaceholder.get(part) ?? part, node: rebuilt });
  }

  /** The value as it stands, if it has no unbound variables; otherwise a template of it. */
  static capture(bindings: Bindings, value: unknown): unknown {
    if (bindings === Bindings.none) return value;
    const variables = new Map<Variable, symbol>();
    const pattern = Template.number(bindings, value, variables);
    if (variables.size === 0) return pattern;
    // A disequality on a variable that no one can reach any more can always be met.
    const binding = bindings.disequalities.filter((pair) => {
      let reachable = true;
      bindings.resolve(pair, undefined, (variable) => (reachable &&= variables.has(variable)));
      return reachable;
    });
    return new Template(
      [pattern, Template.number(bindings, binding, variables) as Disequality[]],
      variables.size,
    );
  }

  /** What `capture` took, with new variables of the machine's current branch. */
  static release(machine: Machine, captured: unknown): unknown {
    if (!(captured instanceof Template)) return captured;
    const [variables, bindings] = machine.bindings.fresh(captured.size, machine.at.scope.table);
    const [value, disequalities] = Template.fill(captured.pattern, variables) as Template["pattern"];
    machine.bindings = disequalities.reduce((result, [a, b]) => result.differ(a, b)!, bindings);
    return value;
  }
}
