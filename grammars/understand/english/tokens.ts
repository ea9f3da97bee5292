import { InputError } from "../../../engine/errors.ts";
import { categoriesOf } from "./function-words.ts";
import { dearest, type Lexicon, type Reading, spelled } from "./lexicon.ts";

/** A word of plain English. */
export interface Item {
  readonly written: string;
  /** In lower case. */
  readonly text: string;
  readonly readings: readonly Reading[];
  /** Whether a comma or a dash comes before it. */
  readonly afterPause: boolean;
  /** Whether a full stop, or the like, does. */
  readonly afterStop: boolean;
  readonly isCapitalised: boolean;
}

const mostWords = 100;

const word =
  /[$£€]?\d+(?:[.,:/]\d+)*%?(?![\p{L}\p{N}-])|[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*(?:[-'][\p{L}\p{M}\p{N}_]+)*(?:(?<=s)')?/gu;
const title = /^(mr|mrs|ms|dr|st|prof|\p{L})$/iu;
const contractions = new Map(
  Object.entries({
    "can't": "can not",
    cannot: "can not",
    "won't": "will not",
    "shan't": "shall not",
    "n't": "not",
    "'ll": "will",
    "'re": "are",
    "'m": "am",
    "'ve": "have",
    "'d": "would",
  }),
);

/** "Didn't" is two words, and so is "dog's". */
function partsOf(token: string): string[] {
  const whole = contractions.get(token.toLowerCase());
  if (whole) return whole.split(" ");
  const [, stem, ending] = /^(.+?)(n't|'(?:ll|re|m|ve|d|s)?)$/i.exec(token) ?? [];
  return stem ? [stem, contractions.get(ending.toLowerCase()) ?? ending] : [token];
}

export function itemsOf(sentence: string, lexicon: Lexicon): Item[] {
  const plain = sentence
    .normalize("NFC")
    .replace(/[’‘ʼ]/g, "'")
    .replace(/(^|\s)'([^']*)'(?!\p{L})/gu, "$1$2");
  const found: { written: string; before: string }[] = [];
  let end = 0;
  for (const { 0: token, index } of plain.matchAll(word)) {
    const gap = plain.slice(end, index);
    const before = title.test(found.at(-1)?.written ?? "") ? gap.replace(".", "") : gap;
    found.push(...partsOf(token).map((written, at) => ({ written, before: at === 0 ? before : "" })));
    if (found.length > mostWords) throw new InputError(`the sentence has more than ${mostWords} words`);
    end = index + token.length;
  }
  if (found.length === 0) throw new InputError("the sentence has no words");
  // Capitals mark names only in a sentence that leaves its other words without them.
  const isHeadline = found.length > 1 && !found.some(({ written }) => /^\p{Ll}/u.test(written));
  return found.map(({ written, before }, at) => {
    const text = spelled(written);
    const afterStop = at > 0 && /[.;:!?]/.test(before);
    const isCapitalised = !isHeadline && /^\p{Lu}/u.test(written);
    const readings = isCapitalised ? asName(text, lexicon, at === 0 || afterStop) : lexicon.readingsOf(text);
    const afterPause = /[,()—–-]/.test(before);
    return { written: isHeadline ? text : written, text, readings, afterPause, afterStop, isCapitalised };
  });
}

/** A word with a capital may be a name, whatever else it is: Sue, Will, Rob. */
function asName(text: string, lexicon: Lexicon, isFirst: boolean): readonly Reading[] {
  const readings = lexicon.readingsOf(text);
  const isFunctionWord = readings.every(({ senses }) => senses.length === 0) && categoriesOf(text).length > 0;
  if (isFunctionWord) return readings;
  const noun = readings.find(({ category }) => category === "noun");
  const name: Reading = {
    category: "noun",
    lemma: text,
    form: "base",
    senses: [],
    ...noun,
    cost: isFirst ? (noun ? 2.5 : dearest) : 0,
  };
  return [name, ...readings.map((reading) => ({ ...reading, cost: reading.cost + (isFirst ? 0 : 1) }))];
}
