import { InputError } from "../../../engine/errors.ts";
import { best } from "../../../engine/forest/best.ts";
import { forestOf } from "../../../engine/forest/build.ts";
import type { DerivationTree } from "../../../engine/forest/derivations.ts";
import type { Parse, Token } from "../dependencies.ts";
import { text } from "./clauses.ts";
import type { Lexicon } from "./lexicon.ts";
import { itemsOf } from "./tokens.ts";
import { Words } from "./words.ts";

/** The built-in grammar has no parse for a sentence. */
export class OutsideGrammarError extends InputError {}

function decisionsIn({ assumptions, children }: DerivationTree): DerivationTree["assumptions"] {
  return [...assumptions, ...children.flatMap(decisionsIn)];
}

/** The cheapest dependency tree of a sentence of simple English. */
export function parseEnglish(sentence: string, lexicon: Lexicon): Parse {
  const words = new Words(itemsOf(sentence, lexicon));
  const derivation = best(forestOf(text(words, 0)));
  if (!derivation) throw new OutsideGrammarError(complaintAbout(words));
  const decisions = decisionsIn(derivation);
  const decided = (name: string): Map<unknown, unknown> =>
    new Map(
      decisions.flatMap(([unknown, value]) => (unknown.name === name ? [[unknown.subject, value]] : [])),
    );
  const readings = decided("reading");
  const tokens = words.items.map(({ written, readings: possible }, position): Token => {
    const reading = readings.has(position) ? possible[readings.get(position) as number] : undefined;
    return { text: written, position, category: reading?.category, lemma: reading?.lemma };
  });
  const dependencies = Array.from(decided("link"), ([dependent, link]) => {
    const [label, head] = (link as string).split(" ");
    return { label, head: tokens[Number(head)], dependent: tokens[dependent as number] };
  });
  return { text: sentence, dependencies };
}

/** Names the first word that no rule could take. */
function complaintAbout(words: Words): string {
  let taken = 0;
  forestOf(text(words, 0), {
    observe(event) {
      if (event.type === "call" && event.name === "word")
        taken = Math.max(taken, (event.args[1] as number) + 1);
    },
  });
  const place =
    taken < words.items.length
      ? `it cannot go on at word ${taken + 1}, "${words.items[taken].written}"`
      : `it cannot end at "${words.items[taken - 1].written}"`;
  return `the sentence is outside the built-in English grammar: ${place}`;
}
