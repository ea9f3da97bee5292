import { readFileSync } from "node:fs";
import test from "ava";
import fc from "fast-check";
import { InputError } from "ambling";
import {
  Lexicon,
  paperExamples,
  readConllu,
  readExamples,
  readTaxonomy,
  readTypedDependencies,
  SemanticParser,
  wordNet,
} from "ambling/understand";
import { check } from "../support/check.ts";

const lexicon = new Lexicon(wordNet());
const parser = new SemanticParser(lexicon);
parser.teach(paperExamples(), { retry: false });

/** CoNLL-U from "form/tag/head/label" for each word. */
const conllu = (words) =>
  words
    .split(/\s+/)
    .map((word, index) => {
      const [form, tag, head, label] = word.split("/");
      return [index + 1, form, "_", tag, "_", "_", head, label, "_", "_"].join("\t");
    })
    .join("\n");

// Model-labelled parses: Universal Dependencies first, then ClearNLP's scheme.
const trees = [
  "The/DET/2/det boy/NOUN/3/nsubj ran/VERB/0/root from/ADP/6/case the/DET/6/det house/NOUN/3/obl to/ADP/9/case the/DET/9/det tree/NOUN/3/obl:to ./PUNCT/3/punct",
  "A/DET/2/det Bouvier/PROPN/5/nsubj is/AUX/5/cop a/DET/5/det dog/NOUN/0/root",
  "cats/NOUN/5/nsubj were/AUX/5/cop in/ADP/5/case the/DET/5/det house/NOUN/0/root",
  "is/AUX/4/cop Rex/PROPN/4/nsubj in/ADP/4/case bed/NOUN/0/root ?/PUNCT/4/punct",
  "above/ADP/2/case top/NOUN/0/root of/ADP/4/case house/NOUN/2/nmod",
  "vase/NOUN/2/nsubj fell/VERB/0/root off/ADP/5/case of/ADP/5/case shelf/NOUN/2/obl",
  "vase/NOUN/2/nsubj fell/VERB/0/root off/ADP/5/case of/ADP/3/fixed shelf/NOUN/2/obl",
  "vase/NOUN/2/nsubj fell/VERB/0/root off/ADP/2/compound:prt of/ADP/5/case shelf/NOUN/2/obl",
  "vase/NOUN/2/nsubj fell/VERB/0/root off/ADP/4/case shelf/NOUN/2/obl",
  "balls/NOUN/2/nsubj rolled/VERB/0/root in/ADP/6/case front/NOUN/3/fixed of/ADP/3/fixed cars/NOUN/2/obl",
  "cats/NOUN/3/nsubj are/AUX/3/cop next/ADV/0/root to/ADP/5/case stoves/NOUN/3/obl",
  "cats/NOUN/2/nsubj ran/VERB/0/root next/ADV/2/advmod to/ADP/5/case stoves/NOUN/3/obl",
  "cats/NOUN/2/nsubj ran/VERB/0/root away/ADV/2/advmod from/ADP/5/case dogs/NOUN/3/obl",
  "robin/NOUN/2/nsubj disappeared/VERB/0/root because/SCONJ/5/mark kestrel/NOUN/5/nsubj flew/VERB/2/advcl over/ADP/7/case tree/NOUN/5/obl",
  "dogs/NOUN/2/nsubj ran/VERB/0/root because/SCONJ/7/mark cats/NOUN/7/nsubj were/AUX/7/cop in/ADP/7/case trees/NOUN/2/advcl",
  "Did/AUX/3/aux he/PRON/3/nsubj run/VERB/0/root to/ADP/5/case Los/PROPN/3/obl Angeles/PROPN/5/flat",
  "dogs/NOUN/3/nsubj will/AUX/3/aux run/VERB/0/root",
  "imagine/VERB/0/root dogs/NOUN/3/nsubj jumped/VERB/1/ccomp",
  "imagine/VERB/0/root birds/NOUN/1/obj flying/VERB/2/acl",
  "imagine/VERB/0/root birds/NOUN/1/obj flying/VERB/1/xcomp",
  "describe/VERB/0/root birds/NOUN/1/obj",
  "men/NOUN/2/nsubj forced/VERB/0/root horses/NOUN/2/obj to/PART/5/mark run/VERB/2/xcomp to/ADP/7/case barns/NOUN/5/obl",
  "contact/NOUN/2/nsubj appeared/VERB/0/root between/ADP/4/case ball/NOUN/2/obl and/CCONJ/6/cc block/NOUN/4/conj",
  "ball/NOUN/2/nsubj touched/VERB/0/root block/NOUN/2/obj",
  "dogs/NOUN/2/nsubj ran/VERB/0/root to/ADP/4/case trees/NOUN/2/obl and/CCONJ/7/cc over/ADP/7/case hills/NOUN/4/conj",
  "dogs/NOUN/4/nsubj that/PRON/3/nsubj ran/VERB/1/acl:relcl vanished/VERB/0/root",
  "there/PRON/2/expl is/VERB/0/root milk/NOUN/2/nsubj in/ADP/5/case cups/NOUN/2/obl",
  "poodles/NNS/2/nsubj are/VBP/0/ROOT dogs/NNS/2/attr",
  "cats/NNS/2/nsubj are/VBP/0/ROOT in/IN/2/prep boxes/NNS/3/pobj",
  "men/NNS/2/nsubj forced/VBD/0/ROOT horses/NNS/5/nsubj to/TO/5/aux run/VB/2/ccomp",
];

const typed = [
  "det(bird-2, the-1) nsubj(flew-3, bird-2) root(ROOT-0, flew-3) prep_to(flew-3, top-6) det(top-6, the-5) prep_of(top-6, tree-8)|the bird flew to the top of tree",
  "nsubj(flew-2, bird-1), prep(flew-2, to-3), pobj(to-3, tree-4)|bird flew to tree",
  "nsubj(dog-3, Bouvier-1) cop(dog-3, is-2)|Bouvier is dog",
  "nsubj(is-2, cat-1) prep_on_top_of(is-2, box-6)|cat is on top of box",
  "nsubj(fell-2, vase-1) prep_off_of(fell-2, shelf-5)|vase fell off of shelf",
  "nsubj(fell-2, vase-1) prt(fell-2, off-3) prep_of(fell-2, shelf-5)|vase fell off of shelf",
  "nsubj(fell-2, vase-1) prt(fell-2, off-3) dobj(fell-2, shelf-4)|vase fell off shelf",
  "nsubj(appeared-2, contact-1) prep_between(appeared-2, ball-4) prep_between(appeared-2, block-6) conj_and(ball-4, block-6)|contact appeared between ball and block",
  "nsubj(forced-2, bears-1) dobj(forced-2, fish-3) aux(go-5, to-4) infmod(fish-3, go-5)|bears forced fish to go",
  "nsubj(forced-2, dogs-1) dobj(forced-2, cats-3) xsubj(run-5, cats-3) aux(run-5, to-4) xcomp(forced-2, run-5)|dogs forced cats to run",
  "aux(run-3, did-1) nsubj(run-3, dogs-2) case(trees-5, to-4) nmod:to(run-3, trees-5)|did dogs run to trees",
  "nsubj(ran-3, dogs-1) nsubj(vanished-4, dogs-1) rcmod(dogs-1, ran-3)|dogs that ran vanished",
];

function agrees(t, parse, sentence) {
  const { result } = parser.understand(sentence);
  t.not(result, "");
  t.is(parser.understand(parse).result, result, sentence);
}

test("a parse in CoNLL-U gives what its sentence does", (t) => {
  for (const parse of readConllu(trees.map(conllu).join("\n\n"))) agrees(t, parse, parse.text);
});

test("typed dependencies, basic or collapsed, give what their sentence does", (t) => {
  for (const [text, sentence] of typed.map((line) => line.split("|")))
    agrees(t, readTypedDependencies(text)[0], sentence);
});

test("blank lines part sentences of typed dependencies, and no sentence", (t) => {
  const text = "det(bird-2, a-1)\n\nnsubj(flew-3, bird-2)\n\ndet(bird-2, a-1)\nnsubj(sang-3, bird-2)";
  t.deepEqual(
    readTypedDependencies(text).map(({ text }) => text),
    ["a bird flew", "a bird sang"],
  );
});

test("an example may be a parse", (t) => {
  const own = new SemanticParser(lexicon);
  own.teach(readExamples("Positive\nsd: nsubj(flew-2, bird-1)\n(d flew (t bird))"));
  t.is(own.understand("dogs ran").result, "(d ran (t dogs))");
});

const appendix = readFileSync("examples/understand/cooper-2009.txt", "utf8");
const withoutLines = (examples) =>
  JSON.stringify(examples, (key, value) => (key === "line" ? undefined : value));

test("a training file reads the same as people save, copy or type it", (t) => {
  const variants = [
    `\ufeff${appendix.replaceAll("\n", "\r\n")}`,
    appendix.replaceAll("\n", "\n\n"),
    `My examples\n${appendix.replaceAll("Positive", "POSITIVE:").replaceAll("lp: ", "  LP:")}`,
    appendix.replace(/"([^"]*)"/g, "“$1”"),
    appendix.replaceAll("\n  (", "\n```\n\n49\n```\n  ("),
    appendix.replaceAll("Negative\nlp:", "negative lp:"),
  ];
  for (const text of variants) t.is(withoutLines(readExamples(text)), withoutLines(paperExamples()));
});

test("a fault is reported with its line", (t) => {
  const faults = [
    [readExamples, "Positive\nlp: bird flew\n(d flew\n(t bird)", 3, /not closed/],
    [readExamples, 'Positive\nlp: bird flew\n(d "thing x (t bird))', 3, /quotation/],
    [readExamples, "Positive\nlp: bird flew\n\n(r flew (t bird))", 4, /two parts, not 1/],
    [readExamples, "Positive\nlp: bird flew\n(x flew)", 3, /t, d, r, s/],
    [readExamples, "Positive\nlp: bird flew\nPositive", 1, /no structure/],
    [readExamples, "lp: bird flew\n(t bird)", 1, /Positive or Negative/],
    [readExamples, "Positive\nsp: bird flew\n(t bird)", 2, /START/],
    [readExamples, `Positive\nlp: bird flew\n${"(d a ".repeat(100_000)}`, 3, /nested/],
    [readConllu, conllu("a/X/2/det b/X/1/nsubj"), 1, /circle/],
    [readConllu, conllu("a/X/0/root b/X/3/nsubj"), 2, /no such word/],
    [readConllu, "1\tdogs\tdog", 1, /10 columns/],
    [readTypedDependencies, "det(bird-2, a-1)\nnsubj(flew, bird)", 2, /places of its words/],
    [readTypedDependencies, "nsubj(flew-2, bird-1)\nnsubj(ran-2, dog-1)", 2, /blank line/],
    [readTaxonomy, "thing dog\nanimal cat", 2, /starts with thing/],
    [(text) => new Lexicon(wordNet(), readTaxonomy(text)), "\nthing ... zorp grue", 2, /"zorp"/],
  ];
  for (const [read, text, line, message] of faults)
    t.is(t.throws(() => read(text), { instanceOf: InputError, message }).line, line, text.slice(0, 60));
});

test("a damaged file gives a result or a refusal", (t) => {
  const teach = (text) => new SemanticParser(lexicon).teach(readExamples(text));
  const samples = [
    [teach, appendix.slice(0, appendix.indexOf("Positive\nlp: above"))],
    ...trees.map((tree) => [
      (text) => readConllu(text).map((parse) => parser.understand(parse)),
      conllu(tree),
    ]),
    ...typed.map((line) => [
      (text) => readTypedDependencies(text).map((parse) => parser.understand(parse)),
      line,
    ]),
  ];
  const labels = "case cop cc conj flat fixed pcomp prep mark acl nsubj aux prt xcomp root punct".split(" ");
  const piece = fc.constantFrom("", "(", ")", '"', "\n", "\t", "0", "2", "*", "constructor", "to", ...labels);
  const edits = fc.array(fc.tuple(fc.nat(), piece), { maxLength: 4 });
  check(t, 600, fc.constantFrom(...samples), edits, ([read, sample], changes) => {
    const tokens = sample.split(/\b/);
    for (const [place, text] of changes) tokens[place % tokens.length] = text;
    try {
      read(tokens.join(""));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
});

test("any tree, however it is labelled, gives a result", (t) => {
  const word = fc.constantFrom(
    "dog",
    "ran",
    "is",
    "to",
    "off",
    "of",
    "that",
    "there",
    "Rex",
    "and",
    "flying",
    "next",
  );
  const label = fc.constantFrom(
    ..."case cop cc conj flat fixed pcomp pobj prep mark acl relcl nsubj obj obl aux prt xcomp attr compound punct advmod".split(
      " ",
    ),
  );
  check(
    t,
    500,
    fc.array(fc.tuple(word, fc.nat(), label), { minLength: 1, maxLength: 7 }),
    fc.boolean(),
    (rows, isReversed) => {
      const place = (index) => (isReversed ? rows.length - index : index + 1);
      const words = rows.map(
        ([form, head, label], index) => `${form}/X/${index && place(head % index)}/${label}`,
      );
      const [parse] = readConllu(conllu((isReversed ? words.reverse() : words).join(" ")));
      return typeof parser.understand(parse).result === "string";
    },
  );
});
