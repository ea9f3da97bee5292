import ts from "typescript";
import { programOf, type Read } from "./siblings.ts";
import {
  bare,
  type FunctionNode,
  isFunction,
  isReference,
  methodOf,
  nodesIn,
  resultsOf,
  wrapped,
  writerOf,
} from "./syntax.ts";
import {
  callbackPlaces,
  deterministic,
  lazyNames,
  persistentMakers,
  persistentMethods,
  programMakers,
} from "./vocabulary.ts";

/** What the names in one file refer to, there or in the user's files that it imports. */
export class Names {
  readonly file: ts.SourceFile;
  readonly files: readonly ts.SourceFile[];
  private readonly checker: ts.TypeChecker;
  private readonly isLibrary: (specifier: string, file: string) => boolean;
  private readonly declarations = new Map<ts.Node, ts.Declaration | undefined>();
  private readonly uses = new Map<ts.Node | undefined, ts.Identifier[]>();
  private readonly reassigned = new Set<ts.Node | undefined>();
  /** Names of methods that may not be JavaScript's own: they may keep a callback for later, or give a changed copy. */
  private readonly otherMethods = new Set<string>();

  /** `isLibrary` says which imports are of ambling. */
  constructor(file: ts.SourceFile, isLibrary: Names["isLibrary"], read: Read) {
    const program = programOf(file, isLibrary, read);
    [this.file, this.files, this.isLibrary] = [file, program.getSourceFiles(), isLibrary];
    this.checker = program.getTypeChecker();
    for (const node of this.files.flatMap((each) => nodesIn(each, true))) {
      if (ts.isStringLiteral(node) && node.text === "immutable")
        for (const name of persistentMethods) this.otherMethods.add(name);
      if (!ts.isIdentifier(node)) continue;
      if (lazyNames.test(node.text))
        for (const name of ["map", "filter", "flatMap"]) this.otherMethods.add(name);
      const { parent } = node;
      if ((ts.isObjectLiteralElement(parent) || ts.isClassElement(parent)) && parent.name === node)
        if (isFunction(parent) || nodesIn(parent).some(isFunction)) this.otherMethods.add(node.text);
      if (!isReference(node)) continue;
      const declaration = this.lookUp(node);
      this.declarations.set(node, declaration);
      if (!this.uses.get(declaration)?.push(node)) this.uses.set(declaration, [node]);
      if (writerOf(node)) this.reassigned.add(declaration);
    }
  }

  /** Undefined for a global. For what a user's other file exports, its declaration there. */
  declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    return this.declarations.get(name);
  }

  private lookUp(name: ts.Identifier): ts.Declaration | undefined {
    const { checker } = this;
    let symbol =
      ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name
        ? checker.getShorthandAssignmentValueSymbol(name.parent)
        : checker.getSymbolAtLocation(name);
    for (const passed = new Set(); symbol && symbol.flags & ts.SymbolFlags.Alias && !passed.has(symbol);) {
      passed.add(symbol);
      const next = checker.getImmediateAliasedSymbol(symbol);
      if (next?.declarations?.length) symbol = next;
    }
    return symbol?.declarations?.find(isFunction) ?? symbol?.valueDeclaration ?? symbol?.declarations?.[0];
  }

  usesOf(declaration: ts.Node): readonly ts.Identifier[] {
    return this.uses.get(declaration) ?? [];
  }

  isReassigned(declaration: ts.Node): boolean {
    return this.reassigned.has(declaration);
  }

  /** The name under which ambling exports what an expression refers to. */
  libraryName(expression: ts.Expression): string | undefined {
    return this.importedName(expression, this.isLibrary);
  }

  /** Whether an expression makes one of the collections of the package `immutable`. */
  isPersistent(expression: ts.Expression): boolean {
    return persistentMakers.test(this.importedName(expression, (from) => from === "immutable") ?? "");
  }

  /** Whether a method such as `add` may be that of a persistent collection. */
  mayPersist(method: string): boolean {
    return this.otherMethods.has(method);
  }

  private importedName(expression: ts.Expression, isFrom: Names["isLibrary"]): string | undefined {
    const node = bare(expression);
    const root = ts.isPropertyAccessExpression(node) ? node.expression : node;
    const declaration = ts.isIdentifier(root) ? this.declarationOf(root) : undefined;
    const from = (
      ts.findAncestor(declaration, ts.isImportDeclaration) ??
      ts.findAncestor(declaration, ts.isExportDeclaration)
    )?.moduleSpecifier;
    if (from === undefined || !isFrom((from as ts.StringLiteral).text, from.getSourceFile().fileName))
      return undefined;
    const member = ts.isPropertyAccessExpression(node) ? node.name.text : undefined;
    if (!ts.isImportOrExportSpecifier(declaration!)) return member;
    const { text } = declaration.propertyName ?? declaration.name;
    return member === undefined ? text : `${text}.${member}`;
  }

  /** Such as "Math.abs", unless the file has its own `Math`. */
  globalName(expression: ts.Expression): string | undefined {
    const node = bare(expression);
    const root = ts.isPropertyAccessExpression(node) ? node.expression : node;
    return ts.isIdentifier(root) && this.declarationOf(root) === undefined ? node.getText() : undefined;
  }

  /** What a name stands for, if it is declared once and for all. */
  definitionOf(expression: ts.Expression): ts.Node | undefined {
    const node = bare(expression);
    const declaration = ts.isIdentifier(node) ? this.declarationOf(node) : undefined;
    if (declaration === undefined || this.isReassigned(declaration)) return undefined;
    return ts.isVariableDeclaration(declaration) && declaration.initializer
      ? bare(declaration.initializer)
      : declaration;
  }

  functionOf(expression: ts.Expression): FunctionNode | undefined {
    return [bare(expression), this.definitionOf(expression)].find(
      (node) => node && isFunction(node),
    ) as FunctionNode;
  }

  /** For a function that is made with `nondet` or `tabled`: that call. */
  procedureOf(expression: ts.Expression): ts.CallExpression | undefined {
    const node = this.definitionOf(expression);
    return node && ["nondet", "tabled"].includes(this.operatorOf(node) ?? "")
      ? (node as ts.CallExpression)
      : undefined;
  }

  /** For a call of one of ambling's functions: its name. */
  operatorOf(node: ts.Node): string | undefined {
    return ts.isCallExpression(node) ? this.libraryName(node.expression) : undefined;
  }

  /** Whether an expression is sure to make a program. */
  makesProgram(expression: ts.Expression, callers: readonly ts.Node[] = []): boolean {
    const node = bare(expression);
    if (ts.isConditionalExpression(node))
      return this.makesProgram(node.whenTrue, callers) && this.makesProgram(node.whenFalse, callers);
    if (!ts.isCallExpression(node)) return false;
    if (programMakers.has(this.operatorOf(node) ?? "") || this.procedureOf(node.expression)) return true;
    const fn = this.functionOf(node.expression);
    if (fn === undefined || fn.asteriskToken || callers.includes(fn)) return false;
    const results = resultsOf(fn);
    return results.length > 0 && results.every((result) => this.makesProgram(result, [...callers, fn]));
  }

  /** Whether a body may go on from here more than once. */
  isChoice(node: ts.Node): node is ts.YieldExpression {
    return (
      ts.isYieldExpression(node) && !deterministic.has(this.operatorOf(bare(node.expression ?? node)) ?? "")
    );
  }

  /** For a function that is called only while the call that it is passed to lasts: that call. */
  immediateCaller(fn: ts.Node): ts.CallExpression | undefined {
    const argument = wrapped(fn);
    const call = argument.parent;
    if (!ts.isCallExpression(call)) return undefined;
    if (this.operatorOf(call) === "couldBe") return ts.isYieldExpression(call.parent) ? call : undefined;
    const method = methodOf(call);
    if (method === undefined || this.operatorOf(call) !== undefined) return undefined;
    const isCallback = call.arguments[callbackPlaces.get(method) ?? -1] === argument;
    return isCallback && !this.otherMethods.has(method) ? call : undefined;
  }

  /** Whether a function is called where it is named, and not kept. */
  isCalled(use: ts.Identifier): boolean {
    return (
      (ts.isCallExpression(use.parent) && use.parent.expression === use) ||
      this.immediateCaller(use) !== undefined
    );
  }

  /** Whether a node is in a closure, made inside `scope`, that may be kept and called later. */
  isKept(node: ts.Node, scope: ts.Node): boolean {
    const closure = ts.findAncestor(node.parent, (outer) =>
      outer === scope ? "quit" : (isFunction(outer) && !this.immediateCaller(outer)) || ts.isClassLike(outer),
    );
    return closure !== undefined;
  }

  /** Whether a node is in a closure that may be called after `scope`, a function, has returned. */
  outlives(node: ts.Node, scope: ts.Node, supposed: readonly ts.Node[] = []): boolean {
    const escapes = (fn: ts.Node): boolean => {
      if (!isFunction(fn) || this.immediateCaller(fn) || supposed.includes(fn)) return false;
      const holder = ts.isFunctionDeclaration(fn) ? fn : wrapped(fn).parent;
      if (fn.asteriskToken || (holder !== fn && !ts.isVariableDeclaration(holder))) return true;
      return this.usesOf(holder).some(
        (use) => !this.isCalled(use) || this.outlives(use, scope, [...supposed, fn]),
      );
    };
    return ts.findAncestor(node, (outer) => (outer === scope ? "quit" : escapes(outer))) !== undefined;
  }

  /** Such as "theory.ts:12". */
  placeOf(node: ts.Node): string {
    return `${node.getSourceFile().fileName}:${this.lineOf(node)}`;
  }

  lineOf(node: ts.Node): number {
    return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
  }
}
