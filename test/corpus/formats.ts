// Every format that ambling reads, with valid samples and, where it has one, its writer.
import { readMovie, writeMovie } from "../../corpus/abigail/movie-file.ts";
import { readNarration } from "../../corpus/abigail/narration.ts";
import { readGold, readLexicon } from "../../corpus/gold.ts";
import { readHeading, readModel, writeModel } from "../../corpus/model-file.ts";
import { readCorpus } from "../../corpus/read.ts";
import { readExamples } from "../../corpus/understand/examples.ts";
import { readSentences } from "../../corpus/understand/sentences.ts";
import { readTaxonomy } from "../../corpus/understand/taxonomy.ts";
import { readLexiconFile, writeWordModel } from "../../corpus/worden/model.ts";
import { newSession, read as readClauses } from "../../engine/prolog/syntax.ts";
import { readNotation } from "../../grammars/context-free/notation.ts";
import { thesisGrammars } from "../../grammars/context-free/thesis.ts";
import { davra } from "../../grammars/davra/davra.ts";
import { readMeaning } from "../../grammars/meanings/read.ts";
import { printScript, readScript } from "../../grammars/worden/notation.ts";

const movie = [
  '{"fps": 10, "ground": 0, "tolerance": 0.01, "figures": [{"name": "ball", "shape": "circle"}, "segment"]}',
  "[[2, 3, 0.5], [0, 1, 6, 1]]",
  "[[2, 2.2, 0.5], null]",
  "[[2, 1.5, 2.5, 1.5], null]",
].join("\n");
const scene = readMovie(movie);
const words = [
  "fred => entity(is:being.fred)",
  'entity(!a, n:?x) {slept "@"} => event(is:sleep, n:?x, entity(=a, role:agent), entity(), 1<2) @ 3',
];
const jsonLines = (values) => values.map((value) => JSON.stringify(value)).join("\n");
const writeCorpus = (lines) =>
  jsonLines(lines.map(({ words, meanings }) => ({ utterance: words.join(" "), meanings })));

/** `isOneLine` marks what is only ever a part of a file, and so has no line of its own to name. */
export const formats = {
  "a corpus in JSON Lines": {
    read: readCorpus,
    write: writeCorpus,
    samples: [
      '# Two\n{"utterance": "John ran.", "meanings": ["RUN(a)", "GO(a, TO(\'b c\'))"]}\n{"utterance": "Mary sat", "meaning": "SIT(b)"}',
    ],
  },
  "a corpus of scenes": {
    read: readCorpus,
    samples: [
      '{"utterance": ["It slid.", "It sat."], "scenes": [["BE(a, AT(b))"], ["BE(a, AT(c))", "not BE(a, AT(b))"]]}',
    ],
  },
  "a corpus in a table": {
    read: readCorpus,
    write: writeCorpus,
    samples: [
      'Title\nutterance,meaning 1,meaning 2,note\n"John, ran",RUN(a),"GO(a, TO(b))",x\nMary sat,SIT(b, c)',
      "sep=;\r\nJohn ran;RUN(a);GO(a, TO(b))\r\n# Two\r\n“Mary sat”;SIT(‘b c’)",
      "rex\tdog\tball\nthe ball\tball\tcup",
      "John ran.\nWell, Mary sat.",
    ],
  },
  "gold meanings": {
    read: readGold,
    write: writeCorpus,
    samples: [
      "utterance;meaning;gold\nJohn ran;SIT(a);RUN(a)",
      '{"utterance": "John ran", "meanings": ["SIT(a)"], "gold": "RUN(a)"}',
    ],
  },
  "a gold lexicon": {
    read: readLexicon,
    write: jsonLines,
    samples: ["word,meaning\njohn,a\nran,GO(?0, ?1)\nthe,", '{"word": "ran", "meaning": "RUN(?0)"}'],
  },
  "a model": {
    read: (text) => ({ heading: readHeading(text), model: readModel(davra, text) }),
    write: ({ heading, model }) => writeModel(davra, model, undefined, heading),
    samples: [
      '{"format": 1, "theory": "davra", "oneOf": "2", "open": {"head": ["initial", "final"]},\n"propositions": {"head": "initial", "spec": "initial",\n"category(john)": "N", "meaning(john)": "a", "category(ran)": "V", "meaning(ran)": "RUN(?0)"}}',
      '{"propositions": {"head": "final", "spec": "initial", "category(john)": "N", "meaning(john)": "a", "category(ran)": "V", "meaning(ran)": "RUN(?0)"},\n"weights": {"counts": [["meaning", "john", [["a", 2], ["b", 0.5]]], ["category", "john", [["N", 2]]], ["meaning", "ran", [["RUN(?0)", 2]]], ["category", "ran", [["V", 2]]]], "features": {"f": 1}}}',
      '{"theory": "davra", "options": {"grammar": "S -> N V^"}, "source": {"path": "g.ts", "sha256": "0"}, "propositions": {}}',
    ],
  },
  "a meaning": {
    read: readMeaning,
    write: String,
    samples: ["GO(?1, PATH(), 'new york', 'it\\'s')", "⊥"],
    isOneLine: true,
  },
  "a grammar": { read: readNotation, samples: [thesisGrammars.maimra, "S → A+ (B C)... | ε\n| D?"] },
  Prolog: {
    read: (text) => [
      ...readClauses(
        text,
        "file",
        newSession(() => {}),
      ),
    ],
    samples: [
      ":- table s//0.\n/* Two */\ns --> [a, 'B c'], { X is 0'a + 1.5, \\+ f(X, \"y\") }. % one\nf([H|T], _) :- (H = a -> T = [] ; !).",
    ],
  },
  "a script": {
    read: readScript,
    write: printScript,
    samples: ["event(!a, is:mind.tell, 1<2, entity(=a, n:?x, 'is:new york'), entity(n : ?x))"],
    isOneLine: true,
  },
  "Worden's words": {
    read: readLexiconFile,
    write: writeWordModel,
    samples: [
      `# Two\n${words.join("\n")}`,
      JSON.stringify(
        { theory: "worden", options: { sounds: "letters" }, propositions: { a: words[0], b: words[1] } },
        null,
        1,
      ),
    ],
  },
  "a training file": {
    read: readExamples,
    samples: [
      'Positive\nlp: bird flew\n(d "derived trajectory" (r flew (t bird) (s "thing path")))\n\nNegative\nsd: nsubj(rose-2, prices-1)\nnot: (* trajectory)\nblame: rose',
      "Positive\nlp: a dog ran\nlp: dog ran",
    ],
  },
  "a taxonomy": { read: readTaxonomy, samples: ["# Two\nthing entity creature grue\naction ... fly zorp"] },
  "sentences to understand": {
    read: readSentences,
    samples: [
      "det(bird-2, The-1)\nnsubj(flew-3, bird-2)\nroot(ROOT-0, flew-3)\n\nnsubj(ran-2, dogs-1')",
      "# text = Birds flew\n1\tBirds\tbird\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\tflew\tfly\tVERB\tVBD\t_\t0\troot\t_\t_",
      "The bird flew.\nDid the dog run to the fence?",
    ],
  },
  "a movie": {
    read: readMovie,
    write: writeMovie,
    samples: [movie, '{"figures": ["circle"],\n"frames": [[[0, 2, 1]], [[0, 1, 1]], [null]]}'],
  },
  "a narration": {
    read: (text) => readNarration(text, scene),
    write: (narration) =>
      jsonLines(narration.map(({ start, end, utterance }) => ({ start, end, utterance }))),
    samples: [
      "from,to,utterance\n0,0.2s,It fell, fast\n1,2,It sat",
      "1;It fell",
      '{"frame": 1, "utterance": "It fell"}',
    ],
  },
};
