import test from "ava";
import { drawing } from "../../cli/trees/drawing.ts";
import { ambling, read, scratch } from "../support/command.ts";
import { priorPath, steps } from "../support/kenunia.ts";
import { corpusPath } from "../support/thesis.ts";

const revise = [
  "learn",
  corpusPath("kenunia"),
  "--theory=kenunia",
  "--learner=revision",
  "--prior",
  priorPath,
];

test.serial("--trace gives Appendix B as JSON, and as pages with culprits and trees", async (t) => {
  const pick = ({ utterance, retracted, added, tree }) => ({ utterance, retracted, added, tree });
  const json = JSON.parse((await ambling(...revise, "--trace", "--json")).stdout);
  t.deepEqual(json.steps.map(pick), steps.map(pick));
  t.like(json, { passes: 3, possible: { "category(cup)": ["N"] } });
  const { stdout } = await ambling(...revise, "--trace");
  t.is(stdout.match(/^Culprits:/gm).length, 4);
  t.regex(
    stdout,
    /Step 9, pass 1: John face -ed Mary\n[^]*?- {2}category\(-ed\) = V[^]*?\+ {2}\[adjoin I0 left\][^]*?D2_1:PATIENT/,
  );
});

test.serial("a model file keeps the options, and not converging writes none", async (t) => {
  const file = scratch(t);
  const capped = await ambling(...revise, "--passes=2", "--out", file("model.json", "precious"));
  t.deepEqual([capped.status, capped.stdout, read(file("model.json"))], [3, "", "precious"]);
  t.is(
    (await ambling(...revise, "--set", "Case=Chain", "--set=empties=4", "--out", file("model.json"))).status,
    0,
  );
  const question = file("who.csv", "Mary John face -ed;PATIENT(person1);GOAL(person2)");
  const learn = [
    "learn",
    question,
    "--theory=kenunia",
    "--learner=version-space",
    "--prior",
    file("model.json"),
  ];
  t.is((await ambling(...learn)).status, 0);
  t.is((await ambling(...learn, "--set=case=position")).status, 1);
});

test.serial("bad options and θ-maps are refused in one line", async (t) => {
  const file = scratch(t);
  for (const [args, message] of [
    [[...revise, "--set=empties=many"], /empties must be a whole number/],
    [[...revise, "--set=k=3"], /unknown option "k": kenunia has empties, case, semantics/],
    [[...revise, "--all"], /revision learner cannot use --all/],
    [
      [...revise, "--prior", file("p.json", '{"options": {"case": "no"}, "propositions": {}}')],
      /p\.json: the option case/,
    ],
    [["learn", corpusPath("english"), "--theory=kenunia"], /english\.jsonl:1: .* is not a θ-mapping/],
  ]) {
    const { status, stdout, stderr } = await ambling(...args);
    t.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2], stderr);
    t.regex(stderr, message);
  }
});

test("trees line up by display width", (t) => {
  const node = (label, ...children) => ({ label, children });
  const tree = node(
    "S",
    { ...node("N", node("猫猫")), index: 1, note: "A" },
    node("V", node("𝜃")),
    node("t"),
  );
  t.deepEqual(drawing(tree).split("\n"), [
    "        S",
    "    ┌───┴┬──┐",
    "  N_1:A  V  t",
    "    │    │",
    "   猫猫  𝜃",
  ]);
});
