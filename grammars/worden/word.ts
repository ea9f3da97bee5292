import { InputError } from "../../engine/errors.ts";
import { includes, inclusions, unifiedIn } from "./algebra.ts";
import { leftOf, type Pairing } from "./pairing.ts";
import { type Arrow, nodesOf, renamed, rewritten, Script, substituted } from "./script.ts";
import { textOf } from "./sounds.ts";
import { isFirm, isUp, nodeMarked, replaced, targetOf, truncated } from "./trumps.ts";
import { unbound } from "./values.ts";

/** A scene of the left branch: a sound, or the pattern of an argument, whose one mark starts a link. */
export type Part = string | Script;

export const isSound = (part: Part): part is string => typeof part === "string";
export const isArgument = (part: Part): part is Script => typeof part !== "string";

/** One sense of a word: an m-script from some sounds and phrases to a meaning (Worden 1996, §2.3). */
export interface Word {
  readonly parts: readonly Part[];
  /** For parts in a free order: a rank for each. Those of one rank have no arrows between them. */
  readonly ranks?: readonly number[];
  /** The right branch, less what its links bring from the patterns of the arguments. */
  readonly meaning: Script;
  /** How often it has been heard. It is 0 for a form that was only inferred from a stem and an inflection. */
  readonly uses: number;
}

export const argumentsOf = ({ parts }: Pick<Word, "parts">): Script[] => parts.filter(isArgument);

export const firstSoundOf = ({ parts }: Word): string => parts.find(isSound)!;

export const spellingOf = ({ parts }: Word): string => textOf(parts.filter(isSound));

/** The argument that the meaning is built on, as a noun is for an adjective. */
export const hostOf = (word: Omit<Word, "uses">): Script | undefined =>
  argumentsOf(word).find(({ marks: [mark] }) => word.meaning.marks.includes(targetOf(mark)));

const sound = (spelling: string): Script => new Script("sound", { slots: new Map([["is", spelling]]) });

/** The word as the algebra sees it. Throws `InputError` if the end of a link clashes with its start. */
export function mScriptOf({
  parts,
  ranks = parts.map((_, index) => index),
  meaning,
}: Omit<Word, "uses">): Script {
  const arrows = ranks.flatMap((rank, i) =>
    ranks.flatMap((other, j): Arrow[] => (rank < other ? [[i, j]] : [])),
  );
  let [right, bindings] = [meaning, unbound];
  for (const pattern of parts.filter(isArgument)) {
    const mark = targetOf(pattern.marks[0]);
    const sum = unifiedIn(nodeMarked(right, mark)!, truncated(pattern), bindings);
    if (sum === undefined) throw new InputError(`the nodes ${pattern.marks[0]} and ${mark} clash`);
    [right, bindings] = [replaced(right, mark, sum.script), sum.bindings];
  }
  const left = new Script("left", {
    children: parts.map((part) => (isSound(part) ? sound(part) : part)),
    arrows,
  });
  const branches = [left, new Script("right", { children: [right] })];
  return substituted(new Script("word", { children: branches }), bindings);
}

/** The end of a link without what its start brings. */
const own = (pairing: Pairing): Script =>
  leftOf(
    pairing,
    (name, value) => isUp(name) || pairing.a.slots.get(name) !== value,
    ({ a, b }) => (includes(a, b) ? undefined : b),
  );

/** The reverse of `mScriptOf`, for parts in a fixed order. Undefined if an argument has no link. */
export function wordOf(mScript: Script, uses: number): Word | undefined {
  const [left, right] = ["left", "right"].map((type) =>
    mScript.children.find((child) => child.type === type)!,
  );
  const rankOf = (index: number): number => left.arrows.filter(([, later]) => later === index).length;
  const scenes = [...left.children.keys()].sort((i, j) => rankOf(i) - rankOf(j)).map((i) => left.children[i]);
  const parts = scenes.map((scene) => (scene.type === "sound" ? scene.slots.get("is")! : scene));
  const ends = parts.filter(isArgument).map(({ marks: [mark = "!"] }) => targetOf(mark));
  let meaning = rewritten(right.children[0], (node) =>
    node.with({ marks: node.marks.filter((mark) => ends.includes(mark)) }),
  );
  for (const [index, pattern] of parts.filter(isArgument).entries()) {
    const target = meaning && nodeMarked(meaning, ends[index]);
    const [found] = target ? inclusions(target, truncated(pattern)) : [];
    if (found === undefined) return undefined;
    meaning = replaced(meaning, ends[index], own(found.pairing));
  }
  return tidiedWord({ parts, meaning, uses });
}

/** With each script of a word changed. */
export function changed(word: Word, change: (script: Script) => Script): Word {
  return {
    ...word,
    parts: word.parts.map((part) => (isSound(part) ? part : change(part))),
    meaning: change(word.meaning),
  };
}

/** Without the variables of down slots that occur once. One in an up slot still says that the slot is there. */
export function tidiedWord(word: Word): Word {
  const slots = [...argumentsOf(word), word.meaning].flatMap(nodesOf).flatMap((node) => [...node.slots]);
  const stays = (variable: string): boolean =>
    slots.filter(([, value]) => value === variable).reduce((sum, [name]) => sum + (isFirm(name) ? 2 : 1), 0) >
    1;
  return changed(word, (script) => renamed(script, (variable) => (stays(variable) ? variable : undefined)));
}

/** The word in each order that its arrows allow. */
export function ordersOf(word: Word): Word[] {
  const { parts, ranks } = word;
  if (ranks === undefined) return [word];
  const orders = (left: readonly number[]): number[][] =>
    left.length === 0
      ? [[]]
      : left
          .filter((index) => left.every((other) => ranks[other] >= ranks[index]))
          .flatMap((first) =>
            orders(left.filter((index) => index !== first)).map((rest) => [first, ...rest]),
          );
  return orders([...parts.keys()]).map((order) => ({
    ...word,
    parts: order.map((i) => parts[i]),
    ranks: undefined,
  }));
}
