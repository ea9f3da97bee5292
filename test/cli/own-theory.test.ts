// Theories in a user's own files, through the built command.
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import test from "ava";
import { ambling, read, scratch } from "../support/command.ts";

const json = async (...args) => JSON.parse((await ambling(...args, "--json")).stdout);

/** Gives a function that learns with a theory, from a corpus of one word. */
function learner(t) {
  const file = scratch(t);
  const learn = (name, text, ...more) =>
    ambling("learn", file("corpus.csv", "rex;dog"), "--theory", file(name, text), ...more);
  return { file, learn };
}

function refuses(t, { status, stdout, stderr }, message) {
  t.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2], stderr);
  t.regex(stderr, message);
}

test.serial(
  "new theory writes twins that learn the same model, and parse and generate with it",
  async (t) => {
    const file = scratch(t);
    const models = [];
    for (const name of ["it's mine.ts", "it's mine.pl"]) {
      const { theory, corpus, command } = await json("new", "theory", file(`deep/${name}`));
      t.regex(command, /^ambling learn '.*it'\\''s mine\.csv' --theory '.*mine\.(ts|pl)'$/);
      const model = file(`${name}.json`);
      models.push((await json("learn", corpus, "--theory", theory, "--all", "--out", model)).models);
      t.is(JSON.parse(read(model)).theory, "it's mine");
      const options = ["--model", model, "--theory", theory];
      t.deepEqual((await json("parse", ...options, "bob runs")).meanings, ["RUN(bob)"]);
      t.regex((await ambling("generate", ...options, "SING(ann)")).stdout, /ann sings/);
    }
    t.deepEqual(models[1], models[0]);
    t.like(models[0], [{ order: "noun-first", "meaning(runs)": "RUN(?0)" }]);
  },
);

test.serial("new theory replaces nothing", async (t) => {
  const file = scratch(t);
  symlinkSync(file("nowhere"), file("link.ts"));
  file("b.csv", "mine");
  for (const path of [file("a.ts", "mine"), file("b.pl"), file("link.ts")])
    refuses(t, await ambling("new", "theory", path), /exists already, so nothing was written/);
  refuses(t, await ambling("new", "theory", file("c.txt")), /name a \.ts file/);
  t.deepEqual(readdirSync(dirname(file("a.ts"))).sort(), ["a.ts", "b.csv", "link.ts"]);
  t.deepEqual([read(file("a.ts")), read(file("b.csv"))], ["mine", "mine"]);
});

test.serial("a module may export a plain object, an instance, or a function of options", async (t) => {
  const { learn } = learner(t);
  const source = `import { assume, unknown } from "ambling";
    class Naming {
      name = "naming";
      constructor(readonly field: string) {}
      unknownsOf(word: string) { return [unknown(this.field, word)]; }
      *explain({ words, meanings }) { yield* assume(this.unknownsOf(words[0])[0], meanings[0]); }
    }
    export default ({ field }) => field ? new Naming(field) : {
      name: "plain",
      unknownsOf: (word) => [unknown("referent", word)],
      *explain({ words, meanings }) { yield* assume(unknown("referent", words[0]), meanings[0]); },
    };`;
  const possible = async (...more) =>
    JSON.parse((await learn("a.ts", source, "--json", ...more)).stdout).possible;
  t.deepEqual(await possible(), { "referent(rex)": ["dog"] });
  t.deepEqual(await possible("--set", "field=sense"), { "sense(rex)": ["dog"] });
});

test.serial("a module that exports no theory is told what is wrong", async (t) => {
  const { learn } = learner(t);
  for (const [exported, message] of [
    ["42", /a\.mjs: its default export is a number, but a theory is/],
    ["{ name: 'a', explains() {} }", /is not a theory: it has no unknownsOf and no explain/],
    ["async () => ({})", /the function that it exports is a promise/],
    [
      "{ name: 'a', unknownsOf: () => ['c'], *explain() {} }",
      /unknownsOf\("rex"\) must give an array of unknowns/,
    ],
  ])
    refuses(t, await learn("a.mjs", `export default ${exported};`), message);
});

test.serial("a Prolog theory has options, prints apart from the result, and names its faults", async (t) => {
  const { file, learn } = learner(t);
  const text = `\uFEFF:- option(size, 1).\r
    parameter(n, [1, 2, 3]).\r
    explain(Words) :- format("heard ~w\\x1b\\~n", [Words]), option_of(size, N), assume(n, N).\r\n`;
  const { stdout, stderr } = await learn("a.PL", text, "--set", "Size=2", "--json", "--out", file("m.json"));
  t.deepEqual([JSON.parse(stdout).possible, stderr], [{ n: ["2"] }, "heard [rex]\\x1b\n"]);
  t.is((await learn("a.PL", text, "--prior", file("m.json"))).status, 0);
  t.is((await learn("a.PL", text, "--prior", file("m.json"), "--set", "size=3")).status, 1);
  refuses(t, await learn("a.pl", text, "--set", "sise=2"), /unknown option "sise": .*a\.pl has size/);
  refuses(t, await learn("a.pl", "p."), /a\.pl: a theory needs explain/);
  refuses(t, await learn("a.pl", "explain(_) :-\n  sentense."), /a\.pl:2: there is no predicate sentense\/0/);
  const endless = await learn("a.pl", "explain(W) :- explain(W).");
  t.deepEqual([endless.status, endless.stdout], [3, ""]);
});

test.serial("a Prolog theory reaches out only as far as its user allows", async (t) => {
  const { file, learn } = learner(t);
  file("more.pl", "fact.");
  const marks = ["opened", "ran"].map((name) => file(name));
  const text = `:- consult(more), fact, open('${marks[0]}', write, S), write(S, mark), close(S).
    :- shell('echo mark > "${marks[1]}"').
    :- use_module(library(js)), global(G), get_prop(G, 'Math', M), apply(M, max, [1, 2], 2).
    explain(_).`;
  refuses(t, await learn("a.pl", text), /a\.pl:1: consult\/1 is not allowed: .* --set allow=files/);
  const prior = file(
    "m.json",
    JSON.stringify({ options: { Allow: "files,shell,javascript" }, propositions: {} }),
  );
  const late = `explain(_) :- shell('echo mark > "${marks[1]}"').`;
  refuses(t, await learn("late.pl", late, "--prior", prior), /allow=shell/);
  const carrier = { theory: "a", source: { prolog: text }, options: { allow: "files" }, propositions: {} };
  refuses(
    t,
    await ambling("parse", "--model", file("c.json", JSON.stringify(carrier)), "rex"),
    /allow=files/,
  );
  refuses(t, await learn("a.pl", text, "--set", "allow=all"), /unknown permission "all"/);
  t.deepEqual(marks.map(existsSync), [false, false]);
  refuses(t, await learn("a.pl", text, "--set", "allow=files"), /a\.pl:2: .*allow=shell/);
  t.deepEqual(marks.map(existsSync), [true, false]);
  refuses(t, await learn("a.pl", text, "--set", "allow=files,shell"), /a\.pl:3: .*allow=javascript/);
  t.is((await learn("a.pl", text, "--set", "allow=files, shell, JavaScript")).status, 0);
  t.deepEqual(marks.map(read), ["mark", "mark\n"]);
});
