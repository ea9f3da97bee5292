import ts from "typescript";
import type { Names } from "./names.ts";
import { arrow, block, call, choose, declare, factory, field, returns, unique, voidZero } from "./shapes.ts";
import { type FunctionNode, isReference, isType, ownerOf } from "./syntax.ts";
import { byIndex } from "./tuples.ts";

/** A stretch of a body that is entered only at its start. */
export interface Piece {
  readonly name: ts.Identifier;
  /** The value that it is given, if it takes one. */
  readonly parameter: ts.Identifier | undefined;
  body: readonly ts.Statement[];
  /** Its form as the engine's `Step`, once something needs that. */
  step: ts.Identifier | undefined;
  /** The `yield*` that it follows, which is the place of its step in the source map. */
  origin?: ts.Node;
}

/** Where a piece is called, or with no call, made into a `Rest`. The variables to pass are known only at the end. */
interface Use {
  readonly piece: Piece;
  readonly call?: { readonly value: ts.Expression | undefined };
}

const number = (value: number): ts.Expression => factory.createNumericLiteral(value);

/** The fields of a `Rest`. If there are more values, the last holds another `Rest`. */
const slots = "abcde";

function slotOf(rest: ts.Expression, index: number, count: number): ts.Expression {
  const last = slots.length - 1;
  return count <= slots.length || index < last
    ? field(rest, slots[index])
    : slotOf(field(rest, slots[last]), index - last, count - last);
}

/** The pieces of one body. Each becomes a function that closes over none of the body's variables, and is passed them. */
export class Pieces {
  private readonly temporaries = new Set<ts.Node>();
  readonly direct = unique("direct");
  readonly room = unique("room");
  readonly rest = this.variable("rest");
  readonly depth = this.variable("depth");
  private readonly fn: FunctionNode;
  private readonly names: Names;
  private readonly pieces: Piece[] = [];
  private readonly uses = new Map<ts.Node, Use>();

  constructor(fn: FunctionNode, names: Names) {
    [this.fn, this.names] = [fn, names];
  }

  variable(name: string): ts.Identifier {
    const variable = unique(name);
    this.temporaries.add(variable);
    return variable;
  }

  add(name: string, parameter?: ts.Identifier): Piece {
    this.pieces.push({ name: unique(name), parameter, body: [], step: undefined });
    return this.pieces.at(-1)!;
  }

  engine(method: string, ...args: ts.Expression[]): ts.Expression {
    return call(field(this.direct, method), ...args);
  }

  isFull(): ts.Expression {
    return factory.createLessThan(this.room, number(0));
  }

  lessRoom(): ts.Expression {
    return factory.createSubtract(this.room, number(1));
  }

  call(piece: Piece, value?: ts.Expression): ts.Expression {
    const node = factory.createArrayLiteralExpression(value && [value]);
    this.uses.set(node, { piece, call: { value } });
    return node;
  }

  /** The `Rest` that goes on with a piece, or with none, the body's own. */
  restOf(piece: Piece | undefined): ts.Expression {
    if (piece === undefined) return this.rest;
    const node = factory.createArrayLiteralExpression();
    piece.step ??= unique("step");
    this.uses.set(node, { piece });
    return node;
  }

  /** Goes on with a piece, or with none, returns from the body. */
  pass(piece: Piece | undefined, value: ts.Expression): ts.Expression {
    if (piece !== undefined) return this.call(piece, value);
    const step = call(field(this.rest, "step"), this.rest, value, this.direct, this.lessRoom());
    return choose(this.isFull(), this.engine("stop", this.rest, value), step);
  }

  /** Returns a value from the body. */
  give(value: ts.Expression): ts.Statement {
    const name = this.variable("value");
    return block([declare(name, value), returns(this.pass(undefined, name))]);
  }

  /** The whole, as an expression that gives the function that starts it. */
  assemble(
    parameters: readonly ts.ParameterDeclaration[],
    body: readonly ts.Statement[],
    context: ts.TransformationContext,
  ): ts.Expression {
    const { direct, room } = this;
    const needs = this.variablesNeeded();
    const link = (node: ts.Node): ts.Node => {
      const use = this.uses.get(node);
      if (use === undefined) return byIndex(ts.visitEachChild(node, link, context), direct);
      const variables = needs.get(use.piece)!;
      if (use.call === undefined) return this.packed(use.piece.step!, variables);
      const value = use.call.value ? [link(use.call.value) as ts.Expression] : [];
      // The value comes first, since evaluating it may assign to the variables.
      return call(use.piece.name, ...value, direct, this.lessRoom(), ...variables);
    };
    const linked = (statements: readonly ts.Statement[]): ts.Statement[] =>
      statements.map((statement) => link(statement) as ts.Statement);
    const functions = this.pieces.flatMap((piece) => {
      const { name, parameter, step } = piece;
      const [variables, self, value] = [needs.get(piece)!, unique("self"), unique("value")];
      const made = declare(
        name,
        arrow([...(parameter ? [parameter] : []), direct, room, ...variables], linked(piece.body)),
      );
      const unpacked = variables.map((_, index) => slotOf(self, index, variables.length));
      const resumed = call(name, ...(parameter ? [value] : []), direct, room, ...unpacked);
      return step
        ? [
            made,
            declare(
              step,
              ts.setTextRange(arrow([self, value, direct, room], [returns(resumed)]), piece.origin),
            ),
          ]
        : [made];
    });
    const start = arrow([direct, this.rest, this.depth, room, ...parameters], linked(body));
    return functions.length === 0 ? start : call(arrow([], [...functions, returns(start)]));
  }

  private packed(step: ts.Expression, variables: readonly ts.Expression[]): ts.Expression {
    const last = slots.length - 1;
    const values =
      variables.length > slots.length
        ? [...variables.slice(0, last), this.packed(step, variables.slice(last))]
        : variables;
    return factory.createObjectLiteralExpression([
      factory.createPropertyAssignment("step", step),
      ...Array.from(slots, (slot, index) =>
        factory.createPropertyAssignment(slot, values[index] ?? voidZero()),
      ),
    ]);
  }

  /** For each piece: the variables that it, or a piece that it leads to, uses without declaring. */
  private variablesNeeded(): Map<Piece, ts.Identifier[]> {
    const facts = new Map(this.pieces.map((piece) => [piece, this.factsOf(piece)]));
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      for (const { needed, declared, next } of facts.values())
        for (const variable of next.flatMap((piece) => [...facts.get(piece)!.needed]))
          if (!declared.has(variable) && !needed.has(variable)) hasGrown = Boolean(needed.add(variable));
    }
    const spelled = (variable: ts.Identifier): ts.Identifier =>
      this.temporaries.has(variable) ? variable : factory.createIdentifier(variable.text);
    return new Map(Array.from(facts, ([piece, { needed }]) => [piece, Array.from(needed, spelled)]));
  }

  private factsOf({ body, parameter }: Piece): {
    needed: Set<ts.Identifier>;
    declared: Set<ts.Node | undefined>;
    next: Piece[];
  } {
    const [used, declared, next] = [
      new Set<ts.Identifier>(),
      new Set<ts.Node | undefined>([parameter]),
      [] as Piece[],
    ];
    const visit = (node: ts.Node): void => {
      if (isType(node)) return;
      const variable = this.variableOf(node);
      if (variable !== undefined) used.add(variable);
      if (this.uses.has(node)) next.push(this.uses.get(node)!.piece);
      if (ts.isVariableDeclaration(node) || ts.isBindingElement(node) || ts.isFunctionDeclaration(node))
        declared.add(this.variableOf(node.name!));
      ts.forEachChild(node, visit);
    };
    body.forEach(visit);
    return { needed: new Set([...used].filter((variable) => !declared.has(variable))), declared, next };
  }

  /** For a mention of one of the body's variables: the name in its declaration. */
  private variableOf(node: ts.Node): ts.Identifier | undefined {
    if (!ts.isIdentifier(node)) return undefined;
    if (node.parent === undefined) return this.temporaries.has(node) ? node : undefined;
    const declaration = isReference(node) ? this.names.declarationOf(node) : (node as ts.Node).parent;
    if (declaration === undefined || ownerOf(declaration) !== this.fn) return undefined;
    const isVariable = [
      ts.isVariableDeclaration,
      ts.isParameter,
      ts.isBindingElement,
      ts.isFunctionDeclaration,
    ].some((is) => is(declaration));
    const { name } = declaration as ts.NamedDeclaration;
    return isVariable && (isReference(node) || name === node) ? (name as ts.Identifier) : undefined;
  }
}
