// What a child is given: sentences, with meanings that are cluttered and often wrong (Worden 1996, §3.4 and Appendix D).
import { InputError } from "../../engine/errors.ts";
import { addTo } from "../../engine/multimap.ts";
import { type Random, seeded, shuffled } from "../../engine/random.ts";
import type { Lexicon } from "../../grammars/worden/lexicon.ts";
import { canonical } from "../../grammars/worden/notation.ts";
import { nodesOf, rewritten, Script } from "../../grammars/worden/script.ts";
import { withoutUp } from "../../grammars/worden/trumps.ts";
import { argumentsOf, type Word } from "../../grammars/worden/word.ts";
import { type Sentence, Speaker } from "./speaker.ts";

export interface StreamOptions {
  readonly seed?: number;
  /** The share of the lines that lack their true meaning. Default: 0. */
  readonly noise?: number;
  /** Meanings for each line. Default: 1. */
  readonly candidates?: number;
  /** Slots and nodes that are added to each meaning, though nothing was said of them. Default: 3. */
  readonly clutter?: number;
  /** Only sentences that use one of these senses. */
  readonly using?: readonly Word[];
}

export interface StreamLine {
  readonly words: readonly string[];
  readonly meanings: readonly Script[];
  readonly gold: Script;
}

/** What a bystander might notice of anything. */
const circumstances = ["light", "distance", "side", "height", "noise", "warmth", "speed", "heading"];
const degrees = 5;

class Observer {
  private readonly random: Random;
  /** The lexicon's own properties and things, which may be seen and not spoken of. */
  private readonly sights: readonly Script[][];
  /** The classes that words name, by the widest class that each is in. */
  private readonly kinds = new Map<string, string[]>();

  constructor({ words }: Lexicon, random: Random) {
    this.random = random;
    const nodes = words
      .flatMap(({ meaning }) => nodesOf(meaning))
      .filter((node) => !node.hasMarks && !node.hasVariables);
    const things = words.filter((word) => word.meaning.type === "entity" && argumentsOf(word).length === 0);
    this.sights = [
      nodes.filter(({ type }) => type === "property"),
      things.map(({ meaning }) =>
        withoutUp(meaning)
          .keeping((name) => name !== "ref")
          .setting("role", "bystander"),
      ),
    ].filter(({ length }) => length > 0);
    const named = words
      .flatMap(({ meaning }) => nodesOf(meaning))
      .flatMap(({ slots }) => slots.get("is") ?? []);
    for (const kind of new Set(named)) addTo(this.kinds, kind.split(".")[0], kind);
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.random.below(items.length)];
  }

  private changing(script: Script, change: (node: Script) => Script): Script {
    let place = this.random.below(nodesOf(script).length);
    return rewritten(script, (node) => (place-- === 0 ? change(node) : node));
  }

  cluttered(script: Script, items: number): Script {
    for (let item = 0; item < items; item++)
      script = this.changing(script, (node) => {
        const sights = this.sights[this.random.below(2 * this.sights.length || 1)];
        if (sights === undefined)
          return node.setting(this.pick(circumstances), String(1 + this.random.below(degrees)));
        return node.with({ children: [...node.children, this.pick(sights)] });
      });
    return canonical(script);
  }

  /** The same scene, but for one thing or act that is taken for another of its sort. It may come out the same. */
  misjudged(script: Script): Script {
    return this.changing(script, (node) => {
      const kinds = this.kinds.get(node.slots.get("is")?.split(".")[0] ?? "");
      return kinds ? node.setting("is", this.pick(kinds)) : node;
    });
  }
}

/** An endless stream. Half of the wrong meanings are those of other sentences, and half are near misses. */
export function* streamOf(lexicon: Lexicon, options: StreamOptions = {}): Generator<StreamLine, never> {
  const { seed = 0, noise = 0, candidates = 1, clutter = 3, using } = options;
  if (lexicon.words.length === 0) throw new InputError("the lexicon has no words");
  const random = seeded(seed);
  const [speaker, observer] = [new Speaker(lexicon, random, using), new Observer(lexicon, random)];
  const wrongFor = ({ meaning, text }: Sentence): Script => {
    const near = random.below(2) === 0 ? observer.misjudged(meaning) : meaning;
    return near.equals(meaning) ? speaker.sentence(text).meaning : near;
  };
  for (;;) {
    const sentence = speaker.sentence();
    const isSpoiled = random.fraction() < noise;
    const meanings = Array.from({ length: candidates }, (_, index) =>
      observer.cluttered(index > 0 || isSpoiled ? wrongFor(sentence) : sentence.meaning, clutter),
    );
    yield { words: sentence.sounds, meanings: shuffled(meanings, random), gold: sentence.meaning };
  }
}

/** The next lines of a stream that pass. */
export function taken(
  stream: Iterator<StreamLine, never>,
  count: number,
  passes: (line: StreamLine) => boolean = () => true,
): StreamLine[] {
  const lines: StreamLine[] = [];
  for (let refused = 0; lines.length < count;) {
    const { value } = stream.next();
    if (passes(value)) lines.push(value);
    else if (++refused > 1000 * (lines.length + 10))
      throw new InputError("the lexicon makes too few different sentences");
  }
  return lines;
}
