/**
 * Kenunia parsed by generate and filter, in the cascade of Siskind (1992) §4.3.4: X-bar theory,
 * Move-α, the case filter, θ-marking. It imports nothing, so that it shares no mistake with the
 * tabled grammar that is tested and timed against it.
 */

export interface PlainAnalysis {
  tree: string;
  empties: number;
  propositions: Record<string, string>;
}

type Model = Readonly<Record<string, string>>;
type Label = `${"N" | "V" | "P" | "D" | "I" | "C"}${0 | 1 | 2}`;
type Propositions = readonly (readonly [key: string, value: string])[];
type Grid = readonly { role: string; index: number }[];

interface Span {
  from: number;
  to: number;
  empties: number;
}

/** `argument` is a complement or a specifier. */
type Relation = "head" | "argument" | "adjunct";

/** Shared between trees, and even within one. A terminal with no word is a trace. */
interface Tree {
  label: Label;
  word?: string;
  children: readonly Tree[];
  headAt: number;
  /** The grid of the ultimate head; unknown for a trace until Move-α. */
  grid?: Grid;
  /** What the tree needs beyond the model. */
  propositions: Propositions;
}

/** One occurrence of a subtree in a whole tree. */
interface Node {
  label: Label;
  word?: string;
  relation: Relation;
  parent?: Node;
  children: Node[];
}

/** From each trace to its antecedent. */
type Links = ReadonlyMap<Node, Node>;

const ZERO = "∅";
const MOVABLE: readonly Label[] = ["V0", "D2", "P2", "C2"];
const SELECTED: Partial<Record<Label, Label[]>> = { D0: ["N2"], I0: ["V2"], C0: ["I2"] };
const ADJUNCTS: Partial<Record<Label, Label[]>> = { I0: ["V0"], N2: ["P2", "C2"], V2: ["P2", "C2"] };

const barOf = (label: Label): number => Number(label[1]);
const isLexical = (label: Label): boolean => "NVP".includes(label.charAt(0));
const isTrace = (node: Node): boolean => node.children.length === 0 && node.word === undefined;
const isOvert = (node: Node): boolean => (node.word ?? ZERO) !== ZERO || node.children.some(isOvert);
const sisterOf = (node: Node): Node | undefined => node.parent?.children.find((n) => n !== node);

function gridOf(word: string | undefined, model: Model): Grid {
  const entries = word === undefined ? [] : (model[`grid(${word})`]?.match(/\S+/g) ?? []);
  return entries.map((entry) => ({ role: entry.slice(0, -2), index: Number(entry.slice(-1)) }));
}

function union(some: Propositions, others: Propositions): Propositions | undefined {
  if (others.some((a) => some.some((b) => a[0] === b[0] && a[1] !== b[1]))) return undefined;
  const added = others.filter((a) => !some.some((b) => a[0] === b[0]));
  return added.length === 0 ? some : some.concat(added);
}

/** The two local θ-constraints of §4.3.4, with c-selection. */
function allowsArgument({ label, grid }: Tree, present: boolean): boolean {
  if (label in SELECTED) return present;
  if (grid === undefined) return true;
  const marks = grid.some(({ index }) => index === barOf(label));
  return present ? marks || !isLexical(label) : !marks;
}

/** Lists the C2 trees over the words that have exactly so many empty terminals. */
function xBar(words: readonly string[], model: Model): (empties: number) => Iterable<Tree> {
  const table = new Map<string, readonly Tree[]>();

  function assume(wanted: Model): Propositions | undefined {
    const entries = Object.entries(wanted);
    if (entries.some(([key, value]) => (model[key] ?? value) !== value)) return undefined;
    return entries.filter(([key]) => !(key in model));
  }

  function* terminals(label: Label, word: string): Generator<Tree> {
    const leaf = { label, children: [], headAt: 0 };
    const propositions = assume({
      [`category(${word})`]: label.charAt(0),
      [`bar-level(${word})`]: label.charAt(1),
    });
    const grid = gridOf(word, model);
    // A maximal terminal has no argument, so it could never discharge a grid.
    const discharges = barOf(label) === 0 || grid.length === 0;
    if (propositions && discharges) yield { ...leaf, word, grid, propositions };
    if (word === ZERO && MOVABLE.includes(label)) yield { ...leaf, propositions: [] };
  }

  function* pairs(label: Label, head: Label, others: Label[], span: Span): Generator<Tree> {
    const adjoins = head === label;
    const parameter = `${adjoins ? "adjoin" : "head"} ${head}`;
    for (const [headAt, value] of (adjoins ? ["right", "left"] : ["initial", "final"]).entries()) {
      const order = assume({ [parameter]: value });
      if (!order) continue;
      for (const [left, right] of splits(span)) {
        const [headSpan, otherSpan] = headAt === 0 ? [left, right] : [right, left];
        const sisters = others.flatMap((other) => trees(other, otherSpan));
        if (sisters.length === 0) continue;
        for (const child of trees(head, headSpan)) {
          const base = (adjoins || allowsArgument(child, true)) && union(child.propositions, order);
          if (!base) continue;
          for (const sister of sisters) {
            const propositions = union(base, sister.propositions);
            if (!propositions) continue;
            const children = headAt === 0 ? [child, sister] : [sister, child];
            yield { label, children, headAt, grid: child.grid, propositions };
          }
        }
      }
    }
  }

  function* build(label: Label, span: Span): Generator<Tree> {
    const bar = barOf(label);
    if (bar !== 1 && sizeOf(span) === 1) {
      yield* terminals(label, words.slice(span.from, span.to)[0] ?? ZERO);
    }
    if (bar > 0) {
      const head = `${label.charAt(0)}${bar - 1}` as Label;
      for (const child of trees(head, span)) {
        if (!allowsArgument(child, false)) continue;
        const { grid, propositions } = child;
        yield { label, children: [child], headAt: 0, grid, propositions };
      }
      yield* pairs(label, head, bar === 2 ? ["D2"] : (SELECTED[head] ?? ["D2", "P2", "C2"]), span);
    }
    const adjuncts = ADJUNCTS[label];
    if (adjuncts) yield* pairs(label, label, adjuncts, span);
  }

  function trees(label: Label, span: Span): readonly Tree[] {
    const key = `${label} ${span.from} ${span.to} ${span.empties}`;
    const found = table.get(key) ?? [...build(label, span)];
    table.set(key, found);
    return found;
  }

  // Whole trees are the most numerous, and each is read once, so they are not stored.
  return (empties) => build("C2", { from: 0, to: words.length, empties });
}

const sizeOf = ({ from, to, empties }: Span): number => to - from + empties;

/** Each half has a terminal, so left recursion ends. */
function* splits({ from, to, empties }: Span): Generator<[Span, Span]> {
  for (let middle = from; middle <= to; middle++) {
    for (let used = 0; used <= empties; used++) {
      const left = { from, to: middle, empties: used };
      const right = { from: middle, to, empties: empties - used };
      if (sizeOf(left) > 0 && sizeOf(right) > 0) yield [left, right];
    }
  }
}

/** Appends to `nodes` in preorder, which is the order of the printed tree. */
function unfold(tree: Tree, nodes: Node[], relation: Relation = "head", parent?: Node): Node {
  const node: Node = { label: tree.label, word: tree.word, relation, parent, children: [] };
  nodes.push(node);
  const other = tree.children[tree.headAt]?.label === tree.label ? "adjunct" : "argument";
  node.children = tree.children.map((child, at) =>
    unfold(child, nodes, at === tree.headAt ? "head" : other, node),
  );
  return node;
}

function dominates(upper: Node, lower: Node | undefined): boolean {
  return lower !== undefined && (lower === upper || dominates(upper, lower.parent));
}

function mayBind(antecedent: Node, trace: Node): boolean {
  if (antecedent.label !== trace.label || antecedent.parent === trace.parent) return false;
  let bound = antecedent.parent;
  while (bound && barOf(bound.label) !== 2) bound = bound.parent;
  return bound !== undefined && dominates(bound, trace) && !dominates(antecedent, trace);
}

function ultimate(node: Node, links: Links): Node {
  const antecedent = links.get(node);
  return antecedent ? ultimate(antecedent, links) : node;
}

function moveAlpha(nodes: readonly Node[]): Links[] {
  const extend = (links: Links, trace: Node): Links[] =>
    nodes
      .filter((node) => mayBind(node, trace) && ![...links.values()].includes(node))
      // Two traces can m-command each other, but a chain must end in a non-trace.
      .filter((node) => ultimate(node, links) !== trace)
      .map((node) => new Map(links).set(trace, node));
  return nodes
    .filter(isTrace)
    .reduce<Links[]>((all, trace) => all.flatMap((links) => extend(links, trace)), [new Map()]);
}

function passesCase(nodes: readonly Node[], links: Links, model: Model, byChain: boolean): boolean {
  const inCasePosition = (node: Node): boolean => {
    const sister = sisterOf(node);
    if (sister?.label !== "V0") return sister?.label === "I1" || sister?.label === "P0";
    return gridOf(ultimate(sister, links).word, model).some(({ index }) => index === 1);
  };
  const hasCase = (node: Node): boolean =>
    inCasePosition(node) ||
    (byChain && [...links.keys()].some((t) => ultimate(t, links) === node && inCasePosition(t)));
  return nodes.every((node) => node.label !== "D2" || !isOvert(node) || hasCase(node));
}

function referentOf(node: Node, links: Links, model: Model): string {
  const { label, word, children } = ultimate(node, links);
  const source = barOf(label) === 1 && !isLexical(label) ? "argument" : "head";
  const child = children.find(({ relation }) => relation === source);
  return child ? referentOf(child, links, model) : (model[`referent(${word ?? ZERO})`] ?? "⊥");
}

function recipientOf(terminal: Node, index: number): Node | undefined {
  let node = terminal;
  while (node.relation === "head" && node.parent && barOf(node.parent.label) <= index) {
    node = node.parent;
  }
  const sister = sisterOf(node);
  return barOf(node.label) === index && sister?.relation === "argument" ? sister : undefined;
}

function passesTheta(
  nodes: readonly Node[],
  links: Links,
  model: Model,
  thetaMap: readonly string[],
): boolean {
  const antecedents = [...links.values()];
  const marked = new Set<Node>();
  for (const node of nodes) {
    if (node.children.length > 0 || antecedents.includes(node)) continue;
    for (const { role, index } of gridOf(ultimate(node, links).word, model)) {
      const recipient = recipientOf(node, index);
      if (!recipient || antecedents.includes(recipient)) return false;
      const referent = referentOf(recipient, links, model);
      if (referent === "⊥" || !thetaMap.includes(`${role}(${referent})`)) return false;
      marked.add(recipient);
    }
  }
  const needsRole = ({ relation, parent }: Node): boolean =>
    relation === "argument" && parent !== undefined && isLexical(parent.label);
  return marked.size > 0 && nodes.every((node) => marked.has(node) || !needsRole(node));
}

function brackets(root: Node, nodes: readonly Node[], links: Links): string {
  const antecedents = [...links.values()];
  const members = nodes.filter((node) => links.has(node) || antecedents.includes(node));
  const chains = [...new Set(members.map((node) => ultimate(node, links)))];
  const show = (node: Node): string => {
    const index = chains.indexOf(ultimate(node, links)) + 1;
    const inside = isTrace(node) ? "t" : (node.word ?? node.children.map(show).join(" "));
    return `[${node.label}${index > 0 ? `_${index}` : ""} ${inside}]`;
  };
  return show(root);
}

/** Every analysis that agrees with the model, those with fewer empty terminals first. */
export function plainAnalyses(
  words: readonly string[],
  thetaMap: readonly string[],
  model: Model,
  { empties: limit = 3, caseByChain = false }: { empties?: number; caseByChain?: boolean } = {},
): PlainAnalysis[] {
  const treesWith = xBar(words, model);
  const analyses: PlainAnalysis[] = [];
  for (let empties = 0; empties <= limit; empties++) {
    for (const tree of treesWith(empties)) {
      const nodes: Node[] = [];
      const root = unfold(tree, nodes);
      for (const links of moveAlpha(nodes)) {
        if (!passesCase(nodes, links, model, caseByChain)) continue;
        if (!passesTheta(nodes, links, model, thetaMap)) continue;
        const propositions = Object.fromEntries(tree.propositions);
        analyses.push({ tree: brackets(root, nodes, links), empties, propositions });
      }
    }
  }
  return analyses;
}
