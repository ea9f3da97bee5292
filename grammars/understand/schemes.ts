// Brings the trees of different parsers to one form: Stanford's basic dependencies, with a copula as the head of its clause.
import { attach, type Node, spelling, type Tree } from "./dependencies.ts";
import { categoriesOf, isNegation, isRelative, secondPrepositions } from "./english/function-words.ts";

/** Universal Dependencies, later Stanford and ClearNLP. Another subtype goes as its type does. */
const renamed = new Map(
  Object.entries({
    obj: "dobj",
    dative: "iobj",
    xsubj: "nsubj",
    "nsubj:pass": "nsubj",
    nsubjpass: "nsubj",
    "aux:pass": "auxpass",
    "compound:prt": "prt",
    compound: "nn",
    nummod: "num",
    "det:predet": "predet",
    "nmod:poss": "poss",
    "nmod:tmod": "tmod",
    "obl:tmod": "tmod",
    npadvmod: "tmod",
    "acl:relcl": "rcmod",
    relcl: "rcmod",
    acl: "partmod",
    vmod: "partmod",
    infmod: "partmod",
    complm: "mark",
    purpcl: "xcomp",
    acomp: "attr",
    fixed: "mwe",
  }),
);

/** What belongs to a clause, and not to the noun or adjective that is its predicate. */
const ofClause = ["nsubj", "csubj", "expl", "aux", "mark", "advcl", "neg", "obl", "tmod", "parataxis", "cc"];

export function toBasic(tree: Tree): void {
  for (const node of tree.labelled("punct", "p")) tree.remove(node);
  for (const node of tree.labelled()) expandCollapsed(tree, node);
  for (const node of tree.labelled()) node.label = labelOf(node);
  for (const name of tree.labelled("flat").reverse()) headByLastName(tree, name);
  for (const copula of tree.labelled("cop")) raiseCopula(tree, copula);
  for (const node of tree.labelled()) raisePreposition(tree, node);
  for (const adverb of tree.labelled("advmod", "prt", "attr")) leadPreposition(tree, adverb);
  for (const conjunction of tree.labelled("cc"))
    if (conjunction.head!.label === "conj" && conjunction.position < conjunction.head!.position)
      conjunction.head = conjunction.head!.head;
  for (const to of tree.labelled("aux")) if (spelling(to) === "to") attachInfinitive(tree, to.head!);
  for (const phrase of tree.labelled("conj")) shareVerb(tree, phrase);
}

/** `prep_to(ran, tree)` and `conj_and(ball, block)` stand for words that the parse has dropped. */
function expandCollapsed(tree: Tree, node: Node): void {
  const isAgent = node.label === "agent" && spelling(node) !== "by";
  const [, type, words] = /^(prepc?|conj)_(.+)$/.exec(isAgent ? "prep_by" : node.label) ?? [];
  if (!words) return;
  const start = tree.startOf(node);
  node.label = type === "conj" ? type : "obl";
  words.split("_").forEach((text, index, { length }) => {
    const position = start - (length - index) / (length + 1);
    tree.add({ text, position }, type === "conj" ? "cc" : "case", node);
  });
}

function labelOf(node: Node): string {
  const [type] = node.label.split(":");
  const label = renamed.get(node.label) ?? renamed.get(type) ?? type;
  const text = spelling(node);
  if (label === "mark" && text === "to") return "aux";
  if (label === "advmod" && isNegation(text)) return "neg";
  if (label === "case" && /^['’]s?$/.test(text)) return "possessive";
  if (label === "agent" || (label === "iobj" && text === "to")) return "prep";
  return label;
}

function headByLastName(tree: Tree, name: Node): void {
  const first = name.head!;
  if (first.position > name.position) return attach(name, "nn", first);
  const others = tree.under(first).filter((node) => node !== name);
  tree.raise(name, "nn");
  for (const node of others) node.head = name;
}

function raiseCopula(tree: Tree, copula: Node): void {
  const predicate = copula.head!;
  const isPhrase = tree.under(predicate, "case").length > 0;
  const moving = tree
    .under(predicate)
    .filter(
      (node) =>
        ofClause.includes(node.label) ||
        (node.label === "conj" && tree.under(node, "nsubj").length > 0) ||
        (node.label === "advmod" && (isPhrase || node.position < copula.position)),
    );
  tree.raise(copula, isPhrase ? "obl" : "attr");
  for (const node of moving) node.head = copula;
}

/** A preposition heads its phrase. In "on top of", a noun stands between two. */
function raisePreposition(tree: Tree, object: Node): void {
  const markers = tree.under(object, "case").flatMap((marker) => [marker, ...tree.under(marker, "mwe")]);
  if (markers.length === 0) return;
  const hasNoun = markers.length === 3 && categoriesOf(spelling(markers[1])).length === 0;
  let [label, head] = [object.label === "conj" ? "conj" : "prep", object.head];
  markers.forEach((marker, index) => {
    attach(marker, label, head);
    marker.category = undefined;
    [label, head] = [hasNoun ? ["pobj", "prep"][index] : "pcomp", marker];
  });
  attach(object, "pobj", head);
  for (const conjunction of tree.under(object, "cc"))
    if (conjunction.position < markers[0].position) conjunction.head = markers[0];
}

/** "Next to" and "off of" are two prepositions. In "ran away from", the second is the verb's. */
function leadPreposition(tree: Tree, adverb: Node): void {
  const next = tree.nodes.at(tree.nodes.indexOf(adverb) + 1);
  if (next?.label !== "prep" || (next.head !== adverb && next.head !== adverb.head)) return;
  if (secondPrepositions.get(spelling(adverb)) === spelling(next)) {
    attach(next, "pcomp", adverb);
    adverb.label = "prep";
  } else if (adverb.label !== "attr") next.head = adverb.head;
}

/** In "forced the fish to go", parsers hang "go" on the verb or on the fish, or the fish on "go". */
function attachInfinitive(tree: Tree, infinitive: Node): void {
  const { label, head } = infinitive;
  if (label === "partmod" && head!.label === "dobj") attach(infinitive, "xcomp", head!.head);
  else if (label === "partmod") infinitive.label = "infmod";
  else if (label === "advcl" || label === "ccomp") infinitive.label = "xcomp";
  if (infinitive.label !== "xcomp" || tree.under(infinitive.head, "dobj").length > 0) return;
  for (const subject of tree.under(infinitive, "nsubj"))
    if (!isRelative(spelling(subject))) attach(subject, "dobj", infinitive.head);
}

/** In "to the tree and over the hill", both phrases are the verb's. */
function shareVerb(tree: Tree, phrase: Node): void {
  if (tree.under(phrase, "pobj", "pcomp").length === 0) return;
  const first = phrase.head!.label === "pobj" ? phrase.head!.head! : phrase.head!;
  if (first.label !== "prep") return;
  for (const conjunction of tree.under(phrase.head, "cc")) conjunction.head = first.head;
  attach(phrase, "prep", first.head);
}
