import ts from "typescript";
import { bare, type FunctionNode, isFunction, isReference, nodesIn, wrapped, writerOf } from "./syntax.ts";
import { callbackPlaces, deterministic, programMakers } from "./vocabulary.ts";

/** What the names in one file refer to. */
export class Names {
  readonly file: ts.SourceFile;
  private readonly checker: ts.TypeChecker;
  private readonly isLibrary: (specifier: string) => boolean;
  private readonly reassigned = new Set<ts.Node | undefined>();

  /** `isLibrary` says which imports are of ambling. */
  constructor(file: ts.SourceFile, isLibrary: (specifier: string) => boolean) {
    this.file = file;
    this.isLibrary = isLibrary;
    const options = { noLib: true, noResolve: true, allowJs: true, types: [] };
    const host = { ...ts.createCompilerHost(options), getSourceFile: () => file };
    this.checker = ts.createProgram([file.fileName], options, host).getTypeChecker();
    for (const node of nodesIn(file, true))
      if (isReference(node) && writerOf(node)) this.reassigned.add(this.declarationOf(node));
  }

  /** Undefined for a global. */
  declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    const symbol =
      ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name
        ? this.checker.getShorthandAssignmentValueSymbol(name.parent)
        : this.checker.getSymbolAtLocation(name);
    return symbol?.declarations?.find(isFunction) ?? symbol?.valueDeclaration ?? symbol?.declarations?.[0];
  }

  isReassigned(declaration: ts.Node): boolean {
    return this.reassigned.has(declaration);
  }

  /** The name under which ambling exports what an expression refers to. */
  libraryName(expression: ts.Expression): string | undefined {
    const node = bare(expression);
    const root = ts.isPropertyAccessExpression(node) ? node.expression : node;
    const declaration = ts.isIdentifier(root) ? this.declarationOf(root) : undefined;
    const from = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier;
    if (from === undefined || !this.isLibrary((from as ts.StringLiteral).text)) return undefined;
    if (ts.isPropertyAccessExpression(node))
      return ts.isNamespaceImport(declaration!) ? node.name.text : node.getText();
    return ts.isImportSpecifier(declaration!)
      ? (declaration.propertyName ?? declaration.name).text
      : undefined;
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

  /** For a function that this file makes with `nondet` or `tabled`: that call. */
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
  makesProgram(expression: ts.Expression): boolean {
    const node = bare(expression);
    if (ts.isConditionalExpression(node))
      return this.makesProgram(node.whenTrue) && this.makesProgram(node.whenFalse);
    if (!ts.isCallExpression(node)) return false;
    return programMakers.has(this.operatorOf(node) ?? "") || this.procedureOf(node.expression) !== undefined;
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
    const callee = bare(call.expression);
    if (!ts.isPropertyAccessExpression(callee) || this.operatorOf(call) !== undefined) return undefined;
    return call.arguments[callbackPlaces.get(callee.name.text) ?? -1] === argument ? call : undefined;
  }

  /** Whether a node is in a closure, made inside `scope`, that may be kept and called later. */
  isKept(node: ts.Node, scope: ts.Node): boolean {
    const closure = ts.findAncestor(node.parent, (outer) =>
      outer === scope ? "quit" : (isFunction(outer) && !this.immediateCaller(outer)) || ts.isClassLike(outer),
    );
    return closure !== undefined;
  }

  /** Such as "theory.ts:12". */
  placeOf(node: ts.Node): string {
    return `${this.file.fileName}:${this.lineOf(node)}`;
  }

  lineOf(node: ts.Node): number {
    return this.file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  }
}
