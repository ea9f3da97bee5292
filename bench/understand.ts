// Times three searches over a sentence's universes: ours, with a table of whole universes, and with no table.
// Usage: npm run build && COMPILE=1 npm run ts bench/understand.ts [SECONDS]
import { LimitError } from "ambling";
import { Lexicon, paperExamples, SemanticParser, wordNet } from "ambling/understand";
import { PlainSearch } from "../test/support/plain-understand.ts";

const seconds = Number(process.argv[2] ?? 20);
const lexicon = new Lexicon(wordNet());
const parser = new SemanticParser(lexicon);

const places = [
  "from the house",
  "over the bridge",
  "past the tower",
  "through the forest",
  "along the river",
  "under the fence",
  "across the field",
  "around the barn",
  "to the tree",
];
const journey = (count: number): string => ["the dog ran", ...places.slice(0, count)].join(" ");
const sentences = [
  ...[2, 4, 6, 9].map(journey),
  "did the man force the horses to run from the barn over the hill through the field across the river to the top of the mountain because a storm appeared",
  Array.from({ length: 4 }, (_, at) => `the dog ran ${places[at]}`).join(" because ") +
    " because contact appeared",
];

/** CPU milliseconds on all threads, and what the work says of itself. */
function timed(work: () => string): string {
  const start = process.cpuUsage();
  const remark = work();
  const { user, system } = process.cpuUsage(start);
  return `${Math.round((user + system) / 1000)} ms${remark}`;
}

function plain(sentence: string, isTabled: boolean): string {
  const search = new PlainSearch(parser.rules, sentence, lexicon, true);
  return timed(() => {
    let count = 0;
    try {
      const universes = search.universes(isTabled, { time: seconds * 1000, tableSize: Infinity });
      for (const each = universes[Symbol.iterator](); !each.next().done;) count++;
      return ` (${count} ${isTabled ? "universes" : "orders"})`;
    } catch (error) {
      if (error instanceof LimitError) return `, not done${count > 0 ? ` after ${count} orders` : ""}`;
      throw error;
    }
  });
}

console.log(`Training: ${timed(() => (parser.teach(paperExamples(), { retry: false }), ""))}`);
const ours = (sentence: string): string =>
  timed(() => (parser.understand(sentence).isExhaustive ? "" : ", by levels"));
// The first pass warms the code up. Ours alone includes parsing the English.
sentences.forEach(ours);
console.table(
  sentences.map((sentence) => ({
    words: sentence.split(" ").length,
    ours: ours(sentence),
    "whole universes": plain(sentence, true),
    untabled: plain(sentence, false),
  })),
);
