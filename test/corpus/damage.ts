// Arbitrary texts, and valid ones with a few edits.
import fc from "fast-check";

const signs = [..."()[]{}<>,;:.|^*+?!=@#%/\\\"'`“”‘’⊥ε→ \t\n\r\u00a0\u200b\ufeff\u2028\u0301\ud83d0-_aİ"];
const values = [
  "null",
  "true",
  "0",
  "-1",
  "1e308",
  "-1e308",
  "1e-308",
  "1e999",
  "NaN",
  '""',
  "[]",
  "{}",
  '{"toString": 1}',
];
const names = [
  "__proto__",
  "constructor",
  "#N/A",
  "sep=",
  "utterance",
  "meaning",
  "?0",
  "=>",
  "->",
  "...",
  "/*",
  "0'",
];

export const pieces = [...signs, ...values, ...names];

/** Cut at these, a text's words, numbers and strings can each be replaced whole. */
const token = /"[^"\n]*"|[\w.]+|[^]/g;

const edit = fc.record({
  at: fc.nat(9999).map((n) => n * 7919),
  byToken: fc.boolean(),
  cut: fc.nat(2),
  // A number stands for a stretch of the text itself.
  put: fc.oneof(fc.constant(""), fc.constantFrom(...pieces), fc.constantFrom(...values), fc.nat(9999)),
});

function edited(text, { at, byToken, cut, put }) {
  const units = byToken ? (text.match(token) ?? []) : [...text];
  const copy = (start) => units.slice(start, start + 1 + (put % 11)).join("");
  units.splice(at % (units.length + 1), cut, typeof put === "number" ? copy(put % (units.length + 1)) : put);
  return units.join("");
}

export const damaged = (samples) =>
  fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([sample, edits]) => edits.reduce(edited, sample));

export const arbitrary = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }),
  fc.json(),
);
