// How the cost of Worden's theory grows: understanding with the length of a sentence, and learning with the vocabulary.
// Usage: npm run bench:worden. Times are CPU time.
import {
  artificialWords,
  englishWords,
  learnWords,
  Lexicon,
  same,
  streamOf,
  taken,
  understand,
} from "ambling/worden";

function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const english = new Lexicon(englishWords());

const chains: Record<string, readonly [opening: string, unit: string, close: string]> = {
  "embedded clauses": ["", "fred thought ", "lucy left"],
  "relative clauses": ["the boy ", "who saw the dog ", "left"],
  "prepositional phrases": ["fred saw a dog ", "with the cat ", ""],
  conjunctions: ["", "fred left and ", "lucy ran"],
};

const lengths = [12, 48, 120, 480];
console.log(`Microseconds a word for the first reading, at about ${lengths.join(", ")} words (least of 9)`);
for (const [name, [opening, unit, close]] of Object.entries(chains)) {
  const costs = lengths.toReversed().map((length) => {
    const words = (opening + unit.repeat(length / unit.trim().split(" ").length) + close).trim().split(" ");
    const repeats = 480 / length;
    const run = (): unknown => Array.from({ length: repeats }, () => understand(english, words, { most: 1 }));
    return Math.round(
      (1000 * Math.min(...Array.from({ length: 9 }, () => milliseconds(run)))) / repeats / words.length,
    );
  });
  console.log(
    `  ${name.padEnd(22)} ${costs
      .toReversed()
      .map((cost) => String(cost).padStart(5))
      .join("")}`,
  );
}

console.log(
  "Learning a verb-final language from nothing: 20 utterances a word, a third with the wrong meaning",
);
for (const vocabulary of [100, 100, 1000]) {
  const stream = streamOf(new Lexicon(artificialWords({ vocabulary, head: "final" })), { noise: 1 / 3 });
  const corpus = taken(stream, 20 * vocabulary);
  let lexicon = english;
  const time = milliseconds(() => ({ lexicon } = learnWords(corpus)));
  const right = taken(stream, 500).filter(({ words, gold }) =>
    understand(lexicon, words, { most: 1 }).readings.some(({ meaning }) => same(meaning, gold)),
  );
  console.log(
    `  ${vocabulary} words: ${(time / corpus.length).toFixed(2)} ms an utterance, ${right.length / 5}% understood`,
  );
}
