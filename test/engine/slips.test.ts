// What a user of the library gets wrong where no compiler checks the types.
import { inspect } from "node:util";
import test from "ava";
import {
  davra,
  exact,
  generate,
  kenunia,
  meaningOf,
  oneOf,
  parse,
  readCorpus,
  readMeaning,
} from "../../index.ts";
import { readModel, search, Span } from "../../index.ts";

const corpus = readCorpus("ann runs;RUN(ann)");
const model = exact(davra, corpus).first();

test("a slip is refused, and never passes for a search that found nothing", (t) => {
  const slips = [
    [() => parse(davra, model, "ann runs"), /wordsOf/],
    [() => generate(davra, model, "RUN(ann)"), /readMeaning/],
    [() => generate(kenunia(), model, "MAP(AGENT(ann))"), /readMeaning/],
    [() => search(oneOf([1]), { steps: 1 }), /unknown option "steps"/],
    [() => readCorpus("ann runs;RUN(ann)", "corpus.csv"), /"jsonl" or "csv"/],
    [() => exact("davra", corpus), /pass one such as davra/],
    [() => exact(kenunia, corpus), /call this function/],
    [() => exact(davra, "ann runs;RUN(ann)"), /readCorpus/],
  ];
  for (const [slip, message] of slips) t.throws(slip, { name: "ProgramError", message });
});

test("console.log prints meanings, unknowns and spans as they are written", (t) => {
  t.is(
    inspect([readMeaning("GO(a, TO(b))"), meaningOf("go"), Span.of(["a", "b"])]),
    '[ GO(a, TO(b)), meaning(go), Span "a b" ]',
  );
});

test("a word's meaning in a model file is read as a meaning, with no help from the theory", (t) => {
  const theory = { name: "bare", parameters: [], unknownsOf: (word) => [meaningOf(word)] };
  const read = readModel(theory, '{"propositions": {"meaning(go)": "GO( ?0 )"}}');
  t.is(read.get(meaningOf("go")), readMeaning("GO(?0)"));
});
