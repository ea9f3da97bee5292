import { deepStrictEqual, ok } from "node:assert";
import test from "ava";
import fc from "fast-check";
import { drawing } from "../../cli/trees/drawing.ts";
import { latexOf } from "../../cli/trees/latex.ts";
import { layOut } from "../../cli/trees/layout.ts";
import { movementsIn } from "../../cli/trees/movements.ts";
import { svgOf } from "../../cli/trees/svg.ts";
import { check } from "../support/check.ts";

const node = (label, ...children) => ({ label, children });
const indexed = (index, tree) => ({ ...tree, index });

const { tree: trees } = fc.letrec((tie) => ({
  tree: fc.record({
    label: fc.stringMatching(/^[a-z]{1,12}$/),
    index: fc.option(fc.integer({ min: 1, max: 2 }), { nil: undefined, freq: 2 }),
    children: fc.oneof(
      { maxDepth: 5 },
      fc.constant(0).map(() => []),
      fc.array(tie("tree"), { minLength: 1, maxLength: 3 }),
    ),
  }),
}));

test("no two nodes overlap, and nothing stands under a terminal", (t) => {
  check(t, 200, trees, (tree) => {
    const nodes = [layOut(tree, ({ label }) => label.length, 1)];
    for (const { children } of nodes) nodes.push(...children);
    for (const a of nodes)
      for (const b of nodes)
        if (a !== b && (a.depth === b.depth || (a.children.length === 0 && b.depth > a.depth)))
          ok(Math.abs(a.x - b.x) >= (a.tree.label.length + b.tree.label.length) / 2);
  });
});

test("arrows cover no text, wherever the chains are", (t) => {
  const labels = ({ label, children }) => [label, ...children.flatMap(labels)];
  check(t, 100, trees, (tree) => {
    deepStrictEqual(
      drawing(tree)
        .match(/[a-z]+/g)
        .sort(),
      labels(tree).sort(),
    );
    ok(!/NaN|undefined|Infinity/.test(svgOf(tree)));
  });
});

const moved = node(
  "CP",
  indexed(1, node("DP", node("which"), node("cup"))),
  node("IP", indexed(1, node("DP", node("t"))), node("VP", node("fell"), indexed(1, node("DP", node("t"))))),
);

test("a chain has an arrow for each step, from the deepest trace up", (t) => {
  const [top, { children }] = moved.children;
  t.deepEqual(movementsIn(moved), [
    { from: children[1].children[1], to: children[0] },
    { from: children[0], to: top },
  ]);
  t.is(drawing(moved).match(/▲/g).length, 2);
});

test("a meaning is drawn once down a run of only children", (t) => {
  const meaning = (tree) => ({ ...tree, meaning: "j" });
  t.is(
    drawing(meaning(node("NP", meaning(node("N", node("john")))))).replace(/\s+/g, " "),
    " NP │ N j │ john",
  );
});

test("users' words stay text", (t) => {
  const tree = {
    ...node("S", node("</script><b>"), node("=1+1"), node("$x_1%"), node("\\input{a}]\x1b")),
    meaning: 'a&"b',
  };
  const svg = svgOf(tree);
  t.deepEqual([...new Set(svg.match(/<\/?\w+/g))].sort(), ["</svg", "</text", "<path", "<svg", "<text"]);
  t.true(svg.includes("a&#38;&#34;b"));
  const latex = latexOf(tree);
  for (const text of [
    "{\\textless{}/script\\textgreater{}",
    "{=1+1}",
    "{\\$x\\_1\\%}",
    "{\\textbackslash{}input\\{a\\}]",
  ])
    t.true(latex.includes(text), text);
  for (const output of [svg, latex, drawing(tree)]) t.false(output.includes("\x1b"));
});
