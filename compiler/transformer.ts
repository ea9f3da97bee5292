import ts from "typescript";
import { checker, mayBeForgotten } from "./forgotten.ts";
import { Names } from "./names.ts";
import { Safety } from "./safety.ts";
import { arrow, block, call, does, factory, field, returns, unique, voidZero } from "./shapes.ts";
import type { Read } from "./siblings.ts";
import { Statements } from "./statements.ts";
import { type FunctionNode, isFunction, isPlainYield, nodesIn, Obstacle, wrapped } from "./syntax.ts";

/** What became of one generator function. */
export interface Outcome {
  readonly name: string;
  readonly line: number;
  /** If it is left to replay: why, and the line that shows it. */
  readonly obstacle?: { readonly reason: string; readonly line: number };
  /** Functions from elsewhere. Unless `nondet` or `tabled` made each, it is replayed after all. */
  readonly presumes: readonly string[];
}

export interface TransformerOptions {
  /** Which imports are of ambling. Default: "ambling". */
  readonly isLibrary?: (specifier: string, file: string) => boolean;
  /** Reads the files that the source imports, so that their functions are seen. Default: from the disk. */
  readonly read?: Read;
  readonly report?: (outcome: Outcome) => void;
}

/**
 * A TypeScript transformer, to run before types are removed. It gives each generator function that may be a body
 * a second form, which resumes without replay, and leaves the function itself to serve where that cannot.
 */
export function transformer({
  isLibrary = (specifier) => specifier === "ambling",
  read = ts.sys.readFile,
  report,
}: TransformerOptions = {}): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const usesLibrary = file.statements.some(
      (statement) =>
        ts.isImportDeclaration(statement) &&
        isLibrary((statement.moduleSpecifier as ts.StringLiteral).text, file.fileName),
    );
    return usesLibrary
      ? new FileTransformer(new Names(file, isLibrary, read), context, report).transform()
      : file;
  };
}

const mostYields = 200;

class FileTransformer {
  private readonly names: Names;
  private safety: Safety | undefined;
  private readonly context: ts.TransformationContext;
  private readonly report: TransformerOptions["report"];
  private readonly check = unique("notAProgram");
  private needsCheck = false;
  private readonly outcomes = new Map<ts.Node, Outcome>();

  constructor(names: Names, context: ts.TransformationContext, report: TransformerOptions["report"]) {
    [this.names, this.context, this.report] = [names, context, report];
  }

  transform(): ts.SourceFile {
    const visit = (node: ts.Node): ts.Node => this.rewrite(node, visit);
    const file = visit(this.names.file) as ts.SourceFile;
    for (const [fn, outcome] of this.outcomes) {
      // The engine sees to this, since such a body may close over objects that only a replay would set back.
      const outer = ts.findAncestor(fn.parent, (node) => this.outcomes.get(node)?.obstacle !== undefined);
      const obstacle = outer && { reason: "it is made inside a body that is replayed", line: outcome.line };
      this.report?.({ ...outcome, obstacle: outcome.obstacle ?? obstacle });
    }
    return this.needsCheck ? factory.updateSourceFile(file, [...file.statements, checker(this.check)]) : file;
  }

  private readonly rewrite = (original: ts.Node, visit: ts.Visitor): ts.Node => {
    const node = ts.visitEachChild(original, visit, this.context);
    if (mayBeForgotten(original, this.names)) {
      this.needsCheck = true;
      const place = factory.createStringLiteral(this.names.placeOf(original));
      return ts.setTextRange(call(this.check, node as ts.Expression, place), original);
    }
    if (ts.isFunctionExpression(original)) return this.attach(original, node as ts.Expression) ?? node;
    if (
      ts.isMethodDeclaration(original) &&
      ts.isObjectLiteralExpression(original.parent) &&
      original.name.getText() === "explain"
    ) {
      const { asteriskToken, typeParameters, parameters, body } = node as ts.MethodDeclaration;
      const fn = factory.createFunctionExpression(
        undefined,
        asteriskToken,
        undefined,
        typeParameters,
        parameters,
        undefined,
        body!,
      );
      const compiled = this.attach(original, ts.setTextRange(fn, original));
      return compiled ? factory.createPropertyAssignment("explain", compiled) : node;
    }
    if (!ts.isSourceFile(original) && !ts.isBlock(original)) return node;
    // A declared function may be used above its declaration.
    const attached = original.statements
      .filter(ts.isFunctionDeclaration)
      .flatMap((fn) => (fn.name && this.attach(fn, factory.createIdentifier(fn.name.text))) ?? []);
    if (attached.length === 0) return node;
    const statements = [...attached.map(does), ...(node as ts.Block).statements];
    return ts.isSourceFile(node)
      ? factory.updateSourceFile(node, statements)
      : factory.updateBlock(node as ts.Block, statements);
  };

  /** An expression that gives a function its compiled form, if it is a body that can have one. */
  private attach(fn: ts.Node, value: ts.Expression): ts.Expression | undefined {
    if (!this.isBody(fn)) return undefined;
    const { parent } = wrapped(fn);
    const holder =
      ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent) ? parent.name : undefined;
    const compiled = this.compile(fn);
    if (compiled === undefined) return undefined;
    // A function that is passed as an argument does not get the name of its variable or property.
    const named =
      holder && (ts.isIdentifier(holder) || ts.isStringLiteral(holder))
        ? factory.createElementAccessExpression(
            factory.createParenthesizedExpression(
              factory.createObjectLiteralExpression([
                factory.createPropertyAssignment(factory.createStringLiteral(holder.text), value),
              ]),
            ),
            factory.createStringLiteral(holder.text),
          )
        : value;
    return call(field(field(factory.createIdentifier("globalThis"), "Object"), "assign"), named, compiled);
  }

  /** A generator with a plain `yield` is an ordinary one, unless it is plainly meant as a body. */
  private isBody(node: ts.Node): node is FunctionNode {
    if (!isFunction(node) || node.asteriskToken === undefined) return false;
    const yields = nodesIn(node).filter(ts.isYieldExpression);
    if (this.names.operatorOf(wrapped(node).parent) !== undefined) return true;
    return yields.length > 0 && yields.every(({ asteriskToken }) => asteriskToken !== undefined);
  }

  private compile(fn: FunctionNode): ts.Expression | undefined {
    const { names } = this;
    const tell = (facts: Pick<Outcome, "obstacle" | "presumes">): void => {
      this.outcomes.set(fn, { name: this.nameOf(fn), line: names.lineOf(fn), ...facts });
    };
    try {
      this.checkForm(fn);
      const verdict = (this.safety ??= new Safety(names)).check(fn);
      const code = new Statements(fn, names, verdict, this.rewrite).compile(this.context);
      const presumes = [...new Set(verdict.presumed.map(({ text }) => text))];
      tell({ presumes });
      // A callee may not be initialized yet when the body is first called.
      const [found, missing] = [verdict.presumed, [voidZero()]].map((callees) =>
        block([returns(factory.createArrayLiteralExpression([...callees]))]),
      );
      const needs = arrow(
        [],
        [factory.createTryStatement(found, factory.createCatchClause(undefined, missing), undefined)],
      );
      return factory.createObjectLiteralExpression([
        factory.createPropertyAssignment("$compiled", code),
        ...(presumes.length === 0 ? [] : [factory.createPropertyAssignment("$needs", needs)]),
      ]);
    } catch (thrown) {
      // What was found before the stack ran out may rest on suppositions that were never checked.
      if (thrown instanceof RangeError) this.safety = undefined;
      const error = thrown instanceof RangeError ? new Obstacle(fn, "it is too large to analyse") : thrown;
      if (!(error instanceof Obstacle)) throw error;
      tell({ obstacle: { reason: error.message, line: names.lineOf(error.node) }, presumes: [] });
      return undefined;
    }
  }

  private checkForm(fn: FunctionNode): void {
    const yields = nodesIn(fn).filter(ts.isYieldExpression);
    const plain = yields.find(isPlainYield);
    if (plain) throw new Obstacle(plain, "it has a plain yield");
    if (yields.length > mostYields) throw new Obstacle(fn, `it has more than ${mostYields} yield*`);
    const holder = ts.isFunctionDeclaration(fn) ? fn : (wrapped(fn).parent as ts.Declaration);
    const uses = this.names.usesOf(holder);
    const isExported = ts.getCombinedModifierFlags(holder) & ts.ModifierFlags.Export;
    if (!isExported && uses.length > 0 && uses.every((use) => this.names.isCalled(use)))
      throw new Obstacle(fn, "it is a plain generator: wrap it in nondet");
  }

  private nameOf(fn: FunctionNode): string {
    const operator = this.names.operatorOf(wrapped(fn).parent);
    const holder = wrapped(/^(nondet|tabled)$/.test(operator ?? "") ? wrapped(fn).parent : fn).parent;
    const name =
      fn.name ??
      (ts.isVariableDeclaration(holder) || ts.isPropertyAssignment(holder) ? holder.name : undefined);
    return name?.getText() ?? (operator === "map" ? "the callback of map" : "an unnamed body");
  }
}
