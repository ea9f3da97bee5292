import { InputError } from "../engine/errors.ts";
import { oneOf } from "../engine/operators/choice.ts";
import type { Body, Program } from "../engine/program.ts";
import { search } from "../engine/search.ts";
import { tabled } from "../engine/tabling/tabled.ts";
import type { Observation } from "../engine/theory.ts";
import type { Meaning } from "../grammars/meanings/meaning.ts";
import { description, type Scene, scenesOf, type Sighting } from "./scenes.ts";

/** The scenes from `start` up to but not including `end`, and what describes them. */
interface Episode {
  readonly start: number;
  readonly end: number;
  readonly meanings: readonly Meaning[];
}

type Explain = (observation: Observation<Meaning>) => Program<unknown>;

export const mostCandidates = 5000;

/** What describes a run of scenes also describes one or two of them, which leaves more for other sentences. */
function episodesOf(scenes: readonly Scene[]): Episode[] {
  const all = new Set<Meaning>();
  const episode = (start: number, end: number): Episode => {
    const meanings = new Set<Meaning>();
    for (const meaning of search(description(scenes.slice(start, end)))) {
      meanings.add(meaning);
      if (all.add(meaning).size > mostCandidates)
        throw new InputError(`the scenes have more than ${mostCandidates.toLocaleString("en")} descriptions`);
    }
    return { start, end, meanings: [...meanings] };
  };
  return scenes.flatMap((_, last) => [
    episode(last, last + 1),
    ...(last > 0 ? [episode(last - 1, last + 1)] : []),
  ]);
}

/** Each meaning that describes some scenes from `start` on, under the earliest end at which it does. */
function byEarliestEnd(episodes: readonly Episode[], start: number): { end: number; meanings: Meaning[] }[] {
  const seen = new Set<Meaning>();
  return episodes
    .filter((episode) => episode.start >= start)
    .map(({ end, meanings }) => ({
      end,
      meanings: meanings.filter((meaning) => !seen.has(meaning) && seen.add(meaning)),
    }))
    .filter(({ meanings }) => meanings.length > 0);
}

/**
 * The observation of hearing some sentences while seeing some scenes. Each sentence describes a run of the
 * scenes, in order and without overlap, and some may go undescribed (Siskind 1990, §4.3).
 */
export function scenario(
  sentences: readonly (readonly string[])[],
  sightings: readonly (readonly Sighting[])[],
): Observation<Meaning> {
  const episodes = episodesOf(scenesOf(sightings));
  const observation = {
    words: sentences.flat(),
    meanings: byEarliestEnd(episodes, 0).flatMap(({ meanings }) => meanings),
  };
  if (sentences.length === 1) return observation;
  const says = tabled(
    (explain: Explain, index: number, meanings: readonly Meaning[]) =>
      explain({ words: sentences[index], meanings }),
    "a sentence",
  );
  const narrate = tabled(function* (explain: Explain, index: number, start: number): Body<void> {
    if (index === sentences.length) return;
    const { end, meanings } = yield* oneOf(byEarliestEnd(episodes, start));
    yield* says(explain, index, meanings);
    yield* narrate(explain, index + 1, end);
  }, "the sentences");
  return { ...observation, explainWith: (explain) => narrate(explain, 0, 0) };
}
