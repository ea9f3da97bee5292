// `evaluate`, under Worden's theory.
import { same } from "../../grammars/worden/algebra.ts";
import type { Lexicon } from "../../grammars/worden/lexicon.ts";
import { closedUp, meaningOf, printScript } from "../../grammars/worden/notation.ts";
import { spellingOf } from "../../grammars/worden/word.ts";
import { printCore } from "../../grammars/worden/word-notation.ts";
import type { Scorer } from "../evaluate/job.ts";
import { type Pair, scorePairs } from "../evaluate/lexicon.ts";
import type { ModelRequest } from "../parse/options.ts";
import { lexiconNamed, openLexicon } from "./lexicon.ts";
import { heard } from "./parse.ts";

/** So many readings are looked through for a gold meaning that is not the first. */
const mostReadings = 100;

const pairsOf = ({ words }: Lexicon): Pair[] => words.map((word) => [spellingOf(word), printCore(word)]);

export function scorerOf(request: ModelRequest): Scorer {
  const lexicon = openLexicon(request);
  return {
    spelling: closedUp,
    scoreLexicon: (file) => scorePairs(pairsOf(lexicon), pairsOf(lexiconNamed(file))),
    judge({ words, meanings }) {
      const meaning = meaningOf(meanings[0]);
      const gold = printScript(meaning);
      const textsOf = (most: number): string[] | undefined =>
        heard(lexicon, words, most, request.steps)?.readings.map((reading) =>
          same(reading.meaning, meaning) ? gold : reading.text,
        );
      const first = textsOf(1);
      const found = first?.[0] ?? null;
      const isAmong = found === gold || (found !== null && textsOf(mostReadings)?.includes(gold) === true);
      return {
        gold,
        found,
        isAmong,
        isKnown: lexicon.lacking(words).length === 0,
        isCut: first === undefined,
      };
    },
  };
}
