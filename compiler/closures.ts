import ts from "typescript";
import type { Callees } from "./callees.ts";
import { changeAt, changesThis, rootOf } from "./changes.ts";
import { opaque, type Reach, volatile } from "./reach.ts";
import { type FunctionNode, isReference, nodesIn, writerOf } from "./syntax.ts";

/**
 * Whether a closure can change something that lasts from one of its calls to the next. For a variable that it
 * closes over, `reachOf` says what that may hold.
 */
export function hasState(
  closure: FunctionNode,
  callees: Callees,
  reachOf: (name: ts.Identifier) => Reach | undefined,
): boolean {
  const captured = (node: ts.Node): Reach | undefined => (isReference(node) ? reachOf(node) : undefined);
  const isOwn = (target: ts.Expression): boolean => {
    const levels = captured(rootOf(target).root)?.levels ?? 0;
    return 0 < levels && levels < opaque;
  };
  const isStateful = (node: ts.Node): boolean => {
    if (captured(node)) return writerOf(node) !== undefined || captured(node)!.levels === volatile;
    const change = changeAt(node);
    if (change)
      return change.isSure ? captured(rootOf(change.target).root) !== undefined : isOwn(change.target);
    if (!ts.isCallExpression(node)) return false;
    const callee = callees.of(node);
    const mayChange =
      callee.kind === "unknown" || (callee.kind === "harmless" && Boolean(callee.fills?.length));
    return mayChange && node.arguments.some(isOwn);
  };
  return changesThis(closure) || nodesIn(closure, true).some(isStateful);
}
