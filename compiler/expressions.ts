import ts from "typescript";
import { Locals } from "./locals.ts";
import type { Names } from "./names.ts";
import { Pieces } from "./pieces.ts";
import type { Verdict } from "./safety.ts";
import { declare, does, factory, returns, voidZero, when } from "./shapes.ts";
import { Starts } from "./starts.ts";
import {
  bare,
  contains,
  type FunctionNode,
  isAssignment,
  isFunction,
  isLogical,
  isMember,
  isType,
  nodesIn,
  Obstacle,
  ownerOf,
  writerOf,
} from "./syntax.ts";

/** The code that follows. It is asked for once, after the code before it has been made. */
export type Next = () => ts.Statement[];

/** Rewrites a node whose children have been rewritten, as the rest of the file is. */
export type Rewrite = (node: ts.Node, visit: ts.Visitor) => ts.Node;

const { SyntaxKind } = ts;

/**
 * Takes each `yield*` out of its expression, in the order of evaluation. What follows it becomes a piece.
 */
export abstract class Expressions {
  protected readonly pieces: Pieces;
  protected readonly starts: Starts;
  protected readonly fn: FunctionNode;
  protected readonly names: Names;
  protected readonly verdict: Verdict;
  protected readonly locals: Locals;
  private readonly rewrite: Rewrite;
  private readonly cuts: readonly ts.Node[];
  private readonly replacements = new Map<ts.Node, ts.Node>();

  constructor(fn: FunctionNode, names: Names, verdict: Verdict, rewrite: Rewrite) {
    [this.fn, this.names, this.verdict, this.rewrite] = [fn, names, verdict, rewrite];
    this.cuts = nodesIn(fn).filter((node) => ts.isYieldExpression(node) && !this.testIn(node.parent));
    this.pieces = new Pieces(fn, names);
    this.starts = new Starts(
      this.pieces,
      names,
      verdict.callees,
      (node) => this.code(node),
      (node) => this.keep(node),
    );
    this.locals = new Locals(fn, names, this.cuts);
  }

  /** Rewrites what leaves a statement that has no cut in it. */
  protected abstract jump(node: ts.Node): ts.Statement | undefined;

  /** For a statement that is only `yield* ensure(…)` or `yield* fail(…)`, and so needs no cut: that call. */
  protected testIn(node: ts.Node): ts.CallExpression | undefined {
    if (!ts.isExpressionStatement(node) || !ts.isYieldExpression(node.expression)) return undefined;
    const operand = bare(node.expression.expression!) as ts.CallExpression;
    return /^(ensure|fail)$/.test(this.names.operatorOf(operand) ?? "") &&
      !operand.arguments.some(ts.isSpreadElement)
      ? operand
      : undefined;
  }

  protected isCut(node: ts.Node | undefined): boolean {
    return node !== undefined && this.cuts.some((cut) => contains(node, cut));
  }

  /** The code for a node whose cuts have been taken out. */
  protected code<T extends ts.Node>(node: T): T {
    const visit = (inner: ts.Node): ts.Node => {
      const replacement = this.replacements.get(inner) ?? this.jump(inner);
      if (replacement !== undefined) return replacement;
      if (this.cuts.includes(inner))
        throw new Obstacle(inner, "it has a yield* in a place that is not compiled");
      return this.extension(inner) ?? this.rewrite(inner, visit);
    };
    return visit(node) as T;
  }

  /** `[item, ...items]` and `[...items, item]`, the usual ways to extend a list that other branches share. */
  private extension(node: ts.Node): ts.Expression | undefined {
    if (
      !ts.isArrayLiteralExpression(node) ||
      node.elements.length !== 2 ||
      ownerOf(node) !== this.fn ||
      writerOf(node)
    )
      return undefined;
    const [first, second] = node.elements;
    if (
      ts.isSpreadElement(first) === ts.isSpreadElement(second) ||
      node.elements.some(ts.isOmittedExpression)
    )
      return undefined;
    // The item must not be able to change the list before it is copied.
    if (
      ts.isSpreadElement(first) &&
      [second, ...nodesIn(second)].some((inner) => ts.isCallOrNewExpression(inner) || writerOf(inner))
    )
      return undefined;
    const operands = node.elements
      .map((element) => this.code(element))
      .map((element) => (ts.isSpreadElement(element) ? element.expression : element));
    return this.pieces.engine(ts.isSpreadElement(first) ? "append" : "prepend", ...operands);
  }

  /** Takes the cuts out of some operands, keeping the value of each that comes before a cut. */
  protected prepare(operands: readonly ts.Node[], next: Next): ts.Statement[] {
    if (!operands.some((operand) => this.isCut(operand))) return next();
    const [first, ...others] = operands;
    const keep = (): ts.Statement[] => (others.some((other) => this.isCut(other)) ? this.keep(first) : []);
    return this.takeOut(first, () => [...keep(), ...this.prepare(others, next)]);
  }

  /** Evaluates an operand now, and leaves a name in its place. */
  protected keep(node: ts.Node): ts.Statement[] {
    if (ts.isTemplateSpan(node)) {
      const text = factory.createTemplateSpan(this.code(node.expression), factory.createTemplateTail(""));
      this.replacements.set(
        node.expression,
        factory.createTemplateExpression(factory.createTemplateHead(""), [text]),
      );
      return this.keep(node.expression);
    }
    if (ts.isLiteralExpression(node) && !this.replacements.has(node)) return [];
    if (ts.isOmittedExpression(node) || ts.isMethodDeclaration(node)) return [];
    const name = this.pieces.variable("value");
    const [value, replacement] = ts.isSpreadElement(node)
      ? [factory.createArrayLiteralExpression([this.code(node)]), factory.createSpreadElement(name)]
      : ts.isObjectLiteralElementLike(node)
        ? [factory.createObjectLiteralExpression([this.code(node)]), factory.createSpreadAssignment(name)]
        : [this.code(node as ts.Expression), name];
    this.replacements.set(node, replacement);
    // A function that initializes a variable would get its name.
    const unnamed = isFunction(bare(value)) ? factory.createComma(voidZero(), value) : value;
    return [ts.setTextRange(declare(name, unnamed), node)];
  }

  private takeOut(node: ts.Node, next: Next): ts.Statement[] {
    if (!this.isCut(node)) return next();
    if (ts.isYieldExpression(node)) return this.run(node, next);
    if (ts.isConditionalExpression(node) && (this.isCut(node.whenTrue) || this.isCut(node.whenFalse)))
      return this.branch(node, node.condition, next, (to) => [
        when(this.code(node.condition), to(node.whenTrue)),
        ...to(node.whenFalse),
      ]);
    if (isLogical(node) && this.isCut(node.right)) return this.shortCircuit(node, next);
    if (isAssignment(node)) return this.assignment(node, next);
    if (ts.isCallExpression(node) && node.arguments.some((argument) => this.isCut(argument))) {
      if (ts.isOptionalChain(node)) return next();
      const callee = bare(node.expression);
      if (!isMember(callee)) return this.prepare([node.expression, ...node.arguments], next);
      const parts = ts.isElementAccessExpression(callee)
        ? [callee.expression, callee.argumentExpression]
        : [callee.expression];
      // The method is looked up first, which throws if there is no object.
      return this.prepare(parts, () => [
        ...parts.flatMap((part) => this.keep(part)),
        does(this.code(callee)),
        ...this.prepare(node.arguments, next),
      ]);
    }
    const operands: ts.Node[] = [];
    ts.forEachChild(node, (child) => {
      const isName = child === (node as ts.NamedDeclaration).name && !ts.isComputedPropertyName(child);
      if (!isName && !isType(child) && (ts.isExpression(child) || !ts.isToken(child))) operands.push(child);
    });
    // A cut that is left in is an obstacle.
    const isUnordered =
      (ts.isOptionalChain(node) && this.isCut(operands[1])) ||
      operands.some(
        (operand) => ts.isComputedPropertyName(operand) || /^["']?__proto__\b/.test(operand.getText()),
      );
    return isUnordered ? next() : this.prepare(operands, next);
  }

  private shortCircuit(node: ts.BinaryExpression, next: Next): ts.Statement[] {
    return this.branch(node, node.left, next, (to) => {
      const kept = this.keep(node.left);
      const left = this.code(node.left);
      const [sign] = node.operatorToken.getText();
      const goesOn =
        sign === "&"
          ? left
          : sign === "|"
            ? factory.createLogicalNot(left)
            : factory.createBinaryExpression(left, SyntaxKind.EqualsEqualsToken, factory.createNull());
      return [...kept, when(goesOn, to(node.right)), ...to(node.left, true)];
    });
  }

  private assignment(node: ts.BinaryExpression, next: Next): ts.Statement[] {
    const { left, right, operatorToken } = node;
    if (isMember(bare(left)) || this.isCut(left)) return next();
    if (operatorToken.kind === SyntaxKind.EqualsToken) return this.takeOut(right, next);
    const operator = compounded[operatorToken.getText()];
    if (operator === undefined)
      return this.shortCircuit(node, () => {
        this.replacements.set(node, factory.createAssignment(left, this.code(node)));
        return next();
      });
    const before = this.pieces.variable("value");
    return [
      declare(before, left),
      ...this.takeOut(right, () => {
        this.replacements.set(
          node,
          factory.createAssignment(left, factory.createBinaryExpression(before, operator, this.code(right))),
        );
        return next();
      }),
    ];
  }

  /** For an expression that evaluates only some of its operands. Each arm gives its value to the same piece. */
  private branch(
    node: ts.Node,
    test: ts.Expression,
    next: Next,
    arms: (to: (arm: ts.Expression, isReady?: boolean) => ts.Statement[]) => ts.Statement[],
  ): ts.Statement[] {
    const value = this.pieces.variable("value");
    const join = this.pieces.add("join", value);
    const code = this.takeOut(test, () =>
      arms((arm, isReady) =>
        this.prepare(isReady ? [] : [arm], () => [returns(this.pieces.call(join, this.code(arm)))]),
      ),
    );
    this.replacements.set(node, value);
    join.body = next();
    return code;
  }

  /** Runs the program of a `yield*`. Its answer goes to the code that follows, or with none, is the body's. */
  protected run(node: ts.YieldExpression, next?: Next): ts.Statement[] {
    const operand = bare(node.expression!);
    return this.takeOut(operand, () => {
      const answer = this.pieces.variable("answer");
      const then = next && this.pieces.add("then", answer);
      const code = this.starts.of(operand, then).map((statement) => ts.setTextRange(statement, node));
      this.replacements.set(node, answer);
      if (then) [then.origin, then.body] = [node, next()];
      return code;
    });
  }
}

const compounded: Readonly<Record<string, ts.BinaryOperator>> = {
  "+=": SyntaxKind.PlusToken,
  "-=": SyntaxKind.MinusToken,
  "*=": SyntaxKind.AsteriskToken,
  "/=": SyntaxKind.SlashToken,
  "%=": SyntaxKind.PercentToken,
  "|=": SyntaxKind.BarToken,
  "&=": SyntaxKind.AmpersandToken,
  "^=": SyntaxKind.CaretToken,
  "**=": SyntaxKind.AsteriskAsteriskToken,
  "<<=": SyntaxKind.LessThanLessThanToken,
  ">>=": SyntaxKind.GreaterThanGreaterThanToken,
  ">>>=": SyntaxKind.GreaterThanGreaterThanGreaterThanToken,
};
