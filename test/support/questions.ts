// A small language of questions, with what real ones have: silent symbols, empty words, phrases and two senses.
import { readCorpus } from "ambling";
import { seeded } from "../../engine/random.ts";

const names = ["avon", "new brill", "corby", "dent", "east eden", "fleet"];
const kinds = { towns: "town", rivers: "river", hills: "hill" };
const relations = { in: "within", near: "beside", "north of": "above" };

export function questions(count, seed, spell = (name) => name) {
  const random = seeded(seed);
  const pick = (items) => items[random.below(items.length)];
  const apply = (name, ...args) => `${spell(name)}(${args.join(", ")})`;
  const phrase = (depth) => {
    const [noun, kind] = pick(Object.entries(kinds));
    if (random.below(5) === 0) return [`the ${noun}`, apply(kind, spell("all"))];
    const [word, relation] = pick(Object.entries(relations));
    const name = pick(names);
    const [words, meaning] =
      depth > 0 && random.below(3) === 0
        ? phrase(depth - 1)
        : [name, apply("id", spell(name.replace(" ", "_")))];
    return [`${pick(["the ", ""])}${noun} ${word} ${words}`, apply(kind, apply(relation, meaning))];
  };
  const line = () => {
    const [words, meaning] = phrase(1);
    const [opening, asked] = pick([
      ["show me", meaning],
      ["list", meaning],
      ["how many", apply("count", meaning)],
    ]);
    return JSON.stringify({
      utterance: `${opening} ${words}${pick(["", " please"])}`,
      meanings: [apply("ask", asked)],
    });
  };
  const text = Array.from({ length: count }, line).join("\n");
  return { text, corpus: readCorpus(text) };
}
