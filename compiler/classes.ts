import ts from "typescript";
import type { Callee, Examine } from "./callees.ts";
import { changesThis } from "./changes.ts";
import type { Names } from "./names.ts";
import { anything, opaque, volatile } from "./reach.ts";
import { type FunctionNode, isFunction, nodesIn } from "./syntax.ts";

/** Whether a function changes nothing, whatever it is given. */
export const isSimple = (callee: Callee): boolean =>
  callee.kind === "harmless" && !callee.fills?.length && !callee.calls?.length;

function levelsOf(callee: Callee): number {
  if (callee.kind === "harmless") return callee.result.levels;
  return "isVolatile" in callee && callee.isVolatile ? volatile : opaque;
}

const mayHideState = (node: ts.Node): boolean =>
  isFunction(node) || ts.isCallOrNewExpression(node) || ts.isRegularExpressionLiteral(node);

/** An instance of a class whose code is seen to change nothing is as plain as an object literal. */
export function construction({ expression }: ts.NewExpression, names: Names, examine: Examine): Callee {
  const members = membersOf(expression, names, []);
  if (members === undefined) return { kind: "unknown" };
  const others = members.filter((member) => !ts.isConstructorDeclaration(member));
  const [made, used] = [members.filter(ts.isConstructorDeclaration), others].map((part: ts.Node[]) =>
    part.filter(isFunction).map((fn: FunctionNode) => examine(fn)),
  );
  const isVolatile = others.some(changesThis) || made.map(levelsOf).includes(volatile);
  if (made.some(({ kind }) => kind === "impure")) return { kind: "impure" };
  if (!made.every(isSimple)) return { kind: "unknown", isVolatile };
  const isPlain =
    [...made, ...used].every((callee) => isSimple(callee) && levelsOf(callee) < opaque) &&
    !others.some((member) => ts.isPropertyDeclaration(member) && nodesIn(member).some(mayHideState));
  const levels = isVolatile ? volatile : isPlain ? anything.levels : opaque;
  return { kind: "harmless", result: { ...anything, levels } };
}

/** Those of a class and of the classes that it extends, if all are seen. */
function membersOf(
  expression: ts.Expression,
  names: Names,
  below: readonly ts.Node[],
): ts.Node[] | undefined {
  const definition = names.definitionOf(expression);
  if (definition === undefined || !ts.isClassLike(definition) || below.includes(definition)) return undefined;
  const base = definition.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const inherited = base ? membersOf(base.types[0], names, [...below, definition]) : [];
  return inherited && [...inherited, ...definition.members];
}
