// From a sentence to the parse links that rules read.
import { InputError } from "../../engine/errors.ts";
import { attach, levelOf, mostWords, type Node, spelling, Tree } from "./dependencies.ts";
import {
  type Category,
  isBe,
  isDisjunction,
  isParticle,
  isRelative,
  isRestrictive,
  mayTakeOf,
} from "./english/function-words.ts";
import { type Complement, isUsual } from "./english/frames.ts";
import type { Lexicon, Reading } from "./english/lexicon.ts";
import { parseEnglish } from "./english/parse.ts";
import type { Sentence } from "./example.ts";
import { categoryOfLabel, nameOfLabel } from "./labels.ts";
import { toBasic } from "./schemes.ts";
import { Structure } from "./structure.ts";
import { linkThread, type Word } from "./thread.ts";

type Link = readonly [label: string, head: Node, dependent: Node];

/** The parse links of a sentence, in its order. Throws `OutsideGrammarError` for English that it cannot parse. */
export function linksOf(sentence: Sentence, lexicon: Lexicon): Structure[] {
  const parse = typeof sentence === "string" ? parseEnglish(sentence, lexicon) : sentence;
  if (parse.dependencies.length > 2 * mostWords)
    throw new InputError(`the parse has more than ${2 * mostWords} dependencies`, parse.line);
  const tree = new Tree(parse);
  toBasic(tree);
  for (const part of tree.labelled("nn").reverse()) joinName(tree, part);
  for (const second of tree.labelled("pcomp", "dep", "mwe")) joinPrepositions(tree, second);
  for (const preposition of tree.labelled("prep")) makeParticle(tree, preposition);
  for (const subject of tree.labelled("nsubj"))
    if (spelling(subject) === "there") makeExpletive(tree, subject);
  for (const verb of tree.labelled("partmod", "xcomp")) makeSmallClause(tree, verb, lexicon);
  for (const negation of tree.labelled("neg")) narrowNegation(tree, negation);
  const words = new Map(tree.nodes.map((node, index) => [node, wordOf(tree, node, index, lexicon)]));
  const thing = (node: Node): Structure => new Structure("thing", words.get(node)!);
  return tree.nodes
    .flatMap((node) => linksAt(tree, node))
    .map(([label, ...ends]) => new Structure("relation", linkThread(nameOfLabel(label)), ends.map(thing)));
}

const isCapitalised = ({ text }: Node): boolean => /^\p{Lu}\P{Lu}/u.test(text);

/** "New York" is one word. */
function joinName(tree: Tree, part: Node): void {
  const name = part.head!;
  if (tree.nodes[tree.nodes.indexOf(part) + 1] !== name || !isCapitalised(part) || !isCapitalised(name))
    return;
  name.text = `${part.text.replace(/\.$/, "")}-${name.text}`;
  name.lemma = undefined;
  tree.remove(part);
}

/** Whether a preposition is "off" or "out", and the only one of a verb other than "be". */
function isVerbsOwn(tree: Tree, preposition: Node): boolean {
  const { head, label } = preposition;
  if (!head || label !== "prep" || isBe(spelling(head)) || categoryOf(tree, head) !== "verb") return false;
  return mayTakeOf(spelling(preposition)) && tree.under(head, "prep", "prt", "dobj").length === 1;
}

/** Two prepositions stay two links in "fell off of", are a particle and one in "up to", and else are one word. */
function joinPrepositions(tree: Tree, second: Node): void {
  const first = second.head;
  if (first?.label !== "prep" && first?.label !== "root") return;
  if (tree.under(second, "pobj", "pcomp").length + tree.under(first, "pobj").length === 0) return;
  const isOf = spelling(second) === "of";
  if (isOf && isVerbsOwn(tree, first)) {
    second.label = "pcomp";
    for (const object of tree.under(first, "pobj")) object.head = second;
  } else if (!isOf && isParticle(spelling(first)) && first.head) {
    attach(second, "prep", first.head);
    first.label = "prt";
  } else {
    if (!isOf || !isParticle(spelling(first))) first.text = `${first.text}-${second.text}`;
    first.lemma = undefined;
    tree.remove(second);
  }
}

/** The Stanford parser of the paper reads "fell off the shelf" as a particle and an object. */
function makeParticle(tree: Tree, preposition: Node): void {
  const [object] = tree.under(preposition, "pobj");
  if (!object || !isVerbsOwn(tree, preposition)) return;
  preposition.label = "prt";
  attach(object, "dobj", preposition.head);
}

/** In "imagine a bird flying", what is imagined is the clause. Parsers make the bird an object. */
function makeSmallClause(tree: Tree, verb: Node, lexicon: Lexicon): void {
  const [object] = verb.label === "partmod" ? [verb.head!] : tree.under(verb.head, "dobj");
  if (object?.label !== "dobj" || tree.under(verb, "aux").length > 0) return;
  const takesOne = (reading: Reading): boolean =>
    reading.category === "verb" && isUsual(reading, "smallClause");
  if (verb.label === "partmod" && !spelling(verb).endsWith("ing")) return;
  if (!lexicon.readingsOf(spelling(object.head!)).some(takesOne)) return;
  attach(verb, "ccomp", object.head);
  attach(object, "nsubj", verb);
}

function makeExpletive(tree: Tree, there: Node): void {
  there.label = "expl";
  for (const subject of tree.under(there.head, "attr")) subject.label = "nsubj";
}

/** "Not only ran" and "ran not to the fence" deny the next word, and not the verb. */
function narrowNegation(tree: Tree, negation: Node): void {
  const [verb, next] = [negation.head!, tree.nodes[tree.nodes.indexOf(negation) + 1]];
  if (next?.head !== verb) return;
  const isOfPhrase = next.label === "prep" && verb.position < negation.position && !isBe(spelling(verb));
  if (isOfPhrase || isRestrictive(spelling(next))) negation.head = next;
}

function categoryOf(tree: Tree, node: Node): Category | undefined {
  if (node.label === "conj") return node.category ?? categoryOf(tree, node.head!);
  const has = (...labels: string[]): boolean => tree.under(node, ...labels).length > 0;
  const shown = has("det", "poss") ? "noun" : has("nsubj", "dobj", "aux", "ccomp") ? "verb" : undefined;
  const byLabel = has("pobj", "pcomp") ? "preposition" : categoryOfLabel(node.label);
  return byLabel === "preposition" || byLabel === "particle" ? byLabel : (node.category ?? byLabel ?? shown);
}

/** An auxiliary has none of its own, and "be" is one verb whatever follows it. */
function complementsOf(tree: Tree, verb: Node): Complement[] {
  const has = (...labels: string[]): boolean => tree.under(verb, ...labels).length > 0;
  if (verb.label.startsWith("aux") || verb.label === "amod" || isBe(spelling(verb))) return [];
  const isPassive = has("auxpass") || (verb.label === "partmod" && !spelling(verb).endsWith("ing"));
  const hasObject = isPassive || (has("dobj") && !tree.under(verb, "prt").map(spelling).some(mayTakeOf));
  if (has("ccomp")) return ["clause", "smallClause"];
  if (has("attr")) return ["adjective"];
  if (!has("xcomp")) return hasObject ? ["object", "twoObjects"] : ["nothing"];
  // An infinitive may only give a purpose, as in "ran to see".
  return hasObject ? ["objectAndInfinitive", "object"] : ["infinitive", "gerund", "nothing"];
}

function wordOf(tree: Tree, node: Node, position: number, lexicon: Lexicon): Word {
  const isName = isCapitalised(node) && tree.under(node, "det").length === 0;
  const capital = isName ? (position === 0 ? "initial" : "name") : undefined;
  const category = categoryOf(tree, node);
  const complements = category === "verb" ? complementsOf(tree, node) : [];
  const entry = lexicon.entryFor(node.text, { category, lemma: node.lemma, capital, complements });
  return { ...entry, id: String(position), position, level: levelOf(node) };
}

/** The link to a word from its head, and those that its place implies. */
function linksAt(tree: Tree, node: Node): Link[] {
  const { label, head } = node;
  const [subject] = tree.under(node, "nsubj");
  const shared = subject ? undefined : sharedSubject(tree, node);
  const isQuestion = subject && isBe(spelling(node)) && node.position < subject.position;
  return [
    ...(shared ? [subjectLink(tree, node, shared)] : []),
    ...(isQuestion && tree.under(node, "expl").every((there) => there.position > node.position)
      ? [["inverted", node, node] as const]
      : []),
    ...sharedNegations(tree, node).map((negation) => ["neg", node, negation] as const),
    ...(head ? [ownLink(tree, label, head, node)] : []),
  ];
}

function ownLink(tree: Tree, label: string, head: Node, node: Node): Link {
  // "The dog that ran" has the links of "the dog ran".
  const dependent = head.label === "rcmod" && isRelative(spelling(node)) ? head.head! : node;
  if (label === "nsubj") return subjectLink(tree, head, dependent);
  if (label === "attr" && isBe(spelling(head))) return ["cop", node, head];
  const [subject] = tree.under(head, "nsubj", "expl");
  const isInverted = label.startsWith("aux") && subject && node.position < subject.position;
  return [isInverted && spelling(node) !== "to" ? "inverted" : label, head, dependent];
}

function subjectLink(tree: Tree, verb: Node, subject: Node): Link {
  const [predicate = verb] = isBe(spelling(verb)) ? tree.under(verb, "attr") : [];
  return [tree.under(verb, "auxpass").length > 0 ? "nsubjpass" : "nsubj", predicate, subject];
}

/** "The dog did not run or jump" denies both verbs. */
function sharedNegations(tree: Tree, verb: Node): Node[] {
  if (verb.label !== "conj" || tree.under(verb, "nsubj", "aux", "neg").length > 0) return [];
  if (!tree.under(verb.head, "cc").map(spelling).some(isDisjunction)) return [];
  return [...tree.under(verb.head, "neg"), ...sharedNegations(tree, verb.head!)];
}

/** The subject of the second verb in "the dog ran and jumped", "the dog running" and "the dog that ran". */
function sharedSubject(tree: Tree, verb: Node): Node | undefined {
  const { label, head } = verb;
  if (label === "rcmod" || (label === "partmod" && spelling(verb).endsWith("ing"))) return head;
  if (label !== "conj" || categoryOf(tree, verb) !== "verb") return undefined;
  const [subject = sharedSubject(tree, head!)] = tree.under(head, "nsubj");
  return subject && head!.label === "rcmod" && isRelative(spelling(subject)) ? head!.head : subject;
}
