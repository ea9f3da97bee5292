import ts from "typescript";
import type { Callees } from "./callees.ts";
import type { Names } from "./names.ts";
import type { Piece, Pieces } from "./pieces.ts";
import { arrow, block, call, declare, does, factory, field, returns, voidZero, when } from "./shapes.ts";
import { isReference, nodesIn, Obstacle, writerOf } from "./syntax.ts";

const one = (): ts.Expression => factory.createNumericLiteral(1);

/** The code that starts the program of a `yield*`. Its answers go to a piece, or with none, are the body's own. */
export class Starts {
  private readonly pieces: Pieces;
  private readonly names: Names;
  private readonly callees: Callees;
  private readonly code: (node: ts.Expression) => ts.Expression;
  private readonly keep: (node: ts.Expression) => ts.Statement[];

  constructor(pieces: Pieces, names: Names, callees: Callees, code: Starts["code"], keep: Starts["keep"]) {
    [this.pieces, this.names, this.callees, this.code, this.keep] = [pieces, names, callees, code, keep];
  }

  of(operand: ts.Expression, then: Piece | undefined): ts.Statement[] {
    const isPlainCall = ts.isCallExpression(operand) && !ts.isOptionalChain(operand);
    const callee = isPlainCall ? this.callees.of(operand) : undefined;
    const isProgram =
      callee?.kind === "procedure" || callee?.kind === "library" || this.names.makesProgram(operand);
    if (!isProgram) return this.delegation(operand, then);
    if (!isPlainCall || operand.arguments.some(ts.isSpreadElement)) return this.anyProgram(operand, then);
    const name = callee?.kind === "library" ? callee.name : undefined;
    if (name === "either") return this.either(operand, then);
    const isChoice = operand.arguments.length === (name === "between" ? 2 : name === "oneOf" ? 1 : -1);
    if (name !== undefined && !isChoice && this.names.makesProgram(operand))
      return this.anyProgram(operand, then);
    const kept = operand.arguments.flatMap(this.keep);
    const args = operand.arguments.map(this.code);
    return [
      ...kept,
      ...(isChoice ? this.loop(args, then) : this.procedure(operand.expression, args, then)),
      this.slowly(operand, then),
    ];
  }

  /** A choice of index, so that a call among the members needs no program. */
  private either(operand: ts.CallExpression, then: Piece | undefined): ts.Statement[] {
    const { pieces, names } = this;
    const isDirect = (member: ts.Expression): member is ts.CallExpression =>
      ts.isCallExpression(member) &&
      !member.arguments.some(ts.isSpreadElement) &&
      (this.callees.of(member).kind === "procedure" ||
        (names.operatorOf(member) === "oneOf" &&
          member.arguments.length === 1 &&
          ts.isArrayLiteralExpression(member.arguments[0])));
    const members = operand.arguments;
    if (members.length === 0 || !members.every((member) => isDirect(member) || names.makesProgram(member)))
      return this.anyProgram(operand, then);
    const kept = members.flatMap((member) =>
      isDirect(member) ? member.arguments.flatMap(this.keep) : this.keep(member),
    );
    const fallback = this.slowly(operand, then);
    const index = pieces.variable("index");
    const pick = pieces.add("pick", index);
    const numbers = [...members.keys()].map((place) => factory.createNumericLiteral(place));
    pick.body = members.map((member, place) =>
      when(
        factory.createStrictEquality(index, numbers[place]),
        isDirect(member) ? this.of(member, then) : this.anyProgram(member, then),
      ),
    );
    return [...kept, ...this.loop([numbers[0], numbers.at(-1)!], pick), fallback];
  }

  /** For when there is no quick way. It is short, since V8 inlines only small functions. */
  private slowly(operand: ts.Expression, then: Piece | undefined): ts.Statement {
    const { pieces } = this;
    return returns(pieces.engine("run", this.code(operand), pieces.restOf(then), pieces.depth, pieces.room));
  }

  /** A deterministic operation needs no `Rest`. */
  private anyProgram(operand: ts.Expression, then: Piece | undefined): ts.Statement[] {
    const { pieces } = this;
    const { direct, depth, room } = pieces;
    const [request, answer] = [pieces.variable("request"), pieces.variable("answer")];
    if (then === undefined) return [this.slowly(operand, then)];
    return [
      declare(request, this.code(operand)),
      declare(answer, pieces.engine("begin", request)),
      when(factory.createStrictEquality(answer, direct), [
        returns(pieces.engine("proceed", request, pieces.restOf(then), depth, room)),
      ]),
      returns(
        factory.createLogicalAnd(
          factory.createStrictInequality(answer, field(direct, "failed")),
          pieces.call(then, answer),
        ),
      ),
    ];
  }

  /** The operand may be a plain generator, which a replay makes again. */
  private delegation(operand: ts.Expression, then: Piece | undefined): ts.Statement[] {
    const { pieces } = this;
    if (nodesIn(operand).some((node) => isReference(node) && writerOf(node)))
      throw new Obstacle(operand, "it assigns to a variable inside the operand of a yield*");
    const again = arrow([], [returns(this.code(operand))]);
    return [
      returns(
        pieces.engine("delegate", this.code(operand), pieces.restOf(then), pieces.depth, pieces.room, again),
      ),
    ];
  }

  /** Calls compiled code straight away, if the callee has any. */
  private procedure(
    callee: ts.Expression,
    args: readonly ts.Expression[],
    then: Piece | undefined,
  ): ts.Statement[] {
    const { pieces } = this;
    const code = field(this.code(callee), "$code");
    const isReady = factory.createLogicalAnd(
      factory.createStrictInequality(code, voidZero()),
      pieces.engine("enters", pieces.depth, pieces.room),
    );
    return [
      when(isReady, [
        returns(
          call(
            code,
            pieces.direct,
            pieces.restOf(then),
            factory.createAdd(pieces.depth, one()),
            pieces.lessRoom(),
            ...args,
          ),
        ),
      ]),
    ];
  }

  /** `Direct.loop`, written out so that it makes no `Rest` unless it is interrupted. */
  private loop(args: readonly ts.Expression[], then: Piece | undefined): ts.Statement[] {
    const { pieces } = this;
    const [count, state, index] = ["count", "state", "index"].map((name) => pieces.variable(name));
    const [first] = args;
    const item =
      args.length === 2
        ? factory.createAdd(first, index)
        : factory.createElementAccessExpression(first, index);
    const next = factory.createAdd(index, one());
    const round = [
      does(pieces.engine("enter", state)),
      when(pieces.pass(then, item), [returns(factory.createTrue())]),
    ];
    const loop = factory.createForStatement(
      undefined,
      factory.createLessThan(index, count),
      factory.createPostfixIncrement(index),
      block(round),
    );
    const keepOthers = when(factory.createLessThan(next, count), [
      does(pieces.engine("interrupt", state, first, next, count, pieces.restOf(then))),
    ]);
    return [
      declare(count, pieces.engine(args.length === 2 ? "range" : "size", ...args, pieces.room)),
      when(factory.createGreaterThan(count, factory.createNumericLiteral(0)), [
        declare(state, pieces.engine("state")),
        declare(index, factory.createNumericLiteral(0), ts.NodeFlags.Let),
        factory.createTryStatement(
          block([loop, returns(factory.createFalse())]),
          undefined,
          block([keepOthers]),
        ),
      ]),
    ];
  }
}
