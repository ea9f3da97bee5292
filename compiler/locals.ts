// Compiled code is cut into pieces at each yield*. Each is a function of its own, which gets copies of the variables
// that it needs.
import ts from "typescript";
import type { Names } from "./names.ts";
import {
  contains,
  type FunctionNode,
  isFunction,
  isReference,
  nodesIn,
  Obstacle,
  ownerOf,
} from "./syntax.ts";

type Local = (
  ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement | ts.FunctionDeclaration
) & {
  readonly name: ts.Identifier;
};

const isLocal = (node: ts.Node): node is Local =>
  (ts.isVariableDeclaration(node) ||
    ts.isParameter(node) ||
    ts.isBindingElement(node) ||
    ts.isFunctionDeclaration(node)) &&
  node.name !== undefined &&
  ts.isIdentifier(node.name);

/** The declaration that a name in a pattern is part of. */
const wholeOf = (local: ts.Node): ts.Node =>
  ts.isBindingElement(local) ? wholeOf(local.parent.parent) : local;

const scopeOf = (local: ts.Node): ts.Node =>
  ts.findAncestor(
    local.parent,
    (node) =>
      ts.isBlock(node) ||
      ts.isCaseBlock(node) ||
      ts.isCatchClause(node) ||
      ts.isIterationStatement(node, false) ||
      isFunction(node),
  )!;

/** The statement of a scope that a node is in, or else the node. */
const statementOf = (node: ts.Node, scope: ts.Node): ts.Node =>
  ts.findAncestor(node, (outer) => outer.parent === scope && !ts.isVariableStatement(outer)) ?? node;

/** The variables of one body. */
export class Locals {
  readonly all: readonly Local[];

  /** `cuts` are the places at which the code is cut. Throws an `Obstacle` if a variable would not survive that. */
  constructor(fn: FunctionNode, names: Names, cuts: readonly ts.Node[]) {
    this.all = nodesIn(fn).filter(isLocal);
    const isLeftByPiece = (scope: ts.Node): boolean =>
      nodesIn(scope).some((node) => cuts.includes(node) || ts.isBreakOrContinueStatement(node));
    for (const inner of this.all)
      if (
        cuts.length > 0 &&
        isLeftByPiece(scopeOf(inner)) &&
        this.all.some(
          (outer) =>
            outer !== inner && outer.name.text === inner.name.text && contains(scopeOf(outer), inner),
        )
      )
        throw new Obstacle(inner, `${inner.name.text} hides another variable of the same name`);
    for (const node of nodesIn(fn, true)) {
      const owner = ts.findAncestor(node.parent, (outer) => isFunction(outer) && !ts.isArrowFunction(outer));
      if (
        owner === fn &&
        (node.kind === ts.SyntaxKind.ThisKeyword ||
          node.kind === ts.SyntaxKind.SuperKeyword ||
          ts.isMetaProperty(node))
      )
        throw new Obstacle(node, `it uses ${node.getText()}`);
      if (
        ts.isVariableDeclarationList(node) &&
        ownerOf(node) === fn &&
        !/^(let|const)\b/.test(node.getText())
      )
        throw new Obstacle(node, "it declares a variable with neither let nor const");
      if (ts.isEnumDeclaration(node) || ts.isModuleDeclaration(node))
        throw new Obstacle(node, "it declares an enum or a namespace");
      if (!isReference(node)) continue;
      const local = names.declarationOf(node);
      if (
        (local === fn && !ts.isFunctionDeclaration(fn)) ||
        (owner === fn && /^(arguments|eval)$/.test(node.text))
      )
        throw new Obstacle(node, `it uses ${local === fn ? "its own inner name" : node.text}`);
      if (local === undefined || ownerOf(local) !== fn) continue;
      if (names.isReassigned(local) && names.isKept(node, fn))
        throw new Obstacle(node, `a closure keeps ${node.text}, which is reassigned`);
      const declared = wholeOf(local);
      const clause = ts.isCaseBlock(scopeOf(local))
        ? ts.findAncestor(local, ts.isCaseOrDefaultClause)
        : undefined;
      // A statement that has a cut goes on in another piece, even where its way avoids the cut.
      const isEarly = cuts.some(
        (cut) =>
          cut.end <= declared.end &&
          node.pos < statementOf(cut, scopeOf(local)).end &&
          node.pos < declared.end,
      );
      if (isEarly || (clause && !contains(clause, node)))
        throw new Obstacle(node, `${node.text} is used ahead of its declaration, or in another case`);
    }
  }

  /** Those that are declared, and in scope, at a node. */
  at(node: ts.Node): Local[] {
    const isDeclared = (local: Local): boolean => {
      const scope = scopeOf(local);
      const isLoopHead =
        (ts.isForOfStatement(scope) || ts.isForInStatement(scope)) && !contains(scope.statement, node);
      const clause = ts.isCaseBlock(scope) ? ts.findAncestor(local, ts.isCaseOrDefaultClause)! : scope;
      return wholeOf(local).end <= node.pos && contains(clause, node) && !isLoopHead;
    };
    return this.all.filter(isDeclared);
  }
}
