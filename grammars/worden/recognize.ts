// Whether an utterance has any analysis, in quadratic time. The chart would take cubic time to find that it has none,
// since it keeps each way to make a phrase. Here all the places at which one kind of phrase can end are one set of bits.
import { Map as ImmutableMap } from "immutable";
import type { Budget } from "../../engine/limits.ts";
import { accepts } from "./apply.ts";
import { Arc, type Listening, type Use, withMissing } from "./chart.ts";
import type { Script } from "./script.ts";
import type { Heard } from "./sounds.ts";
import { isSound, type Part } from "./word.ts";

/** The nth bit stands for the nth position. */
type Places = bigint;

/** The phrases that start at some places, and where each may end. */
type Ends = ImmutableMap<Script, Places>;

const noEnds = (): Ends => ImmutableMap<Script, Places>().asMutable();

const only = (position: number): Places => 1n << BigInt(position);

function* each(places: Places): Generator<number> {
  const digits = places.toString(2);
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) yield digits.length - 1 - at;
}

function afterSound(heard: Heard, sound: string, places: Places): Places {
  let ends = 0n;
  for (const start of each(places))
    if (heard.after(sound, start) >= 0) ends |= only(heard.after(sound, start));
  return ends;
}

/** The kinds of phrase that the whole of an utterance is. `scriptOf` must take no notice of positions. */
export function wholesOf({ heard, uses, scriptOf }: Listening, budget: Budget): Script[] {
  const chart: Ends[] = [];
  const distinct = ImmutableMap(uses.flat().map((use) => [use.sense, use.position])).entrySeq();
  const all = distinct.flatMap(([sense, at]) => uses[at].filter((use) => use.sense === sense)).toArray();
  const leading = all.filter(({ lead }) => lead.length > 0);
  const phrasesFrom = (places: Places, pattern: Script): Ends => {
    const ends = noEnds();
    for (const start of each(places))
      for (const [phrase, more] of chart[start] ?? []) ends.update(phrase, 0n, (old) => old | more);
    return ends.filter((_, phrase) => accepts(pattern, phrase));
  };
  /** Takes the rest of a word's parts from some places, and adds what it makes to `made`. */
  const lay = (use: Use, [part, ...rest]: Part[], phrases: Script[], places: Places, made: Ends): void => {
    if (places === 0n) return;
    budget.step();
    if (part === undefined) {
      const scripts = withMissing(use, phrases).map((one) => (one instanceof Arc ? one.script : one));
      const script = scriptOf(use, scripts, 0, 0);
      if (script) made.update(script, 0n, (old) => old | places);
    } else if (isSound(part)) lay(use, rest, phrases, afterSound(heard, part, places), made);
    else
      for (const [phrase, ends] of phrasesFrom(places, part))
        lay(use, rest, [...phrases, phrase], ends, made);
  };
  for (let start = heard.length - 1; start >= 0; start--) {
    const known = (chart[start] = noEnds());
    let made = noEnds();
    for (const use of uses[start]) if (use.lead.length === 0) lay(use, [...use.tail], [], only(start), made);
    while (made.size > 0) {
      const next = noEnds();
      for (const [phrase, ends] of made) {
        const fresh = ends & ~known.get(phrase, 0n);
        known.update(phrase, 0n, (old) => old | ends);
        for (const use of leading)
          if (accepts(use.lead[0], phrase))
            lay(use, [...use.lead.slice(1), ...use.tail], [phrase], fresh, next);
      }
      made = next;
    }
  }
  return [...chart[0].filter((ends) => ends >= only(heard.length)).keys()];
}
