import ts from "typescript";
import { call, choose, factory, field } from "./shapes.ts";

const isSimple = (element: ts.ArrayBindingElement): boolean =>
  ts.isOmittedExpression(element) ||
  (ts.isIdentifier(element.name) && !element.dotDotDotToken && !element.initializer);

/** `const [a, b] = name` by index where the value is a plain array. V8 would make an iterator, and much code. */
export function byIndex(node: ts.Node, direct: ts.Expression): ts.Node {
  if (!ts.isVariableDeclaration(node)) return node;
  const { name: pattern, initializer: value } = node;
  if (!ts.isArrayBindingPattern(pattern) || value === undefined || !ts.isIdentifier(value)) return node;
  if (pattern.elements.length === 0 || !pattern.elements.every(isSimple)) return node;
  const fields = pattern.elements.flatMap((element, index) =>
    ts.isOmittedExpression(element)
      ? []
      : factory.createBindingElement(undefined, factory.createNumericLiteral(index), element.name),
  );
  const maker = factory.createPropertyAccessChain(
    value,
    factory.createToken(ts.SyntaxKind.QuestionDotToken),
    "constructor",
  );
  const taken = call(field(direct, "first"), value, factory.createNumericLiteral(pattern.elements.length));
  return factory.createVariableDeclaration(
    factory.createObjectBindingPattern(fields),
    undefined,
    undefined,
    choose(
      factory.createStrictEquality(maker, field(direct, "Array")),
      value,
      ts.setTextRange(taken, pattern),
    ),
  );
}
