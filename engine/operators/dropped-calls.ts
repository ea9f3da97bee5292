import { type AnyNode, parseExpressionAt } from "acorn";
import { ancestor } from "acorn-walk";

/** What the text of a body shows of how it treats the results of its calls. */
export interface Habits {
  /** The functions whose results it drops or only tests, apart from JavaScript's own methods. */
  readonly dropped: ReadonlySet<string>;
  /** Whether it runs or returns programs that it has stored, so that one left over proves nothing. */
  readonly storesPrograms: boolean;
}

const builtIn = new Set([
  ...[
    Array.prototype,
    Map.prototype,
    Set.prototype,
    String.prototype,
    RegExp.prototype,
    Object,
    Array,
    Number,
    Math,
  ].flatMap((owner) => Object.getOwnPropertyNames(owner)),
  ...["log", "error", "warn", "debug", "assert", "write"],
]);

function parse(source: string): AnyNode | undefined {
  const options = {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowSuperOutsideMethod: true,
    checkPrivateFields: false,
  } as const;
  // A method is an expression only inside an object, and a bound function has no text.
  for (const text of [`(${source})`, `({${source}})`])
    try {
      return parseExpressionAt(text, 0, options);
    } catch {
      continue;
    }
  return undefined;
}

/** The name by which a function is called, unless it is one of JavaScript's methods. */
function nameOf(callee: AnyNode): string | undefined {
  if (callee.type === "Identifier") return callee.name;
  // Compilers to CommonJS write `(0, module.f)(x)`.
  const isImported = callee.type === "SequenceExpression";
  const member = isImported ? callee.expressions.at(-1)! : callee;
  if (member.type !== "MemberExpression" || member.property.type !== "Identifier") return undefined;
  return isImported || !builtIn.has(member.property.name) ? member.property.name : undefined;
}

/** Whether nothing keeps the value of the last node of a path from the root. */
function isDropped(path: readonly AnyNode[], index = path.length - 1): boolean {
  const [node, parent, grandparent] = [path[index], path[index - 1], path[index - 2]];
  switch (parent.type) {
    case "ExpressionStatement":
    case "UnaryExpression":
    case "IfStatement":
    case "WhileStatement":
      return true;
    case "SequenceExpression":
      return node !== parent.expressions.at(-1) || isDropped(path, index - 1);
    case "ConditionalExpression":
      return node === parent.test || isDropped(path, index - 1);
    case "LogicalExpression":
    case "ChainExpression":
      return isDropped(path, index - 1);
    case "ArrowFunctionExpression":
      return grandparent?.type === "CallExpression" && isDropped(path, index - 2);
    default:
      return false;
  }
}

/** Whether an expression's value may be one that was stored, rather than made on the spot. */
function isStored(node: AnyNode): boolean {
  if (node.type === "ConditionalExpression") return isStored(node.consequent) || isStored(node.alternate);
  if (node.type === "CallExpression")
    return node.callee.type === "MemberExpression" && nameOf(node.callee) === undefined;
  return ["Identifier", "MemberExpression", "ChainExpression", "LogicalExpression"].includes(node.type);
}

export function habitsOf(source: string): Habits {
  const dropped = new Set<string>();
  let storesPrograms = false;
  const tree = parse(source);
  if (tree !== undefined)
    ancestor(tree, {
      CallExpression({ callee }, _, path) {
        const name = nameOf(callee);
        if (name !== undefined && isDropped(path)) dropped.add(name);
      },
      YieldExpression({ argument }) {
        storesPrograms ||= argument != null && isStored(argument);
      },
      ArrowFunctionExpression({ body }) {
        storesPrograms ||= body.type === "Identifier" || body.type === "MemberExpression";
      },
      ReturnStatement({ argument }, _, path) {
        const owner = path.findLast(({ type }) => type.includes("Function"));
        storesPrograms ||=
          argument != null && !(owner as { generator?: boolean }).generator && isStored(argument);
      },
    });
  return { dropped, storesPrograms };
}
