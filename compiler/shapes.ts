// Short ways to write the few shapes of code that the compiler emits.
import ts from "typescript";

export const { factory } = ts;

let serial = 0;

/** TypeScript finds a free name by counting from 1, which takes quadratic time unless the stems differ. */
export const unique = (name: string): ts.Identifier => factory.createUniqueName(`${name}${++serial}`);

export const voidZero = (): ts.Expression => factory.createVoidZero();

export const field = (object: ts.Expression, name: string): ts.Expression =>
  factory.createPropertyAccessExpression(object, name);

export const call = (callee: ts.Expression, ...args: ts.Expression[]): ts.Expression =>
  factory.createCallExpression(callee, undefined, args);

export const block = (statements: readonly ts.Statement[]): ts.Block => factory.createBlock(statements, true);

export const returns = (value: ts.Expression): ts.Statement => factory.createReturnStatement(value);

export const does = (expression: ts.Expression): ts.Statement =>
  factory.createExpressionStatement(expression);

export const when = (test: ts.Expression, then: readonly ts.Statement[]): ts.Statement =>
  factory.createIfStatement(test, block(then));

export const choose = (test: ts.Expression, yes: ts.Expression, no: ts.Expression): ts.Expression =>
  factory.createConditionalExpression(test, undefined, yes, undefined, no);

export const declare = (
  name: ts.BindingName,
  value: ts.Expression | undefined,
  flags: ts.NodeFlags = ts.NodeFlags.Const,
): ts.Statement =>
  factory.createVariableStatement(
    undefined,
    factory.createVariableDeclarationList(
      [factory.createVariableDeclaration(name, undefined, undefined, value)],
      flags,
    ),
  );

export const parameter = (name: ts.Identifier): ts.ParameterDeclaration =>
  factory.createParameterDeclaration(undefined, undefined, name);

export const arrow = (
  parameters: readonly (ts.Identifier | ts.ParameterDeclaration)[],
  statements: readonly ts.Statement[],
): ts.Expression =>
  factory.createArrowFunction(
    undefined,
    undefined,
    parameters.map((item) => (ts.isIdentifier(item) ? parameter(item) : item)),
    undefined,
    undefined,
    block(statements),
  );
