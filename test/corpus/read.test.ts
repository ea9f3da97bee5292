import {
  davra,
  InputError,
  printModel,
  readCorpus,
  readModel,
  synthesize,
  wordsOf,
  writeModel,
} from "ambling";
import test from "ava";

const plain = (text) =>
  readCorpus(text).map(({ words, meanings }) => `${words.join(" ")}: ${meanings.join(" | ")}`);
const clean = ["john ran: RUN(a) | GO(a, TO(b))", "mary sat: SIT(b, c)"];

const forms = {
  "JSON Lines":
    '{"utterance":"John ran.","meanings":["RUN(a)","GO(a,TO(b))"],"gold":"RUN(a)"}\r\n\r\n// two\r\n{"Utterance":"MARY  sat","Meaning":"SIT(b, c)"}',
  commas: 'John ran,RUN(a),"GO(a, TO(b))"\nMary sat,"SIT(b, c)",\n',
  "commas without quotes": "John ran, RUN(a), GO(a, TO(b))\nMary sat, SIT(b,c)",
  "quotes after spaces": '"John, ran" , "RUN(a)", "GO(a, TO(b))" \n"Mary ""sat""", "SIT(b, c)"',
  semicolons: "John, ran;RUN(a);GO(a, TO(b))\rMary, sat;SIT(b, c);;",
  tabs: '"John" ran\tRUN(a)\tGO(a, TO(b))\n\t\t\nMary sat\t\tSIT(b, c)',
  "a header under a title":
    "My corpus, 1992;;\n;;\nUtterance;Meaning 1;Meaning 2\nJohn ran;RUN(a);GO(a, TO(b))\nMary sat;SIT(b, c)",
  "a declared separator": "sep=;\nJohn ran;RUN(a);GO(a, TO(b))\nMary sat;SIT(b, c)",
  "other columns":
    "\tspeaker\tsentence\tm1\tgold\tm2\n0\tMOT\tJohn ran\tRUN(a)\tX(a)\tGO(a, TO(b))\n1\tFAT\tMary sat\tSIT(b, c)\tX(b)\t",
  "a row commented out, and tabs at the ends":
    "John ran,RUN (a),GO (a, TO(b))\t\n# Bill ran,RUN(c)\t\nMary sat,SIT(b, c)\t",
  "a header that names only the meanings":
    "phrase;meaning;meaning 2;goldMeaning\nJohn ran;RUN(a);GO(a, TO(b));X(a)\nMary sat;SIT(b, c)",
  "a header that comes again": "John ran\tRUN(a)\tGO(a, TO(b))\nutterance\tmeanings\nMary sat\tSIT(b, c)",
};

for (const [name, text] of Object.entries(forms))
  test(`a corpus with ${name}`, (t) => t.deepEqual(plain(text), clean));

const good = '{"utterance": "a b", "meanings": ["F(x)"]}';
const faults = {
  "is empty": ["\n \n", undefined, /empty/],
  "has only a header": ["utterance,meaning\n", undefined, /empty/],
  "has broken JSON": [`${good}\n\n{"utterance": `, 3, /not valid JSON/],
  "is one JSON array": [`[\n${good}\n]`, 1, /one whole JSON object/],
  "lacks an utterance": [`${good}\n{"meanings": ["F(x)"]}`, 2, /"utterance" must be a string/],
  "lacks meanings": [`${good}\n{"utterance": "a"}`, 2, /no meanings/],
  "has a number for a meaning": ['{"utterance": "a", "meanings": [1]}', 1, /array of strings/],
  "has a line without words": ["a b;F(x)\n?!;F(x)", 2, /no words/],
  "has a broken meaning": [
    'a b,F(x)\r\n"a\r\nb",F(x)\r\n\r\na b,F(x',
    5,
    /"F\(x" needs "," or "\)" at its end/,
  ],
  "has an open quote": ['a b\tF(x)\n"a b\tF(x)\na b\tF(x)', 2, /quote/],
  "has a quote that swallows lines": ['a b\tF(x)\n"a b\tF(x)\na b"\tF(x)', 2, /quote/],
  "has a header in other words": ["Satz;Bedeutung\na b;F(x)", 1, /title or a header/],
  "has a bare comma in an utterance": ["a b,F(x)\nJohn ran, Mary,F(x)", 2, /comma in it/],
  "has its columns the wrong way round": ["F(x)\tjo", 1, /in place of the utterance/],
  "has a scene that contradicts itself": [
    '{"utterance": "a", "scenes": [["BE(a, b)", "not BE(a, b)"]]}',
    1,
    /scene 1 says both/,
  ],
  "has an event in a scene": [
    '{"utterance": "a", "scenes": [[], ["GO(a, b)"]]}',
    1,
    /scene 2: GO\(a, b\) is not a state/,
  ],
  "has empty scenes": ['{"utterance": "a", "scenes": [[]]}', 1, /nothing to describe/],
  "has both scenes and meanings": [
    '{"utterance": "a", "meanings": ["a"], "scenes": [["BE(a, b)"]]}',
    1,
    /not both/,
  ],
  "has several sentences without scenes": [
    '{"utterance": ["a", "b"], "meanings": ["a"]}',
    1,
    /must be a string/,
  ],
  "could be sentences or a table": [
    "Mary saw John, Bill\nBill saw John, too",
    1,
    /could be a meaning or a part/,
  ],
  "has its meanings under another name": [
    '{"utterance": "a", "id": 1, "lf": ["F(x)"]}',
    1,
    /"lf" is not read/,
  ],
  "has two sentences in one string": [
    '{"utterance": "A b. C d.", "scenes": [["BE(a, b)"]]}',
    1,
    /as an array/,
  ],
};

for (const [name, [text, line, message]] of Object.entries(faults))
  test(`a corpus that ${name} is refused`, (t) =>
    t.is(t.throws(() => readCorpus(text), { instanceOf: InputError, message }).line, line));

test("a row that only looks like a header is data", (t) => {
  t.deepEqual(plain("look,book\nwords,text"), ["look: book", "words: text"]);
});

test("plain sentences keep their commas and their lines", (t) => {
  const text =
    'Sentence\n"John ran,\n\nWell, Mary sat; so (it seems) did Al"\nText,,\n# a comment\n"Yes, no"';
  t.deepEqual(plain(text), ["john ran: ", "well mary sat so it seems did al: ", "text: ", "yes no: "]);
  t.deepEqual(plain("rex; dog; ball"), ["rex: dog | ball"]);
  t.deepEqual(plain('"rex", dog'), ["rex: dog"]);
  t.deepEqual(plain("utterance, meaning\nrex, dog"), ["rex: dog"]);
});

test("words lose sentence punctuation at their edges, and keep hyphens and apostrophes", (t) => {
  t.deepEqual(wordsOf("¿Qué? “Roll” -ed, wo n't 'em (U.S.A.) 3.5 … 猫。 ?"), [
    "qué",
    "roll",
    "-ed",
    "wo",
    "n't",
    "'em",
    "u.s.a",
    "3.5",
    "猫",
  ]);
});

test("a model file is read back whole", (t) => {
  const { model } = synthesize({ vocabulary: 30 });
  t.true(readModel(davra, writeModel(davra, model)).equals(model));
});

test("a model file of format 1 opens, as written or as typed", (t) => {
  const text =
    '{"format": 1, "theory": "davra", "oneOf": "9", "open": {}, "propositions": {"Head": "Initial", "category(John)": "n", "meaning(to)": "TO( ?3 )"}}';
  t.deepEqual(printModel(readModel(davra, text)), {
    head: "initial",
    "category(john)": "N",
    "meaning(to)": "TO(?0)",
  });
});

test("a faulty model file is refused, with the line", (t) => {
  const faults = [
    ['{"format": 2, "propositions": {}}', 1, /format 2/],
    ['{"theory": "kenunia", "propositions": {}}', 1, /for the theory "kenunia"/],
    ['{"head": "initial"}', undefined, /needs "propositions"/],
    ['{"propositions": {\n"head": "initial",\n}}', 3, /not valid JSON/],
    ['{"propositions": {\n"haed": "initial"}}', 2, /no such unknown/],
    ['{"propositions": {\n"head": "first"}}', 2, /not one of initial, final/],
    ['{"propositions": {\n"meaning(a)": "F("}}', 2, /needs a name/],
    ['{"propositions": {\n"category(a)": "N",\n"category(A)": "V"}}', 3, /another value/],
  ];
  for (const [text, line, message] of faults)
    t.is(t.throws(() => readModel(davra, text), { instanceOf: InputError, message }).line, line);
});
