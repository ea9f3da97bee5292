import ts from "typescript";
import { Expressions, type Next } from "./expressions.ts";
import type { Piece } from "./pieces.ts";
import { block, choose, declare, does, factory, field, returns, unique, voidZero, when } from "./shapes.ts";
import { bare, isAssignment, isLogical, isMember, nodesIn, Obstacle, ownerOf } from "./syntax.ts";

/** A piece to go on with, and the value to give it. */
interface Target {
  readonly to: Piece;
  readonly value?: ts.Expression;
  /** True for the way back to the start of a loop. */
  readonly repeats?: boolean;
}

/** Turns a body into compiled code. A statement with a cut in it never ends: each way out of it calls a piece. */
export class Statements extends Expressions {
  private readonly breaks = new Map<ts.Node, Target>();
  private readonly continues = new Map<ts.Node, Target>();

  /** The body as an expression of the engine's type `Code`. */
  compile(context: ts.TransformationContext): ts.Expression {
    const { fn, pieces } = this;
    const guarded = nodesIn(fn).find((node) => ts.isYieldExpression(node) && this.isInTry(node));
    if (guarded) throw new Obstacle(guarded, "it has a yield* inside try, catch or finally");
    const parameters = fn.parameters
      .filter(({ name }) => name.getText() !== "this")
      .map((parameter) => this.code(parameter));
    const body = this.sequence((fn.body as ts.Block).statements, () => [pieces.give(voidZero())]);
    return pieces.assemble(parameters, body, context);
  }

  private isInTry(node: ts.Node): boolean {
    return (
      ts.findAncestor(node, (outer) => (outer === this.fn ? "quit" : ts.isTryStatement(outer))) !== undefined
    );
  }

  /** Inside a `try`, which must not catch for the code that follows, a jump goes by way of the engine. */
  private go({ to, value, repeats }: Target, from?: ts.Node): ts.Statement {
    const { pieces } = this;
    const stop = (): ts.Expression => pieces.engine("stop", pieces.restOf(to), value ?? voidZero());
    if (from !== undefined && this.isInTry(from)) return returns(stop());
    return returns(
      repeats ? choose(pieces.isFull(), stop(), pieces.call(to, value)) : pieces.call(to, value),
    );
  }

  protected jump(node: ts.Node): ts.Statement | undefined {
    if (!ts.isStatement(node) || ownerOf(node) !== this.fn) return undefined;
    const test = this.testIn(node);
    if (test !== undefined) {
      const args = test.arguments.map((argument) => this.code(argument));
      const fails = this.pieces.engine(
        "fails",
        ...(this.names.operatorOf(test) === "fail" ? [factory.createFalse(), ...args] : args),
      );
      // The block keeps an `else` that follows from joining this `if`.
      return block([ts.setTextRange(when(fails, [returns(factory.createFalse())]), node)]);
    }
    if (ts.isReturnStatement(node)) {
      const { pieces } = this;
      const value = node.expression ? this.result(node.expression) : voidZero();
      return ts.setTextRange(
        this.isInTry(node) ? returns(pieces.engine("stop", pieces.rest, value)) : pieces.give(value),
        node,
      );
    }
    if (!ts.isBreakOrContinueStatement(node)) return undefined;
    const isTarget = (outer: ts.Node): boolean =>
      node.label
        ? ts.isLabeledStatement(outer) && outer.label.text === node.label.text
        : ts.isIterationStatement(outer, false) || (ts.isBreakStatement(node) && ts.isSwitchStatement(outer));
    let target = ts.findAncestor(node, isTarget);
    if (target === undefined) throw new Obstacle(node, "it has a jump that leads nowhere");
    while (ts.isContinueStatement(node) && ts.isLabeledStatement(target)) target = target.statement;
    const way = (ts.isBreakStatement(node) ? this.breaks : this.continues).get(target);
    const isFinalized = (outer: ts.Node): boolean | "quit" =>
      outer === target ? "quit" : ts.isTryStatement(outer) && outer.finallyBlock !== undefined;
    if (way && ts.findAncestor(node, isFinalized))
      throw new Obstacle(node, "it jumps out of a try that has a finally");
    return way && this.go(way, node);
  }

  /** A returned value, checked not to be a program that the body made and forgot to run. */
  private result(expression: ts.Expression): ts.Expression {
    if (this.isCut(expression) || !this.mayBeUnrun(expression)) return this.code(expression);
    const given = this.locals.at(expression).filter((local) => ts.isParameter(local) || this.isAnswer(local));
    const place = factory.createStringLiteral(this.names.placeOf(expression));
    const values = given.map((local) =>
      ts.isParameter(local) && local.dotDotDotToken ? factory.createSpreadElement(local.name) : local.name,
    );
    return this.pieces.engine("returned", this.code(expression), place, ...values);
  }

  private isAnswer(local: ts.Node): boolean {
    return (
      ts.isVariableDeclaration(local) &&
      local.initializer !== undefined &&
      ts.isYieldExpression(bare(local.initializer))
    );
  }

  private mayBeUnrun(expression: ts.Expression): boolean {
    const node = bare(expression);
    if (ts.isConditionalExpression(node))
      return this.mayBeUnrun(node.whenTrue) || this.mayBeUnrun(node.whenFalse);
    if (isLogical(node) || isAssignment(node))
      return this.mayBeUnrun(node.left) || this.mayBeUnrun(node.right);
    if (!ts.isIdentifier(node)) return ts.isCallExpression(node) || isMember(node);
    const local = this.verdict.ownership.localOf(node);
    return (
      local === undefined ||
      !(ts.isParameter(local) || this.isAnswer(local) || this.names.isReassigned(local))
    );
  }

  private sequence(statements: readonly ts.Statement[], exit: Next): ts.Statement[] {
    const place = statements.findIndex((statement) => this.isCut(statement));
    if (place < 0) return [...statements.map((statement) => this.code(statement)), ...exit()];
    const before = statements.slice(0, place).map((statement) => this.code(statement));
    return [
      ...before,
      ...this.statement(statements[place], () => this.sequence(statements.slice(place + 1), exit)),
    ];
  }

  /** A statement in a scope of its own, whose end is a jump. */
  private nested(statement: ts.Statement | undefined, end: Target): ts.Statement[] {
    const statements =
      statement === undefined ? [] : ts.isBlock(statement) ? statement.statements : [statement];
    return this.sequence(statements, () => [this.go(end)]);
  }

  private statement(node: ts.Statement, next: Next): ts.Statement[] {
    if (ts.isVariableStatement(node)) return this.declarations(node.declarationList, next);
    if (ts.isExpressionStatement(node))
      return this.prepare(this.testIn(node)?.arguments ?? [node.expression], () => [
        this.code(node),
        ...next(),
      ]);
    if (ts.isReturnStatement(node) || ts.isThrowStatement(node)) {
      const value = bare(node.expression!);
      if (ts.isReturnStatement(node) && ts.isYieldExpression(value)) return this.run(value);
      return this.prepare([node.expression!], () => [this.code(node)]);
    }
    const after = this.pieces.add("after");
    this.breaks.set(node, { to: after });
    const code = this.compound(node, { to: after });
    after.body = next();
    return [block(code)];
  }

  private declarations(
    { declarations, flags }: ts.VariableDeclarationList,
    next: Next,
    index: number = 0,
  ): ts.Statement[] {
    if (index === declarations.length) return next();
    const { name, initializer } = declarations[index];
    return this.prepare(initializer ? [initializer] : [], () => [
      ts.setTextRange(
        declare(this.code(name), initializer && this.code(initializer), flags & ts.NodeFlags.BlockScoped),
        declarations[index],
      ),
      ...this.declarations({ declarations, flags } as ts.VariableDeclarationList, next, index + 1),
    ]);
  }

  private compound(node: ts.Statement, after: Target): ts.Statement[] {
    if (ts.isBlock(node)) return this.nested(node, after);
    if (ts.isLabeledStatement(node)) return this.nested(node.statement, after);
    if (ts.isIfStatement(node))
      return this.prepare([node.expression], () => [
        when(this.code(node.expression), this.nested(node.thenStatement, after)),
        block(this.nested(node.elseStatement, after)),
      ]);
    if (ts.isSwitchStatement(node)) return this.prepare([node.expression], () => this.cases(node, after));
    if (ts.isForOfStatement(node) || ts.isForInStatement(node))
      return this.prepare([node.expression], () => this.each(node, after));
    if (ts.isWhileStatement(node) || ts.isDoStatement(node))
      return this.loop(node, node.expression, undefined, after);
    if (!ts.isForStatement(node))
      throw new Obstacle(node, "it has a yield* in a statement that is not compiled");
    const { initializer: first } = node;
    const loop = (): ts.Statement[] => this.loop(node, node.condition, node.incrementor, after);
    if (first === undefined) return loop();
    return ts.isVariableDeclarationList(first)
      ? this.declarations(first, loop)
      : this.prepare([first], () => [does(this.code(first)), ...loop()]);
  }

  private loop(
    node: ts.IterationStatement,
    test: ts.Expression | undefined,
    step: ts.Expression | undefined,
    after: Target,
  ): ts.Statement[] {
    const [round, check, again] = ["round", "check", "again"].map((name) => this.pieces.add(name));
    this.continues.set(node, { to: again });
    const then = (
      expression: ts.Expression | undefined,
      use: (code: ts.Expression) => ts.Statement,
      target: Target,
    ): ts.Statement[] =>
      this.prepare(expression ? [expression] : [], () => [
        ...(expression ? [use(this.code(expression))] : []),
        this.go(target),
      ]);
    round.body = this.nested(node.statement, { to: again });
    check.body = then(test, (code) => when(factory.createLogicalNot(code), [this.go(after)]), { to: round });
    again.body = then(step, does, { to: check, repeats: true });
    return [this.go({ to: ts.isDoStatement(node) ? round : check })];
  }

  private each(node: ts.ForOfStatement | ts.ForInStatement, after: Target): ts.Statement[] {
    const [items, index] = ["items", "index"].map((name) => this.pieces.variable(name));
    const round = this.pieces.add("round", index);
    const again = {
      to: round,
      value: factory.createAdd(index, factory.createNumericLiteral(1)),
      repeats: true,
    };
    this.continues.set(node, again);
    const { initializer: variable } = node;
    const item = this.pieces.engine("item", items, index);
    const binding = ts.isVariableDeclarationList(variable)
      ? declare(this.code(variable.declarations[0].name), item, variable.flags & ts.NodeFlags.BlockScoped)
      : does(factory.createAssignment(this.code(variable), item));
    ts.setTextRange(binding, variable);
    const isDone = factory.createLogicalNot(this.pieces.engine("has", items, index));
    round.body = [when(isDone, [this.go(after)]), binding, block(this.nested(node.statement, again))];
    const checked = ts.isForOfStatement(node) ? this.iterable(node.expression) : [];
    const start = this.pieces.engine(
      ts.isForOfStatement(node) ? "items" : "keys",
      this.code(node.expression),
    );
    return [
      ...checked,
      ts.setTextRange(declare(items, start), node),
      this.go({ to: round, value: factory.createNumericLiteral(0) }),
    ];
  }

  /** Evaluates what a loop goes through. If that is not iterable, JavaScript says so in its own words. */
  private iterable(node: ts.Expression): ts.Statement[] {
    const source = this.code(node);
    const kept = this.keep(node);
    const isRepeatable = [node, ...nodesIn(node)].every((part) => ts.isIdentifier(part) || isMember(part));
    const iterator = field(field(factory.createIdentifier("globalThis"), "Symbol"), "iterator");
    const dot = factory.createToken(ts.SyntaxKind.QuestionDotToken);
    const lacks = factory.createLogicalNot(factory.createElementAccessChain(this.code(node), dot, iterator));
    const { declarationList } = declare(unique("item"), undefined) as ts.VariableStatement;
    const loop = factory.createForOfStatement(
      undefined,
      declarationList,
      isRepeatable ? source : this.code(node),
      block([]),
    );
    return [...kept, when(lacks, [ts.setTextRange(loop, node)])];
  }

  private cases({ expression, caseBlock: { clauses } }: ts.SwitchStatement, after: Target): ts.Statement[] {
    const entries = clauses.map(() => this.pieces.add("clause"));
    const entered = clauses.map((clause, index) => {
      const enter = [this.go({ to: entries[index] })];
      return ts.isCaseClause(clause)
        ? factory.createCaseClause(this.code(clause.expression), enter)
        : factory.createDefaultClause(enter);
    });
    clauses.forEach(({ statements }, index) => {
      entries[index].body = this.sequence(statements, () => [
        this.go(index + 1 < clauses.length ? { to: entries[index + 1] } : after),
      ]);
    });
    return [
      factory.createSwitchStatement(this.code(expression), factory.createCaseBlock(entered)),
      this.go(after),
    ];
  }
}
