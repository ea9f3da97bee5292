// A word as one line: `entity(!a) slept => event(is:sleep, entity(=a, role:agent)) @ 3`.
import { InputError } from "../../engine/errors.ts";
import { atMost, entriesOf, onLine } from "../lines.ts";
import { quotedName } from "../meanings/read.ts";
import { asSeen, asTyped } from "../typography.ts";
import { checkedLinks, numbered, scriptOf, sorted, spelled, termOf } from "./notation.ts";
import { nodesOf, Script } from "./script.ts";
import { soundsOf } from "./sounds.ts";
import { isUp, linksOf, remarked, sourceOf, withoutUp } from "./trumps.ts";
import { isVariable } from "./values.ts";
import { argumentsOf, changed, isSound, mScriptOf, type Part, tidiedWord, type Word } from "./word.ts";

const [mostParts, mostFree] = [12, 5];

const example = "entity(!a) slept => event(is:sleep, entity(=a, role:agent))";

/** Splits a line into sounds, scripts, braces and signs. */
function tokensOf(line: string): string[] {
  const tokens: string[] = [];
  const outside = /\s*("[^]*?(?<!\\)(?:\\\\)*"|=>|[{}@]|[^\s(){}"@]+?(?=[\s(){}"@]|=>|$)(?:\s*\()?|\S)/y;
  const inside = new RegExp(`${quotedName}|[()]`, "g");
  for (let found; (found = outside.exec(line));) {
    if (found[1] === '"') throw new InputError("a quotation mark is not closed");
    const start = outside.lastIndex - found[1].length;
    inside.lastIndex = outside.lastIndex;
    for (let depth = Number(found[1].endsWith("(")); depth > 0; outside.lastIndex = inside.lastIndex) {
      const [sign] = inside.exec(line) ?? [];
      if (sign === undefined)
        throw new InputError(`the parenthesis after "${found[1].slice(0, -1)}" is not closed`);
      depth += sign === "(" ? 1 : sign === ")" ? -1 : 0;
    }
    tokens.push(line.slice(start, outside.lastIndex));
  }
  return tokens;
}

const isScript = (token: string): boolean => token[0] !== '"' && token.length > 1 && token.endsWith(")");

function partsOf(token: string): Part[] {
  if (isScript(token)) return [scriptOf(termOf(token))];
  if (/^[()@]$/.test(token)) throw new InputError(`${token} is out of place`);
  const spelling =
    token[0] === '"' ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token.replace(/^“|”$/g, "");
  return soundsOf(asTyped(spelling.toLowerCase()).split(/\s+/).filter(Boolean));
}

function leftBranch(tokens: readonly string[]): Pick<Word, "parts" | "ranks"> {
  const [parts, ranks]: [Part[], number[]] = [[], []];
  let free: number | undefined;
  for (const token of tokens) {
    if (token === "{" || token === "}") {
      if ((token === "{") !== (free === undefined)) throw new InputError(`${token} is out of place`);
      free = token === "{" ? parts.length : undefined;
    } else
      for (const part of partsOf(token)) {
        ranks.push(free ?? parts.length);
        parts.push(part);
      }
  }
  if (free !== undefined) throw new InputError("{ is not closed");
  const loose = parts.length - new Set(ranks).size;
  atMost(mostParts, parts.length, "a word", "parts");
  atMost(mostFree, loose + 1, "a word", "parts in a free order");
  return loose === 0 ? { parts } : { parts, ranks };
}

/** Reads one sense of a word. Throws `InputError`. */
export function readWord(line: string): Word {
  const tokens = tokensOf(asSeen(line));
  const arrow = tokens.findIndex((token) => /^(=>|<?->|→|⇒)$/.test(token));
  const [meaning, at = "@", count = "1", ...more] = tokens.slice(arrow + 1);
  if (arrow < 0 || meaning === undefined || !isScript(meaning))
    throw new InputError(`a word needs its parts, then =>, then its meaning, as in ${example}`);
  if (at !== "@" || more.length > 0 || !/^\d{1,15}$/.test(count))
    throw new InputError("only a count, such as @ 12, may follow the meaning");
  return checkedWord({
    ...leftBranch(tokens.slice(0, arrow)),
    meaning: scriptOf(termOf(meaning)),
    uses: Number(count),
  });
}

function checkedWord(word: Word): Word {
  const patterns = argumentsOf(word);
  if (!word.parts.some(isSound)) throw new InputError("a word needs a sound before =>");
  checkedLinks(new Script("word", { children: [...patterns, word.meaning] }));
  const sources = linksOf(word.meaning).map(sourceOf);
  for (const { type, marks, children } of patterns)
    if (marks.length !== 1 || !sources.includes(marks[0]) || children.some((child) => child.hasMarks))
      throw new InputError(
        `the argument ${type}(…) needs one mark, such as !a, and a node with =a in the meaning`,
      );
  for (const { type, marks } of nodesOf(word.meaning).filter(({ marks }) => marks.length > 0))
    if (
      marks.length > 1 ||
      !patterns.some((pattern) => pattern.marks[0] === `!${marks[0].slice(1)}` && pattern.type === type)
    )
      throw new InputError(
        `${type}(${marks.join(", ")}) in the meaning must be the end of one link, from an argument of its type`,
      );
  if (patterns.some(({ type }) => type === "sound")) throw new InputError("sound(…) cannot be an argument");
  mScriptOf(word);
  return tidiedWord(word);
}

/** The line for a word, without its count. Words that differ only in names and in the order of sisters have the same. */
export function printWord(word: Word): string {
  const labels = argumentsOf(word).map(({ marks: [mark] }) => mark.slice(1));
  const lettered = changed(word, (script) =>
    sorted(
      remarked(script, (marks) =>
        marks.map((mark) => mark[0] + (10 + labels.indexOf(mark.slice(1))).toString(36)),
      ),
    ),
  );
  const scripts = numbered(
    new Script("word", { children: [...argumentsOf(lettered), lettered.meaning] }),
  ).children.map(spelled);
  const { parts, ranks = [] } = word;
  const texts = parts.map((part, index) => {
    const [opens, closes] = [index - 1, index + 1].map(
      (other) => ranks.length === 0 || ranks[other] !== ranks[index],
    );
    const text = isSound(part) ? quoted(part) : scripts.shift()!;
    return opens === closes ? text : opens ? `{${text}` : `${text}}`;
  });
  return `${texts.join(" ")} => ${scripts[0]}`;
}

/** A word's sounds, links and meaning, without what it demands of its arguments and without up slots. */
export function printCore(word: Word): string {
  const tied = word.parts.map((part) =>
    isSound(part) ? part : part.keeping((name, value) => !isUp(name) && isVariable(value)),
  );
  const [meaning] = mScriptOf({ parts: tied, meaning: withoutUp(word.meaning) }).children[1].children;
  const parts = word.parts.map((part) =>
    isSound(part) ? part : new Script(part.type, { marks: part.marks }),
  );
  return printWord(tidiedWord({ ...word, parts, meaning }));
}

const quoted = (sound: string): string =>
  /[(){}"“”@→⇒\\]|[=-]>|^#|^\/\//.test(sound) ? `"${sound.replace(/["\\]/g, "\\$&")}"` : sound;

export const lineOf = (word: Word): string => printWord(word) + (word.uses === 1 ? "" : ` @ ${word.uses}`);

/** Reads a word on each line. Blank lines, and those that start with # or //, are skipped. */
export function readWords(text: string): Word[] {
  return Array.from(entriesOf(text), ({ content, line }) => onLine(line, () => readWord(content)));
}
