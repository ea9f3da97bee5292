import test from "ava";
import fc from "fast-check";
import {
  englishWords,
  includes,
  information,
  intersect,
  mIncludes,
  mIntersect,
  mScriptOf,
  mUnify,
  printScript,
  printWord,
  readScript,
  readWord,
  same,
  subtract,
  unify,
} from "ambling/worden";
import { seeded, shuffled } from "../../engine/random.ts";
import { reductions } from "../../grammars/worden/algebra.ts";
import { forward } from "../../grammars/worden/apply.ts";
import { backward } from "../../grammars/worden/backward.ts";
import { Script, tidied } from "../../grammars/worden/script.ts";
import { linksOf, unmarked } from "../../grammars/worden/trumps.ts";
import { argumentsOf } from "../../grammars/worden/word.ts";
import { check } from "../support/check.ts";
import { disguised, plainlyIncludes, scripts, thinned, tosses, trumped } from "../support/scripts.ts";

const any = scripts();
const plain = scripts({ variables: false, arrows: false });
const s = readScript;

test("inclusion agrees with trying every pairing", (t) => {
  check(t, 300, any, any, tosses, (a, b, coins) =>
    [b, thinned(b, coins), disguised(thinned(a, coins))].every(
      (part) => includes(a, part) === plainlyIncludes(a, part),
    ),
  );
});

test("inclusion is a partial order, along which information rises", (t) => {
  check(t, 200, any, tosses, tosses, (a, first, second) => {
    const b = thinned(a, first);
    const c = disguised(thinned(b, second));
    return (
      same(a, disguised(a)) &&
      includes(a, b) &&
      includes(b, c) &&
      includes(a, c) &&
      information(a) > information(b) !== same(a, b)
    );
  });
});

test("a unification includes both, and nothing can be taken from it", (t) => {
  check(t, 300, any, any, (a, b) => {
    const sum = unify(a, b);
    if (sum === undefined) return unify(a.head, b.head) === undefined || a.hasVariables || b.hasVariables;
    const includesBoth = (script) => plainlyIncludes(script, a) && plainlyIncludes(script, b);
    return includesBoth(sum) && !Array.from(reductions(sum), tidied).some(includesBoth);
  });
});

test("a unification has no more information than any script that includes both", (t) => {
  check(t, 300, plain, tosses, tosses, (whole, first, second) => {
    const sum = unify(thinned(whole, first), disguised(thinned(whole, second)));
    return information(sum) <= information(whole);
  });
});

test("an intersection is included in both, and has no less than any script that is", (t) => {
  check(t, 300, any, any, (a, b) => [a, b].every((script) => plainlyIncludes(script, intersect(a, b))));
  check(t, 300, any, any, any, (part, more, other) => {
    const [a, b] = [unify(part, more), unify(part, other)];
    return !a || !b || information(intersect(a, disguised(b))) >= information(part);
  });
});

test("the exact laws: commutation, idempotence and absorption (equations 2.7 and 2.8)", (t) => {
  check(t, 300, any, any, (a, b) => {
    const [sum, common] = [unify(a, b), intersect(a, b)];
    return (
      same(common, intersect(b, a)) &&
      same(unify(a, disguised(a)), a) &&
      same(intersect(a, disguised(a)), a) &&
      same(unify(a, common), a) &&
      (sum === undefined ? unify(b, a) === undefined : same(sum, unify(b, a)) && same(intersect(a, sum), a))
    );
  });
});

test("a difference gives the whole back, and exists only for a part", (t) => {
  check(t, 150, any, any, tosses, (a, b, coins) => {
    const part = thinned(a, coins);
    const rest = subtract(a, part);
    return (
      same(unify(rest, part), a) && includes(a, rest) && (subtract(a, b) === undefined) !== includes(a, b)
    );
  });
  t.is(
    printScript(subtract(s("entity(is:dog, det:a, property(is:red))"), s("entity(property(is:red), det:a)"))),
    "entity(is:dog)",
  );
});

test("nothing can be taken from a difference", (t) => {
  check(t, 150, any, tosses, (a, coins) => {
    const part = thinned(a, coins);
    return !Array.from(reductions(subtract(a, part)), (less) => unify(tidied(less), part)).some(
      (sum) => sum && same(sum, a),
    );
  });
});

test("a hundred sisters that are much alike keep all that they share", (t) => {
  const random = seeded(1);
  const traits = Array.from({ length: 100 }, () => [..."abcdef"].map((name) => `${name}:${random.below(2)}`));
  const crowd = (order, own) => s(`event(${order.map((some) => `entity(${some}${own()})`)})`);
  const [a, b] = [traits, shuffled(traits, random)].map((order) =>
    crowd(order, () => `, mood:${random.below(2)}`),
  );
  const [common, sum] = [intersect(a, b), unify(a, b)];
  t.true(information(common) >= information(crowd(traits, () => "")));
  t.true([a, b].every((whole) => includes(whole, common) && includes(sum, whole)));
});

test("classes, variables and arrows, as in Figure 2", (t) => {
  const a = s(
    "script(1<2, scene(entity(id:fred, is:being.boy)), scene(act:fall, entity(id:ann), entity(id:fred, state:hurt)))",
  );
  const b = s(
    "script(scene(entity(id:sue, is:being.girl, state:hurt)), scene(act:fall, entity(id:sue, state:hurt)))",
  );
  t.is(
    printScript(intersect(a, b)),
    "script(scene(entity(is:being, id:?0)), scene(act:fall, entity(id:?0, state:hurt)))",
  );
  t.is(printScript(unify(s("e(x:?a, y:?a)"), s("e(x:being, y:being.boy)"))), "e(x:being.boy, y:being.boy)");
  t.is(unify(s("e(x:?a, y:?a)"), s("e(x:boy, y:girl)")), undefined);
  t.true(includes(s("e(1<2<3, a(), b(), c())"), s("e(2<1, c(), a())")));
  t.is(unify(s("e(1<2, a(), b())"), s("e(2<1, a(), b())")).children.length, 3);
});

test("a script is read back as it is printed, whatever the order in which it was written", (t) => {
  check(t, 200, any, (a) => same(s(printScript(a)), a));
  check(t, 200, plain, (a) => printScript(a) === printScript(disguised(a)));
  t.true(same(s("Entity( IS : Dog ,'name:new york')"), s("entity('name:new york', is:dog)")));
  for (const [text, message] of [
    ["GO(john)", /"john" is not a slot/],
    ["dog", /cannot begin a script/],
    ["e(is:a, is:b)", /twice/],
    ["e(is:)", /needs a value/],
    ["e(1<2<1, a(), b())", /circle/],
    ["e(1<3, a(), b())", /does not have/],
    ["e(a(=x))", /no !x/],
    [`e(${"a(), ".repeat(100)}a())`, /more than 100 children/],
  ])
    t.throws(() => s(text), { name: "InputError", message });
});

const hungry = s("word(left(entity(!a, is:being)), right(entity(=a, is:being, property(is:hungry))))");
const pair = (left, right) => s(`word(left(${left}), right(${right}))`);

test("the scope of an m-script: exact above its trumps, and tied by its links", (t) => {
  t.true(
    mIncludes(pair("entity(is:being.cat, n:1)", "entity(is:being.cat, n:1, property(is:hungry))"), hungry),
  );
  t.false(mIncludes(pair("entity(is:being.cat)", "entity(is:being.dog, property(is:hungry))"), hungry));
  t.false(mIncludes(pair("entity(is:being.cat)", "entity(is:being.cat, n:1, property(is:hungry))"), hungry));
  t.false(mIncludes(pair("entity(is:being), sound()", "entity(is:being, property(is:hungry))"), hungry));
  t.false(mIncludes(pair("entity(!x, is:being)", "entity(!y, is:being, property(is:hungry))"), hungry));
  t.true(mIncludes(hungry, s("word(!t)")));
  t.false(mIncludes(s("word(!t, left(), right())"), s("word(left(!l), right(!r))")));
});

test("m-unification is a function that runs both ways", (t) => {
  const whole = pair("entity(is:being.cat, n:1)", "entity(is:being.cat, n:1, property(is:hungry))");
  for (const branch of whole.children)
    t.is(
      printScript(unmarked(mUnify(hungry, whole.with({ children: [branch], marks: ["!t"] })))),
      printScript(whole),
    );
  t.is(mUnify(hungry, s("word(!t, left(entity(is:thing)))")), undefined);
});

/** A random function with one link, and a script in its scope. */
const functions = fc
  .tuple(scripts({ depth: 1 }), scripts({ depth: 1, variables: false }))
  .chain(([pattern, own]) => {
    const [wanted, adds] = [
      pattern.head.keeping((name) => name === "size"),
      own.keeping((name) => name === "is"),
    ].map(tidied);
    const word = (left, right) =>
      new Script("word", {
        children: [new Script("left", { children: [left] }), new Script("right", { children: [right] })],
      });
    const result = unify(adds, wanted);
    const m = word(wanted.with({ marks: ["!a"] }), result.with({ marks: ["=a"] }));
    const instance = scripts({ depth: 1, variables: false, arrows: false }).map((given) => {
      const argument = unify(
        given.keeping((name) => name === "id"),
        wanted,
      );
      return word(argument, unify(argument, result));
    });
    return fc.tuple(fc.constant(m), instance, instance);
  });

test("an m-unification m-includes both, and m-inclusion is reflexive and transitive", (t) => {
  check(t, 200, any, any, fc.nat(), fc.nat(), (a, b, i, j) => {
    const [m, n] = [trumped(a, i), trumped(b, j)];
    const sum = mUnify(m, n);
    return (
      mIncludes(m, m) &&
      mIncludes(a, m) &&
      same(mUnify(a, m), a) &&
      (!sum || (mIncludes(sum, m) && mIncludes(sum, n) && mIncludes(unmarked(sum), m)))
    );
  });
  check(t, 100, functions, ([m, instance]) => {
    const sum = mUnify(m, instance.with({ children: [instance.children[0]], marks: ["!t"] }));
    return mIncludes(instance, m) && mIncludes(sum, m) && information(sum) === information(instance);
  });
});

test("an m-intersection is m-included in both, commutes, and absorbs", (t) => {
  check(t, 200, any, any, fc.nat(), (a, b, place) => {
    const n = place % 2 === 0 ? b : trumped(b, place);
    const common = mIntersect(a, n);
    return (
      mIncludes(a, common) &&
      mIncludes(n, common) &&
      printScript(common) === printScript(mIntersect(n, a)) &&
      same(mUnify(a, common), a)
    );
  });
});

test("m-intersection discovers a link, and only the broad kind does so through noise", (t) => {
  const [cat, dog] = ["is:being.cat, n:1", "is:being.dog, m:2"].map(
    (thing) => (noise) => pair(`entity(${thing})`, `entity(${thing}, ${noise}property(is:hungry))`),
  );
  t.is(printScript(mIntersect(cat(""), dog(""))), printScript(hungry));
  t.deepEqual(linksOf(mIntersect(cat("wet:yes, "), dog(""))), []);
  t.is(printScript(mIntersect(cat("wet:yes, "), dog(""), { broad: true })), printScript(hungry));
  t.deepEqual(
    linksOf(
      mIntersect(cat(""), pair("entity(is:being.dog)", "entity(is:being.cow, property(is:hungry))"), {
        broad: true,
      }),
    ),
    [],
  );
  check(t, 100, functions, ([m, a, b]) => information(mIntersect(a, b, { broad: true })) >= information(m));
});

test("applying a word is m-unification with it, and its reverse gives the arguments back", (t) => {
  // Gaps, conjunctions and up slots are beyond the algebra.
  const words = englishWords().filter(
    (word) => word.parts.length > 1 && !/[&?^]|=>.*~/.test(printWord(word)),
  );
  const clutter = fc.array(fc.tuple(fc.constantFrom("light", "side"), fc.constantFrom("1", "2")), {
    maxLength: 2,
  });
  t.true(words.length > 100);
  check(t, 60, fc.constantFrom(...words), clutter, (word, slots) => {
    const phrases = argumentsOf(word).map((pattern, index) =>
      slots.reduce((script, slot) => script.setting(...slot), unmarked(pattern)).setting("name", `n${index}`),
    );
    const m = mScriptOf(word);
    let index = 0;
    const left = m.children[0].mapping((child) => (child.type === "sound" ? child : phrases[index++]));
    const sum = mUnify(m, m.with({ children: [left], marks: ["!t"] }));
    const result = forward(word, phrases, 0);
    return (
      same(sum.children.find(({ type }) => type === "right").children[0], result) &&
      backward(word, result).some(
        ({ goals, lost }) => !lost && goals.every((goal, place) => same(goal, phrases[place])),
      )
    );
  });
});

test("a word that is not well formed is refused", (t) => {
  for (const [line, message] of [
    ["dog entity(is:dog)", /needs its parts, then =>/],
    ["=> entity(is:dog)", /needs a sound/],
    ["entity() ran => event(is:run)", /needs one mark/],
    ["entity(!a) ran => event(is:run)", /a node with =a/],
    ["entity(!a) ran => event(=a)", /of its type/],
    ["entity(!a, is:x) ran => event(entity(=a, is:y))", /clash/],
    ["entity(!a ran => event()", /not closed/],
    ["{a b c d e f} => event()", /free order/],
    ["dog => entity() @ many", /only a count/],
  ])
    t.throws(() => readWord(line), { name: "InputError", message });
});
