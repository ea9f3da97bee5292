import { deepStrictEqual, ok, strictEqual } from "node:assert";
import {
  constant,
  fracture,
  InputError,
  link,
  mayOccurIn,
  none,
  readMeaning,
  submeaning,
  term,
} from "ambling";
import test from "ava";
import fc from "fast-check";
import { check } from "../support/check.ts";
import { answers } from "../support/programs.ts";

const meaningsOver = (name) =>
  fc.letrec((tie) => ({
    meaning: fc.oneof({ maxDepth: 2, depthSize: "xlarge" }, name.map(constant), {
      weight: 3,
      arbitrary: fc
        .tuple(name, fc.array(tie("meaning"), { maxLength: 2 }))
        .map(([name, args]) => term(name, ...args)),
    }),
  })).meaning;
const small = meaningsOver(fc.constantFrom("a", "b"));

test("a meaning is read back from its print as the same object, whatever its names", (t) => {
  const name = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."a'\\\" (),?0⊥") }),
  );
  check(t, 500, meaningsOver(name), (meaning) => strictEqual(readMeaning(String(meaning)), meaning));
});

test("reading ignores white space and needless quotes, and numbers variables by first occurrence", (t) => {
  t.is(
    String(readMeaning(" GO ( 'a' ,PATH( ), 'new york', v|want,?7, ?2,?7 ) ")),
    "GO(a, PATH(), 'new york', v|want, ?0, ?1, ?0)",
  );
  t.not(readMeaning("PATH()"), readMeaning("PATH"));
  t.not(readMeaning("go"), readMeaning("GO"));
  t.is(readMeaning("⊥"), none);
  t.is(readMeaning("?0", { ground: true }), constant("?0"));
  t.is(readMeaning("⊥", { ground: true }), constant("⊥"));
});

test("a malformed meaning is refused", (t) => {
  for (const text of [
    "",
    "GO(",
    "GO(a",
    "GO(a))",
    "GO(a,)",
    "GO(,a)",
    "(a)",
    "a b",
    "GO(a b)",
    "'a",
    '"a"',
    "GO(a)(b)",
    "GO(⊥)",
  ])
    t.throws(() => readMeaning(text), { instanceOf: InputError }, text);
});

test("the fractures and submeanings of §3.1", (t) => {
  t.deepEqual(
    answers(fracture(readMeaning("GO(cup, TO(John))"))).map(({ part, rest }) => `${rest} + ${part}`),
    ["GO(?0, TO(John)) + cup", "GO(cup, ?0) + TO(John)", "GO(cup, TO(?0)) + John"],
  );
  const count = (text) => answers(submeaning(readMeaning(text))).length;
  t.is(count("GO(cup, FROM(John))"), 11);
  t.is(count("SLIDE(John, PATH(FROM(Bill), TO(Mary)))"), 37);
  t.deepEqual(
    answers(fracture(readMeaning("WASH(a, a)"))).map(({ rest }) => String(rest)),
    ["WASH(?0, ?0)", "WASH(?0, a)", "WASH(a, ?0)"],
  );
});

test("linking undoes fracture, and fracture undoes linking", (t) => {
  check(t, 150, small, small, (whole, complement) => {
    for (const meaning of answers(submeaning(whole))) {
      const fractures = answers(fracture(meaning));
      strictEqual(new Set(fractures.map(({ part, rest }) => `${part} ${rest}`)).size, fractures.length);
      for (const { part, rest } of fractures) ok(answers(link(rest, part)).includes(meaning));
      for (const linked of answers(link(meaning, complement)))
        ok(answers(fracture(linked)).some(({ part, rest }) => part === complement && rest === meaning));
      deepStrictEqual(answers(link(meaning, none)), [meaning]);
    }
  });
});

test("mayOccurIn passes every submeaning of a submeaning", (t) => {
  check(t, 40, small, (whole) => {
    for (const meaning of answers(submeaning(whole)))
      for (const part of answers(submeaning(meaning))) ok(mayOccurIn(part, meaning), `${part} in ${meaning}`);
  });
  t.false(mayOccurIn(readMeaning("TO(?0, ?1)"), readMeaning("GO(a, TO(b))")));
});
