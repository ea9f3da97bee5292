// Which expressions of a body may reach objects that it made, and whether it made them before a choice. A replay
// makes such objects anew. Compiled code keeps them, which is right only if nothing changes them after the choice.
import ts from "typescript";
import type { Callees } from "./callees.ts";
import { changesThis, isSticky } from "./changes.ts";
import { hasState } from "./closures.ts";
import type { Names } from "./names.ts";
import {
  aged,
  anyOf,
  anything,
  holding,
  join,
  nothing,
  opaque,
  partOf,
  type Reach,
  volatile,
} from "./reach.ts";
import {
  bare,
  contains,
  type FunctionNode,
  isAssignment,
  isFunction,
  isLogical,
  isMember,
  isReference,
  methodOf,
  nodesIn,
  ownerOf,
  resultsOf,
  wrapped,
  writerOf,
} from "./syntax.ts";
import { arrayMakers, changingMethods, constantMakers, programMakers } from "./vocabulary.ts";

const changeable: Reach = { levels: volatile, isOld: false };

export class Ownership {
  private readonly fn: FunctionNode;
  private readonly names: Names;
  private readonly callees: Callees;
  private readonly parameters: Reach;
  private readonly choices: readonly ts.Node[];
  private readonly variables = new Map<ts.Node, Reach>();
  private readonly known = new Map<ts.Node, Reach>();
  /** What has been stored into objects, which may then be reached from any of them. */
  stored = nothing;

  constructor(fn: FunctionNode, names: Names, callees: Callees, parameters: Reach) {
    [this.fn, this.names, this.callees, this.parameters] = [fn, names, callees, parameters];
    this.choices = nodesIn(fn).filter((node) => names.isChoice(node));
    const nodes = nodesIn(fn, true);
    for (let before, state = ""; state !== before;) {
      this.known.clear();
      for (const node of nodes) this.learnFrom(node);
      [before, state] = [
        state,
        [this.stored, ...this.variables.values()].map(({ levels, isOld }) => `${levels}${isOld}`).join(),
      ];
    }
  }

  /** The declaration of a variable of the body or of one of its closures. */
  localOf(name: ts.Identifier): ts.Declaration | undefined {
    const declaration = this.names.declarationOf(name);
    return declaration && declaration !== this.fn && contains(this.fn, declaration) ? declaration : undefined;
  }

  /** Whether a choice may come between the declaration of a variable and this use of it. */
  crosses(use: ts.Node, declaration: ts.Node): boolean {
    if (this.names.outlives(use, ownerOf(declaration)!)) return true;
    if (ownerOf(declaration) !== this.fn || this.choices.length === 0) return false;
    if (this.names.isKept(use, this.fn) || this.waits(use)) return true;
    if (this.choices.some(({ end }) => declaration.end < end && end <= use.pos)) return true;
    const isRepeated = (loop: ts.Node): boolean | "quit" =>
      loop === this.fn
        ? "quit"
        : ts.isIterationStatement(loop, false) &&
          !contains(loop.statement, declaration) &&
          this.choices.some((choice) => contains(loop, choice));
    return ts.findAncestor(use, isRepeated) !== undefined;
  }

  of(expression: ts.Expression): Reach {
    const node = bare(expression);
    if (!this.known.has(node)) {
      // A closure that calls itself gives nothing more by that.
      this.known.set(node, nothing);
      const reach = this.evaluate(node);
      const isRun = ts.isYieldExpression(wrapped(node).parent);
      this.known.set(
        node,
        aged(reach.levels > 0 ? join([reach, this.stored]) : reach, !isRun && this.waits(node)),
      );
    }
    return this.known.get(node)!;
  }

  /** The receiver or callee of a call, then its arguments. */
  operandsOf({ expression, arguments: args }: ts.CallExpression | ts.NewExpression): Reach[] {
    const callee = bare(expression);
    return [isMember(callee) ? callee.expression : callee, ...(args ?? [])].map((operand) =>
      this.of(operand),
    );
  }

  /** Whether a choice later in the same statement may come before an expression's value is used. */
  private waits(node: ts.Node): boolean {
    const statementOf = (inner: ts.Node): ts.Node | undefined =>
      ts.findAncestor(
        inner,
        (outer) => (ts.isStatement(outer) || ts.isVariableDeclaration(outer)) && ownerOf(outer) === this.fn,
      );
    return this.choices.some(
      (choice) => choice !== node && choice.end >= node.end && statementOf(choice) === statementOf(node),
    );
  }

  private learnFrom(node: ts.Node): void {
    const raise = (declaration: ts.Node | undefined, reach: Reach): void => {
      if (declaration)
        this.variables.set(declaration, join([this.variables.get(declaration) ?? nothing, reach]));
    };
    const store = (reach: Reach): void => void (this.stored = join([this.stored, anyOf(reach)]));
    if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node))
      raise(node, join([this.sourceOf(node), node.initializer ? this.of(node.initializer) : nothing]));
    else if (ts.isFunctionDeclaration(node) && isFunction(node)) raise(node, this.evaluate(node));
    else if (ts.isCallOrNewExpression(node)) store(this.storedBy(node));
    else if (isReference(node) || isMember(node)) {
      const writer = writerOf(node);
      if (writer === undefined) return;
      const source = isAssignment(writer)
        ? this.of(writer.right)
        : ts.isForOfStatement(writer)
          ? this.of(writer.expression)
          : nothing;
      // A pattern may have defaults.
      const isWhole = wrapped(node).parent === writer;
      const reach = isWhole ? source : join([holding(source), anything]);
      if (isMember(node)) store(reach);
      else raise(this.localOf(node), reach);
    }
  }

  /** What a call may put into the objects that it is given. */
  private storedBy(call: ts.CallExpression | ts.NewExpression): Reach {
    const callee = this.callees.of(call);
    const operands = this.operandsOf(call);
    if (changingMethods.has(methodOf(call) ?? ""))
      return join(
        operands.slice(1).filter((_, index) => !this.names.immediateCaller(call.arguments![index])),
      );
    if (callee.kind === "harmless")
      return callee.fills?.some((place) => place + 1 < operands.length)
        ? join([...operands, { ...callee.result, isOld: false }])
        : nothing;
    return callee.kind === "unknown" && operands.some(({ levels }) => 0 < levels && levels < opaque)
      ? join(operands)
      : nothing;
  }

  /** What a declared name gets, apart from its initializer. */
  private sourceOf(node: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement): Reach {
    if (ts.isBindingElement(node)) {
      const part = partOf(this.variables.get(node.parent.parent) ?? nothing);
      return node.dotDotDotToken ? holding(part) : part;
    }
    if (ts.isVariableDeclaration(node)) {
      const loop = node.parent.parent;
      if (ts.isCatchClause(node.parent)) return anything;
      return ts.isForOfStatement(loop)
        ? aged(
            partOf(this.of(loop.expression)),
            this.choices.some((choice) => contains(loop, choice)),
          )
        : nothing;
    }
    const fn = node.parent as FunctionNode;
    const caller = this.names.immediateCaller(fn);
    const isBody = fn.asteriskToken !== undefined && this.names.operatorOf(wrapped(fn).parent) !== undefined;
    const given =
      fn === this.fn ? this.parameters : isBody ? nothing : caller ? this.givenBy(caller, node) : anything;
    return node.dotDotDotToken ? holding(given) : given;
  }

  /** A callback's first parameter gets an item. Its others, or an accumulator, may get any operand. */
  private givenBy(call: ts.CallExpression, parameter: ts.ParameterDeclaration): Reach {
    const [receiver, first, ...others] = this.operandsOf(call);
    const method = methodOf(call) ?? "";
    if (method.startsWith("reduce"))
      return anyOf(join([receiver, first.levels > 1 ? first : nothing, ...others]));
    const items = method === "from" ? first : receiver;
    return parameter.parent.parameters.indexOf(parameter) < 2 && !parameter.dotDotDotToken
      ? partOf(items)
      : items;
  }

  private evaluate(node: ts.Node): Reach {
    if (ts.isIdentifier(node)) {
      const local = this.localOf(node);
      if (local) return aged(this.variables.get(local) ?? nothing, this.crosses(node, local));
      const method = this.names.functionOf(node);
      return method && changesThis(method) ? changeable : nothing;
    }
    if (node.kind === ts.SyntaxKind.ThisKeyword) return anything;
    if (isFunction(node)) return this.closure(node);
    if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node)) return partOf(this.of(node.expression));
    if (ts.isArrayLiteralExpression(node))
      return holding(join(node.elements.map((element) => this.of(element))));
    if (ts.isObjectLiteralExpression(node))
      return holding(join(node.properties.map((field) => this.evaluate(field))));
    if (ts.isPropertyAssignment(node)) return this.of(node.initializer);
    if (ts.isShorthandPropertyAssignment(node)) return this.of(node.name);
    if (isMember(node))
      return ts.isPropertyAccessExpression(node) && node.name.text === "length"
        ? nothing
        : partOf(this.of(node.expression));
    if (ts.isConditionalExpression(node)) return join([this.of(node.whenTrue), this.of(node.whenFalse)]);
    if (isLogical(node) || isAssignment(node)) return join([this.of(node.left), this.of(node.right)]);
    if (ts.isBinaryExpression(node))
      return node.operatorToken.kind === ts.SyntaxKind.CommaToken ? this.of(node.right) : nothing;
    if (ts.isYieldExpression(node)) return node.expression ? this.of(node.expression) : nothing;
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return this.resultOf(node);
    if (!isSticky(node)) return nothing;
    const isUsedUp =
      ts.isCallExpression(node.parent) && /^(replace|match|split)/.test(methodOf(node.parent) ?? "");
    return isUsedUp ? nothing : changeable;
  }

  private closure(fn: FunctionNode): Reach {
    const captured = (name: ts.Identifier): Reach | undefined => {
      const local = this.localOf(name);
      return local && !contains(fn, local) ? (this.variables.get(local) ?? nothing) : undefined;
    };
    if (this.names.outlives(fn, this.fn) && hasState(fn, this.callees, captured)) return changeable;
    return holding(join(resultsOf(fn).map((result) => this.of(result))));
  }

  /** For a program: its answers. */
  private resultOf(call: ts.CallExpression | ts.NewExpression): Reach {
    const operands = this.operandsOf(call);
    const [receiver, ...args] = operands;
    const callee = this.callees.of(call);
    switch (callee.kind) {
      case "scalar":
        return nothing;
      case "item":
        return partOf(receiver);
      case "copy":
        return holding(
          join([
            partOf(receiver),
            ...args.map((arg, index) => (callee.spreads?.(index) ? partOf(arg) : arg)),
          ]),
        );
      case "persistent":
        return anyOf(join(args.map((arg) => (methodOf(call) === "of" ? arg : partOf(arg)))));
      case "changing":
        return anyOf(join(operands));
      case "procedure":
        return anyOf(join(operands));
      case "library":
        if (constantMakers.has(callee.name)) return nothing;
        if (callee.name === "oneOf") return partOf(args[0] ?? nothing);
        if (arrayMakers.has(callee.name))
          return holding(join([anyOf(join(args)), callee.name === "splits" ? holding(nothing) : nothing]));
        return anyOf(programMakers.has(callee.name) ? join(args) : holding(join(args)));
      case "harmless":
        return callee.result.levels === 0
          ? nothing
          : anyOf(join([...operands, { ...callee.result, isOld: false }]));
      default:
        return join([callee.isVolatile ? changeable : { levels: opaque, isOld: false }, ...operands]);
    }
  }
}
