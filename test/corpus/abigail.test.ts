import test from "ava";
import fc from "fast-check";
import { narrate, readMovie, readNarration, shortWalk, watch, writeMovie } from "../../abigail.ts";
import { InputError } from "../../index.ts";
import { check } from "../support/check.ts";

const header = '{"figures": [{"name": "ball", "shape": "circle"}, {"shape": "segment"}]}';
const first = "[[0, 3, 1], [0, 0, 4, 0]]";
const clean = `${header}\n${first}\n[[0, 2, 1, 2], null]\n`;

function faultOf(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.line}: ${error.message}`;
  }
}

test("a movie is read back as it was written", (t) => {
  const movie = { ...shortWalk().movie(), fps: 24, ground: -1, tolerance: 0.01 };
  t.deepEqual(readMovie(writeMovie(movie)), movie);
});

test("a movie may be saved or typed in other ways", (t) => {
  const whole = { ...JSON.parse(header), frames: clean.trim().split("\n").slice(1).map(JSON.parse) };
  for (const text of [
    `\uFEFF${clean.replaceAll("\n", "\r\n")}`,
    `# A title\n\n${clean.replaceAll("\n", "\n\n")}// The end`,
    clean
      .replace("figures", "Figures")
      .replace('"shape": "circle"', '"SHAPE": "Circle"')
      .replace('{"shape": "segment"}', '"line"'),
    clean.replace("null", "[0, 0, 4, 0]").replace("[0, 2, 1, 2]", "[0, 2, 1]"),
    JSON.stringify(whole, undefined, 2),
  ])
    t.deepEqual(readMovie(text), readMovie(clean));
});

test("a malformed movie gets its line, frame and figure", (t) => {
  for (const [frame, message] of [
    ["[[0, 2, 1]]", "frame 1, figure 1: it is missing"],
    ["[[0, 2], null]", 'frame 1, figure 0 ("ball"): a circle is [x, y, radius]'],
    ['[[0, "2", 1], null]', 'frame 1, figure 0 ("ball"): "2" is not a number'],
    ["[[0, 1e999, 1], null]", 'frame 1, figure 0 ("ball"): its coordinates must be'],
    ["[[0, 2, 0], null]", 'frame 1, figure 0 ("ball"): its radius is 0'],
    ["[[0, 2, -1], null]", 'frame 1, figure 0 ("ball"): its radius is less than 0'],
    ["[[0, -5, 1], null]", 'frame 1, figure 0 ("ball"): it is under the ground'],
    ["[null, [1, 1, 1, 1]]", "frame 1, figure 1: its two ends are the same point"],
    ["[null, null, [0, 1, 1]]", "frame 1, figure 2: the header has no such figure"],
    ["[null, [0, 0, 4", "frame 1 is not valid JSON"],
    ["7", "frame 1: it must be an array"],
  ])
    t.is(
      faultOf(() => readMovie(`${header}\n${first}\n${frame}`)).slice(0, 3 + message.length),
      `3: ${message}`,
    );
  t.regex(
    faultOf(() => readMovie(first)),
    /^1: a movie starts with a header/,
  );
  t.regex(
    faultOf(() => readMovie(header)),
    /it has no frames/,
  );
  t.regex(
    faultOf(() => readMovie(clean.replace("segment", "square"))),
    /^1: figure 1: its "shape" must be/,
  );
  t.regex(
    faultOf(() => readMovie(`${header}\n${first}\n${"[null,null]\n".repeat(1e5)}`)),
    /too long/,
  );
  const { frames } = readMovie(clean);
  t.regex(
    faultOf(() => watch({ frames: [frames[0], frames[1].toReversed()] })),
    /frame 1, figure 0: it was a circle/,
  );
});

test("a damaged movie is watched or refused", (t) => {
  const edit = fc.tuple(
    fc.nat(clean.length),
    fc.nat(3),
    fc.constantFrom("", "0", "-", "[", "]", ",", "null", "e9", "{}", '"', "\n"),
  );
  check(t, 300, fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const text = edits.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      clean,
    );
    faultOf(() => watch(readMovie(text)));
  });
});

const movie = shortWalk().movie();
const spansOf = (text) =>
  readNarration(text, movie).map(({ start, end, utterance }) => [start, end, utterance]);

test("a narration is a table or JSON Lines, timed in frames or seconds", (t) => {
  for (const text of [
    "from,to,utterance\n3,45,Look, John walks",
    'A title\r\n\r\nText;Start;End\r\n"Look, John walks";0,1 s;1,5s\r\n',
    "3\t45\tLook, John walks",
    '{"From": 3, "to": "1.5s", "utterance": "Look, John walks"}',
  ])
    t.deepEqual(spansOf(text), [[3, 45, "Look, John walks"]]);
  t.deepEqual(spansOf("40,John walks\n5,he goes"), [
    [10, 70, "John walks"],
    [0, 35, "he goes"],
  ]);
});

test("a malformed narration gets its line", (t) => {
  for (const [row, message] of [
    ["1.5,9,John walks", /^2: "1.5" is not a time/],
    ["9,3,John walks", /^2: it ends at frame 3, before/],
    ["900,990,John walks", /^2: frame 900 is past the end/],
    ["1,3,", /^2: the line needs an "utterance"/],
    [",,John walks", /^2: the line needs its time/],
  ])
    t.regex(
      faultOf(() => spansOf(`from,to,utterance\n${row}`)),
      message,
    );
});

test("an utterance may mean what goes on in its frames", (t) => {
  const corpus = narrate(watch(movie), readNarration("3,5,John walks.\n33,33,He turns", movie));
  t.deepEqual(
    corpus.map(({ words, meanings }) => [words.join(" "), meanings.join(" ")]),
    [
      ["john walks", "STEP(john) WALK(john)"],
      ["he turns", ""],
    ],
  );
});
