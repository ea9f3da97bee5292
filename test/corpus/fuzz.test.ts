import { equal, match, ok } from "node:assert/strict";
import test from "ava";
import fc from "fast-check";
import { InputError, ProgramError } from "../../engine/errors.ts";
import { check } from "../support/check.ts";
import { arbitrary, damaged } from "./damage.ts";
import { formats } from "./formats.ts";

/** The refusals that are about no one line: a part is missing, or a movie that is one object names a frame. */
const ofWholeFile =
  /is empty|has no (rules|words)$|has no rules,|^there are no|needs "propositions"|frame \d|figure|must be a number/;

function checkRefusal(error, text, { isOneLine }) {
  ok(error instanceof InputError || error instanceof ProgramError, error);
  const line = error.line ?? /^file:(\d+): /.exec(error.message)?.[1];
  if (line !== undefined) ok(line >= 1 && line <= text.split(/\r\n?|\n/).length, `there is no line ${line}`);
  else if (!isOneLine) match(error.message, ofWholeFile);
  ok(!/\[object Object]/.test(error.message), error);
}

for (const [name, format] of Object.entries(formats)) {
  const { read, write, samples } = format;
  test(`${name}: any text is read or refused at its line${write ? ", and what is read is written back" : ""}`, (t) => {
    for (const sample of samples) t.notThrows(() => read(sample), sample);
    check(t, 400, fc.oneof({ arbitrary: damaged(samples), weight: 5 }, { arbitrary, weight: 1 }), (text) => {
      let result;
      try {
        result = read(text);
      } catch (error) {
        return checkRefusal(error, text, format);
      }
      if (write) equal(write(read(write(result))), write(result));
    });
  });
}
