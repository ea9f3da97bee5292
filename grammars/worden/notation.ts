// Scripts as people type them. A script is a term, so a corpus file holds one as it holds any meaning.
import { InputError } from "../../engine/errors.ts";
import { compareText } from "../../engine/show.ts";
import { atMost } from "../lines.ts";
import { constant, type Meaning } from "../meanings/meaning.ts";
import { deepestInFile, quotedName, readMeaning } from "../meanings/read.ts";
import { type Arrow, closure, nodesOf, renamed, Script, tidied } from "./script.ts";

const mostChildren = 100;
const spaced = new RegExp(String.raw`${quotedName}|(?<!\s)\s*([:<])\s*`, "g");

/** People put spaces around a colon or an arrow, which a term's name cannot have. */
export const closedUp = (text: string): string =>
  text.replace(spaced, (whole, sign?: string) => sign ?? whole);

/** Reads a script or an m-script, such as `event(is:eat, entity(role:agent, is:being.fred))`. */
export function readScript(text: string): Script {
  return checkedLinks(tidied(scriptOf(termOf(text))));
}

/** The script that a meaning in a corpus spells. Throws `InputError`. */
export function meaningOf(term: Meaning): Script {
  const script = tidied(scriptOf(term));
  if (script.hasMarks) throw new InputError("a meaning cannot have trump marks");
  return script;
}

export const termOf = (text: string): Meaning =>
  readMeaning(closedUp(text), { ground: true, maxDepth: deepestInFile });

/** The script that a term spells. Letter case does not count. */
export function scriptOf(term: Meaning): Script {
  const type = term.name.toLowerCase();
  if (term.kind !== "application" || !/^[\p{L}\p{M}\p{N}_-]+$/u.test(type))
    throw new InputError(`"${term.name}" cannot begin a script: write a node, such as entity(is:dog)`);
  const slots = new Map<string, string>();
  const [children, arrows, marks]: [Script[], Arrow[], string[]] = [[], [], []];
  for (const item of term.args) {
    const text = item.name.toLowerCase().normalize("NFC");
    const [, name, value] = /^([^:]+):(.*)$/su.exec(text) ?? [];
    if (item.kind === "application") children.push(scriptOf(item));
    else if (name !== undefined) slots.set(name, checkedValue(name, value, slots));
    else if (/^[!=][\p{L}\p{N}]+$/u.test(text)) marks.push(text);
    else if (/^\d+(<\d+)+$/.test(text)) arrows.push(...chainOf(text));
    else
      throw new InputError(
        `in ${term.name}(…), "${item.name}" is not a slot such as is:dog, a node such as entity(), an arrow such as 1<2 or a mark such as !a`,
      );
  }
  atMost(mostChildren, children.length, "a node", "children");
  if (arrows.flat().some((index) => index < 0 || index >= children.length))
    throw new InputError(`an arrow in ${type}(…) names a child that it does not have`);
  const closed = closure(arrows);
  if (closed === undefined) throw new InputError(`the arrows in ${type}(…) go round in a circle`);
  return new Script(type, { slots, children, arrows: closed, marks });
}

function checkedValue(name: string, value: string, slots: ReadonlyMap<string, string>): string {
  if (slots.has(name)) throw new InputError(`a node has the slot ${name} twice`);
  if (value === "?" || value.split(".").includes(""))
    throw new InputError(`"${name}:${value}" needs a value, such as dog, being.animal or ?x`);
  return value;
}

function chainOf(text: string): Arrow[] {
  const places = text.split("<").map((place) => Number(place) - 1);
  return places.slice(1).map((later, index) => [places[index], later]);
}

export function checkedLinks(script: Script): Script {
  const marks = new Set<string>();
  for (const mark of script.hasMarks ? nodesOf(script).flatMap((node) => node.marks) : []) {
    if (marks.has(mark)) throw new InputError(`${mark} marks two nodes`);
    marks.add(mark);
  }
  for (const mark of marks)
    if (!marks.has(`!${mark.slice(1)}`))
      throw new InputError(`${mark} has no !${mark.slice(1)} to come from`);
  return script;
}

const leading = ["role", "is", "id"];

function slotsInOrder({ slots }: Script): [string, string][] {
  const rankOf = (name: string): number => (leading.indexOf(name) + 1 || 4) + Number(/^[~^]/.test(name));
  return [...slots].sort(([a], [b]) => rankOf(a) - rankOf(b) || compareText(a, b));
}

/** The arrows that do not follow from others. */
function directArrows(script: Script): Arrow[] {
  const { arrows } = script;
  return arrows
    .filter(([i, j]) => !arrows.some(([from, via]) => from === i && script.precedes(via, j)))
    .sort(([i, j], [k, l]) => i - k || j - l);
}

/** What is written in a node, apart from its children. */
export function itemsOf(script: Script): string[] {
  return [
    ...script.marks,
    ...slotsInOrder(script).map(([name, value]) => `${name}:${value}`),
    ...directArrows(script).map(([i, j]) => `${i + 1}<${j + 1}`),
  ];
}

/** A script as it stands. */
export function spelled(script: Script): string {
  const items = itemsOf(script).map((item) => (/[\s,()'"]/.test(item) ? String(constant(item)) : item));
  return `${script.type}(${[...items, ...script.children.map(spelled)].join(", ")})`;
}

/** An order of scripts that takes no notice of the names of variables. */
function ranked(a: Script, b: Script): number {
  const keyOf = (node: Script): string => {
    const slots = slotsInOrder(node).map(([name, value]) => `${name}:${value[0] === "?" ? "?" : value}`);
    return `${node.type} ${slots.join(" ")}`;
  };
  let order = compareText(keyOf(a), keyOf(b)) || a.children.length - b.children.length;
  for (let index = 0; order === 0 && index < a.children.length; index++)
    order = ranked(a.children[index], b.children[index]);
  return order;
}

/** With sisters in the order of their arrows, and then of their types and slots. */
export function sorted(script: Script): Script {
  const node = script.mapping(sorted);
  if (node.children.length < 2) return node;
  const earlier = node.children.map((_, index) => node.arrows.filter(([, later]) => later === index).length);
  const order = [...node.children.keys()].sort(
    (i, j) => earlier[i] - earlier[j] || ranked(node.children[i], node.children[j]),
  );
  return node.with({
    children: order.map((index) => node.children[index]),
    arrows: node.arrows.map(([i, j]) => [order.indexOf(i), order.indexOf(j)]),
  });
}

/** With its variables numbered in the order in which they are printed. */
export function numbered(script: Script): Script {
  const names = new Map<string, string>();
  const visit = (node: Script): void => {
    if (!node.hasVariables) return;
    for (const [, value] of slotsInOrder(node))
      if (value[0] === "?" && !names.has(value)) names.set(value, `?${names.size}`);
    node.children.forEach(visit);
  };
  visit(script);
  return renamed(script, (variable) => names.get(variable));
}

export const canonical = (script: Script): Script => numbered(sorted(tidied(script)));

export const printScript = (script: Script): string => spelled(canonical(script));
