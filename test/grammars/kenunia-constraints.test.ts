// Appendix B comes out the same without many of the constraints. Here each is all that bars some utterance, but for
// "a c-selected phrase does not move": inverse c-selection implies it, so it only prunes early.
import { kenunia, whyNot } from "ambling";
import test from "ava";
import { modelOf, observation } from "../support/kenunia.ts";

const lexicon = {
  that: "C0",
  will: "I0",
  john: "D2 j",
  mary: "D2 m",
  the: "D0",
  cup: "N2 c",
  there: "P2 c",
  to: "P0 ⊥ GOAL:0",
  of: "P0",
  rain: "V2",
  rolls: "V2 ⊥ THEME:1",
  sleep: "V0",
  roll: "V0 ⊥ THEME:1",
  fall: "V0 ⊥ THEME:0",
  see: "V0 ⊥ AGENT:1 THEME:0",
  picture: "N0 c THEME:0",
  "∅": "C0",
};

const parameters = Object.fromEntries([
  ...[..."NVPDIC"].flatMap((x) => [
    [`head ${x}0`, "initial"],
    [`head ${x}1`, "final"],
  ]),
  ["adjoin N2", "right"],
  ["adjoin V2", "right"],
  ["adjoin I0", "left"],
]);

/** A case is written "words | mappings". */
function attempt(text, { empties = 2, zero = lexicon["∅"], unset, case: caseBy }) {
  const entries = Object.entries({ ...lexicon, "∅": zero }).flatMap(([word, entry]) => {
    const [[category, level], referent = "⊥", ...grid] = entry.split(" ");
    const values = { category, "bar-level": level, referent, grid: grid.join(" ") };
    return Object.entries(values).map(([name, value]) => [`${name}(${word})`, value]);
  });
  const model = modelOf({ ...parameters, ...Object.fromEntries(entries) }).filter(
    (_, unknown) => !unset?.test(String(unknown)),
  );
  const [utterance, map] = text.split(" | ");
  return whyNot(kenunia({ empties, case: caseBy }).explain(observation(utterance, map.split(" "))), {
    model,
  });
}

const base = "that will rain to mary | GOAL(m)";

const constraints = [
  ["X-bar: a terminal is one word or none", "that will rain rain to mary | GOAL(m)", base],
  [
    "c-selection: D, I and C have a complement",
    "that the will rain to mary | GOAL(m)",
    "that the cup will rain to mary | GOAL(m)",
  ],
  [
    "inverse c-selection: NP, VP and IP stand only under D, I and C",
    "that will rain to cup | GOAL(c)",
    "that will rain to the cup | GOAL(c)",
  ],
  [
    "X-bar: only NP, VP and I0 take adjuncts",
    "that john to mary will rain | GOAL(m)",
    "that the cup to mary will rain | GOAL(m)",
  ],
  [
    "X-bar: only PP and CP adjoin to a phrase",
    "that will rain cup to mary | GOAL(m)",
    "that will rain there to mary | GOAL(m)",
  ],
  [
    "θ-theory: an assigner discharges its grid",
    "that will roll to mary | GOAL(m)",
    "that will sleep to mary | GOAL(m)",
  ],
  ["θ-theory: an assigner discharges its grid", "that will rolls to mary | GOAL(m)", base],
  [
    "θ-theory: an assigner discharges its grid",
    "that roll will rain to mary | GOAL(m)",
    "that sleep will rain to mary | GOAL(m)",
  ],
  [
    "θ-criterion: each argument is marked",
    "that will rain of john to mary | GOAL(m)",
    "that will rain of to mary | GOAL(m)",
  ],
  ["θ-theory: each mapping is in the θ-map", "that will rain to john | GOAL(m)", base],
  ["θ-theory: there is at least one mapping", "that will rain | GOAL(m)", base],
  ["case filter: an overt DP has case", "that will john roll | THEME(j)", "that john will roll | THEME(j)"],
  [
    "case filter: an overt DP has case",
    "that will fall mary | THEME(m)",
    "that john will see mary | AGENT(j) THEME(m)",
  ],
  ["Move-α: each trace has an antecedent", "that will roll | THEME(j)", "that john will roll | THEME(j)"],
  [
    "Move-α: each trace has an antecedent",
    "that the cup to mary will roll | THEME(m) GOAL(m)",
    "that the cup to mary will roll | THEME(c) GOAL(m)",
  ],
  [
    "Move-α: an antecedent m-commands its trace",
    "that will rain that roll will rain to mary | GOAL(m)",
    "that john roll will to mary | THEME(j) GOAL(m)",
  ],
  [
    "Move-α: no antecedent is θ-marked",
    "that john will see | AGENT(j) THEME(j)",
    "that john will see john | AGENT(j) THEME(j)",
  ],
  [
    "Move-α: an antecedent has its trace's label",
    "that will roll there | THEME(c)",
    "that the cup will roll there | THEME(c)",
  ],
  [
    "Move-α: a trace stands for its antecedent",
    "that john see will | THEME(j)",
    "that john roll will | THEME(j)",
    { zero: "V0 ⊥ THEME:1" },
  ],
  [
    "Move-α: an antecedent m-commands its trace",
    "that john will that roll will rain | THEME(j)",
    "that john roll will | THEME(j)",
  ],
  [
    "Move-α: an antecedent m-commands its trace",
    "that john roll roll will | THEME(j)",
    "that john roll will | THEME(j)",
    { empties: 3 },
  ],
  [
    "Move-α: each trace has an antecedent",
    "that will that sleep will rain to mary | GOAL(m)",
    "that will rain that sleep will rain to mary | GOAL(m)",
  ],
  [
    "θ-criterion: each argument is marked",
    "that will rain john to | GOAL(j)",
    "that will rain to john | GOAL(j)",
    { case: "chain" },
  ],
  [
    "case filter: an overt DP has case",
    "john that will rain to mary | GOAL(m)",
    "that john will rain to mary | GOAL(m)",
  ],
  [
    "case filter: an overt DP has case",
    "that the picture john will rain | THEME(j)",
    "that john will roll | THEME(j)",
  ],
  [
    "Move-α: a c-selected phrase does not move",
    "that john will | THEME(j)",
    "that john roll will | THEME(j)",
  ],
];

for (const [name, bad, good, options = {}] of constraints)
  test(`${name}: *${bad}`, (t) => {
    const { succeeded, reasons } = attempt(bad, options);
    t.false(succeeded);
    t.true(reasons.some(({ reason }) => reason === name));
    t.true(attempt(good, options).succeeded);
  });

test("empty terminals are bounded, zeros and traces together", (t) => {
  const parses = (empties) => attempt("john roll will | THEME(j)", { empties }).succeeded;
  t.deepEqual([2, 3].map(parses), [false, true]);
});

test("a parameter has one value throughout an analysis", (t) => {
  const parses = (words) =>
    attempt(`that will rain ${words} | GOAL(m) GOAL(j)`, { unset: /head P0/ }).succeeded;
  t.deepEqual(["to john to mary", "john to mary to", "to john mary to"].map(parses), [true, true, false]);
});
