import test from "ava";
import fc from "fast-check";
import {
  Lexicon,
  paperExamples,
  readExamples,
  readTaxonomy,
  ruleText,
  SemanticParser,
  wordNet,
} from "ambling/understand";
import { check } from "../support/check.ts";

const lexicon = new Lexicon(wordNet());

function taught(text, words = lexicon) {
  const parser = new SemanticParser(words);
  const warnings = parser.teach(readExamples(text));
  return { parser, warnings, read: (sentence) => parser.understand(sentence).result };
}

const positive = (sentence, structure) => `Positive\nlp: ${sentence}\n${structure}\n`;
const negative = (sentence, ...structures) => `Negative\nlp: ${sentence}\n${structures.join("\n")}\n`;
const moves = (subject, verb, path = "") =>
  `(d "derived trajectory" (r ${verb} (t ${subject}) (s "thing path"${path})))`;
const flight = positive("bird flew", moves("bird", "flew"));
const paths =
  flight +
  positive("to tree", '(d "derived pathFunction" (d to (t tree)))') +
  positive("bird flew to tree", moves("bird", "flew", " (* pathFunction)"));

test("the paper's examples make 18 rules, and leave nothing broken", (t) => {
  const parser = new SemanticParser(lexicon);
  const warnings = parser.teach(paperExamples());
  t.is(parser.rules.length, 18);
  t.deepEqual(
    parser.lessons.map(({ standing }) => standing),
    Array(21).fill("the result"),
  );
  t.deepEqual(
    paperExamples().filter((example) => example.unwanted && parser.makes(example)),
    [],
  );
  t.deepEqual(
    warnings.filter(({ isMended }) => !isMended).map(({ kind }) => kind),
    ["idle"],
  );
});

test("a negative example narrows a pattern to the most general class that excludes it, in either form", (t) => {
  const long = negative(
    "prices increased",
    '(D "derived trajectory" (R "action change increase increased" (T "thing entity price prices") (S "thing path")))',
    '(T "action change increase increased")',
  );
  for (const example of [long, negative("prices increased", "not: trajectory", "blame: increased")]) {
    const { parser, read, warnings } = taught(flight + example);
    t.deepEqual(ruleText(parser.rules[0]).patterns, ["(r thing (t travel?1) (* thing?2:a))"]);
    // The prices were in the unwanted structure, but were not blamed.
    t.deepEqual([read("prices swam"), read("dogs slept"), warnings], [moves("prices", "swam"), "", []]);
  }
});

test("a second positive example widens a rule of its shape", (t) => {
  const { parser, read } = taught(
    flight + negative("dogs slept", "trajectory slept") + positive("dog jumped", moves("dog", "jumped")),
  );
  t.deepEqual(
    [parser.rules.length, read("frogs hopped"), read("dogs slept")],
    [1, moves("frogs", "hopped"), ""],
  );
});

test("a negative example may blame a step that the result no longer shows (§3.1.1)", (t) => {
  const nearing =
    paths +
    positive("bird flew to tree", '(d "derived transition" (d decreased (r distance (t bird) (t tree))))');
  t.regex(taught(nearing).read("the man appealed to the court"), /^\(d "derived transition".*man.*court/);
  const { read } = taught(
    nearing + negative("the man appealed to the court", "not: trajectory", "blame: appealed"),
  );
  t.notRegex(read("the man appealed to the court"), /transition|trajectory/);
  t.is(read("dogs ran to barns"), '(d "derived transition" (d decreased (r distance (t dogs) (t barns))))');
});

test("it says when an example breaks an earlier one, fails itself, or teaches nothing", (t) => {
  const kinds = (text) => taught(text).warnings.map(({ kind, line, isMended }) => [kind, line, isMended]);
  t.deepEqual(kinds(flight + negative("bird flew", "trajectory flew")), [["broke", 4, false]]);
  const overreach =
    flight + positive("prices increased", '(d "derived transition" (d increased (t prices)))');
  t.deepEqual(kinds(overreach), [["broke", 4, false]]);
  t.deepEqual(kinds(overreach + negative("bird flew", "transition flew")), [["broke", 4, true]]);
  t.deepEqual(
    kinds(
      flight + negative("dogs slept", "trajectory slept") + positive("dogs slept", moves("dogs", "slept")),
    ),
    [["unlearned", 7, false]],
  );
  t.deepEqual(kinds(flight + negative("dogs slept", "transition slept")), [["idle", 4, false]]);
  t.deepEqual(kinds(flight + negative("the dogs slept", "trajectory determiner")), [["idle", 4, false]]);
});

test("a second sentence is read by the rules that there are (§1.2.6)", (t) => {
  const { read } = taught(
    paths +
      negative("man collapsed", "trajectory collapsed") +
      positive("man collapsed", "lp: man fell to ground"),
  );
  t.is(read("the tower collapsed"), moves("tower", "fell", ' (d "derived pathFunction" (d to (t ground)))'));
});

test("rules that rewrite in a cycle, or wrap their own output, end", (t) => {
  const cycle = taught(
    positive("dog chased cat", "lp: cat fled dog") + positive("cat fled dog", "lp: dog chased cat"),
  );
  t.true(cycle.parser.universes("foxes chased hens").isComplete);
  const wrapping = taught(flight + positive("bird flew", '(d "derived echo" (* trajectory))'));
  t.is(wrapping.read("dogs ran"), `(d "derived echo" ${moves("dogs", "ran")})`);
  const growing = taught(positive("bird flew", "lp: big bird flew quickly") + flight);
  t.true(growing.parser.universes("dogs ran").isComplete);
});

test("a negation is kept under any rules, unless one of them reads it", (t) => {
  const denied = `(d "derived negation" (d not ${moves("dogs", "swim")}))`;
  t.is(taught(flight).read("dogs do not swim"), denied);
  const { read, warnings } = taught(
    flight + positive("birds do not fly", '(d "thing false" (* trajectory))'),
  );
  t.deepEqual([read("dogs do not swim"), warnings], [`(d "thing false" ${moves("dogs", "swim")})`, []]);
});

test("a path passes over a phrase that no rule takes", (t) => {
  const { read } = taught(
    paths +
      positive(
        "bird flew from house to tree",
        moves("bird", "flew", ' (d "derived pathFunction" (* from)) (* pathFunction)'),
      ) +
      negative("with joy", "pathFunction with") +
      positive("over wall", '(d "derived pathFunction" (d over (t wall)))') +
      positive("from wall", '(d "derived pathFunction" (d from (t wall)))'),
  );
  t.regex(
    read("dogs ran from houses with joy over walls to trees"),
    /^\(d "derived trajectory".*houses.*walls.*trees/,
  );
});

test("a taxonomy gives threads, with WordNet or without", (t) => {
  const examples = flight + negative("bird slept", "trajectory slept");
  t.is(taught(examples).read("the thief fled"), "");
  t.is(
    taught(examples, new Lexicon(wordNet(), readTaxonomy("action ... travel flee"))).read("the thief fled"),
    moves("thief", "fled"),
  );
  const own = new Lexicon(
    undefined,
    readTaxonomy("thing beast grue\naction go zorp\naction go slink\naction rest snooze"),
  );
  const { read } = taught(
    positive("grues zorped", moves("grues", "zorped")) + negative("grues snoozed", "trajectory snoozed"),
    own,
  );
  t.deepEqual([read("the grue slinks"), read("the grue snoozes")], [moves("grue", "slinks"), ""]);
});

test("whatever structure is taught comes out, for the example and for other words", (t) => {
  const { structure } = fc.letrec((tie) => ({
    structure: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("(t SUBJECT)", "(t OBJECT)", "(t ground)", '(s "thing path")'),
      fc
        .tuple(fc.constantFrom("VERB", "OBJECT", '"derived x"'), tie("structure"))
        .map(([label, part]) => `(d ${label} ${part})`),
      fc
        .tuple(fc.constantFrom("r VERB", 's "thing list"'), tie("structure"), tie("structure"))
        .map((parts) => `(${parts.join(" ")})`),
    ),
  }));
  const filled = (text, [SUBJECT, VERB, OBJECT]) =>
    text.replace(/SUBJECT|VERB|OBJECT/g, (name) => ({ SUBJECT, VERB, OBJECT })[name]);
  check(t, 100, structure, (inner) => {
    const wanted = `(r VERB (t SUBJECT) (s "thing top" (t OBJECT) ${inner}))`;
    const [seen, unseen] = [
      ["man", "ate", "tomato"],
      ["cats", "chased", "mice"],
    ];
    const { read, warnings } = taught(positive(seen.join(" "), filled(wanted, seen)));
    return (
      warnings.length === 0 &&
      [seen, unseen].every((words) => read(words.join(" ")) === filled(wanted, words))
    );
  });
});

test("two examples teach a force, even while the verb of forcing makes a trajectory too", (t) => {
  const sentence = "man forced horses to run";
  const { read } = taught(
    flight + positive(sentence, "lp: horses run") + positive(sentence, "(r forced (t man) (* trajectory))"),
  );
  t.is(read("women forced dogs to swim"), `(r forced (t women) ${moves("dogs", "swim")})`);
});

test("whatever is taught on top of other rules is in some universe", (t) => {
  const { structure } = fc.letrec((tie) => ({
    structure: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        "(* trajectory)",
        "(* pathFunction)",
        "(* path)",
        "(* from)",
        "(* flew)",
        "(t bird)",
        "(t tree)",
        "(t to)",
        "(t x)",
      ),
      fc
        .tuple(fc.constantFrom("flew", "house", "to", '"derived x"'), tie("structure"))
        .map(([label, part]) => `(d ${label} ${part})`),
      fc.array(tie("structure"), { maxLength: 3 }).map((parts) => `(s "thing path" ${parts.join(" ")})`),
    ),
  }));
  check(t, 150, structure, (inner) => {
    const { parser } = taught(paths + positive("bird flew from house to tree", `(d "thing top" ${inner})`));
    return parser.lessons.at(-1).standing !== "nowhere";
  });
});

test("links of other kinds do not get round a negative example", (t) => {
  const { parser, read } = taught(
    positive("dog chased cat", "(r chased (t dog) (t cat))") +
      negative("rock chased cat", "(r chased (t rock) (t cat))", "rock"),
  );
  t.is(read("stone chased cat"), "");
  t.is(read("cat chased stone"), "(r chased (t cat) (t stone))");
  t.is(parser.understand("stone chased cat", { anyLinks: true }).result, "(r chased (t cat) (t stone))");
});

test("an example that has not been retried has no standing", (t) => {
  const parser = new SemanticParser(lexicon);
  parser.teach(readExamples(flight + negative("bird flew", "trajectory flew")), { retry: false });
  t.is(parser.lessons[0].standing, undefined);
  t.true(parser.lessons[0].fails(parser.rules, {}));
});

test("retrying only the examples that a change touches misses none", (t) => {
  const clause = fc.tuple(
    fc.constantFrom("dogs", "cats", "birds", "rocks", "cars"),
    fc.constantFrom("ran", "flew", "slept", "vanished"),
  );
  const example = fc
    .tuple(clause, fc.nat(3))
    .map(
      ([[noun, verb], kind]) =>
        [
          positive(`${noun} ${verb}`, moves(noun, verb)),
          positive(`${noun} ${verb}`, `(d "derived transition" (d ${verb} (t ${noun})))`),
          negative(`${noun} ${verb}`, "trajectory", noun),
          negative(`${noun} ${verb}`, "trajectory", verb),
        ][kind],
    );
  return check(t, 100, fc.array(example, { minLength: 1, maxLength: 8 }), (examples) => {
    const { lessons, rules } = taught(examples.join("")).parser;
    return lessons.every((lesson) => {
      const { standing } = lesson;
      lesson.fails(rules, {});
      return lesson.standing === standing;
    });
  });
});
