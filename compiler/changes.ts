// The places at which code can be seen to change an object.
import ts from "typescript";
import type { Names } from "./names.ts";
import {
  bare,
  contains,
  ownerOf,
  isAssignment,
  isMember,
  methodOf,
  nodesIn,
  wrapped,
  writerOf,
} from "./syntax.ts";
import { changingGlobals, changingMethods, persistentMethods } from "./vocabulary.ts";

export interface Change {
  readonly target: ts.Expression;
  /** What is put into it. */
  readonly values: readonly ts.Expression[];
  /** False for a method that a persistent collection has too, if its result is kept. */
  readonly isSure: boolean;
}

export function changeAt(node: ts.Node): Change | undefined {
  if (isMember(node)) {
    const writer = writerOf(node);
    return (
      writer && { target: node.expression, values: isAssignment(writer) ? [writer.right] : [], isSure: true }
    );
  }
  if (!ts.isCallExpression(node)) return undefined;
  const callee = bare(node.expression);
  if (!ts.isPropertyAccessExpression(callee)) return undefined;
  const [first, ...others] = node.arguments;
  if (first && ts.isIdentifier(callee.expression) && changingGlobals.test(callee.getText()))
    return { target: first, values: others, isSure: true };
  const method = callee.name.text;
  if (!changingMethods.has(method)) return undefined;
  const isSure = !persistentMethods.has(method) || ts.isExpressionStatement(wrapped(node).parent);
  return {
    target: callee.expression,
    values: method === "set" ? node.arguments.slice(-1) : node.arguments,
    isSure,
  };
}

export const changesIn = (root: ts.Node): Change[] =>
  nodesIn(root, true).flatMap((node) => changeAt(node) ?? []);

/** What an expression such as `rows[0].get(key)` starts from, and how many steps it goes into that. */
export function rootOf(expression: ts.Expression, steps: number = 0): { root: ts.Expression; steps: number } {
  const node = bare(expression);
  if (isMember(node)) return rootOf(node.expression, steps + 1);
  if (isAssignment(node)) return rootOf(node.left, steps);
  const isLookUp = ts.isCallExpression(node) && /^(get|at)$/.test(methodOf(node) ?? "");
  return isLookUp ? rootOf(node.expression, steps) : { root: node, steps };
}

/** Whether a method or a class changes the object that it belongs to. */
export const changesThis = (code: ts.Node): boolean =>
  changesIn(code).some(({ target }) => rootOf(target).root.kind === ts.SyntaxKind.ThisKeyword);

/** Whether a node is a regular expression that keeps its place from one match to the next. */
export const isSticky = (node: ts.Node): boolean =>
  ts.isRegularExpressionLiteral(node) && /[gy]\w*$/.test(node.text);

/** Whether a variable may be assigned by another function, or is changed by a loop over a search's answers. */
export function mayChangeInSearch(name: ts.Identifier, names: Names): boolean {
  const declaration = names.declarationOf(name);
  if (declaration === undefined || !ts.isVariableDeclaration(declaration)) return false;
  const isOverSearch = (loop: ts.Node): boolean =>
    ts.isForOfStatement(loop) &&
    !contains(loop, declaration) &&
    names.operatorOf(names.definitionOf(loop.expression) ?? bare(loop.expression)) === "search";
  return names.usesOf(declaration).some((use) => {
    if (writerOf(use) && ownerOf(use) !== ownerOf(declaration)) return true;
    const loop = ts.findAncestor(use, isOverSearch);
    return loop && (writerOf(use) || changesIn(loop).some(({ target }) => rootOf(target).root === use));
  });
}
