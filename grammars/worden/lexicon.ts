import { addTo } from "../../engine/multimap.ts";
import { main, sharedClass } from "./reserved.ts";
import type { Script } from "./script.ts";
import { type Heard, soundsOf } from "./sounds.ts";
import { isFirm } from "./trumps.ts";
import { isVariable, lineage } from "./values.ts";
import { firstSoundOf, isSound, ordersOf, type Word } from "./word.ts";

/** A word with its parts in one order. */
export interface Sense extends Word {
  /** The word as the lexicon has it. */
  readonly entry: Word;
  /** In bits: how unlikely this sense is, among those that make its kind of phrase. */
  readonly cost: number;
}

/** The class that a meaning names itself, if it does. */
export function classOf({ slots }: Script): string | undefined {
  const kind = slots.get("is");
  return kind === undefined || kind === sharedClass || isVariable(kind) ? undefined : kind;
}

const categoryOf = ({ meaning }: Word): string =>
  `${meaning.type} ${[...meaning.slots.keys()].filter((name) => isFirm(name) && name !== main).sort()}`;

const keyOf = (type: string, kind: string = ""): string => `${type} ${kind}`;

/** A set of words, found by their sounds and by their meanings (Worden 1996, §2.8). */
export class Lexicon {
  readonly words: readonly Word[];
  /** Whether utterances are heard as streams of letters, with no breaks between words. */
  readonly isUnbroken: boolean;
  private readonly bySound = new Map<string, Sense[]>();
  private readonly byMeaning = new Map<string, Sense[]>();
  private readonly sounds = new Set<string>();

  constructor(words: readonly Word[], { unbroken = false } = {}) {
    this.words = words;
    this.isUnbroken = unbroken;
    const weightOf = ({ uses }: Word): number => uses + 0.5;
    const totals = new Map<string, number>();
    for (const word of words)
      totals.set(categoryOf(word), (totals.get(categoryOf(word)) ?? 0) + weightOf(word));
    for (const entry of words)
      for (const word of ordersOf(entry)) {
        const cost = Math.log2(totals.get(categoryOf(entry))! / weightOf(entry));
        const sense = { ...word, entry, cost };
        addTo(this.bySound, firstSoundOf(word), sense);
        addTo(this.byMeaning, keyOf(word.meaning.type, classOf(word.meaning)), sense);
        for (const sound of word.parts.filter(isSound)) this.sounds.add(sound);
      }
  }

  /** For each position: the senses whose first sound is heard there. */
  sensesIn(heard: Heard): Sense[][] {
    return heard.units.map((_, at) =>
      heard.stretchesAt(at).flatMap((sound) => this.bySound.get(sound) ?? []),
    );
  }

  /** The words of an utterance that no sense has. In a stream of letters there is no telling. */
  lacking(words: readonly string[]): string[] {
    return this.isUnbroken ? [] : [...new Set(soundsOf(words).filter((sound) => !this.has(sound)))];
  }

  has(sound: string): boolean {
    return this.sounds.has(sound);
  }

  /** The senses that might say something true of a meaning: those of its class, of a wider one, or of none. */
  sensesFor(meaning: Script): Sense[] {
    const kind = classOf(meaning);
    const kinds = [undefined, ...(kind === undefined ? [] : lineage(kind))];
    return kinds.flatMap((general) => this.byMeaning.get(keyOf(meaning.type, general)) ?? []);
  }
}
