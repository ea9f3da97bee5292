// From events to the meanings that a sentence about them could have: the link that Figure 6.2 of the thesis leaves open.
import { constant, type Meaning, term } from "../../grammars/meanings/meaning.ts";
import { gapAt, type Seen } from "./events/seen.ts";
import type { Thing } from "./events/things.ts";
import type { Occurrence } from "./verbs/verb.ts";

/** Where the thing that moved ended up and came from: whatever is within its reach at only one end of the event. */
function pathOf(seen: Seen, { objects, moved, start, end }: Occurrence): [string, Thing][] {
  const [subject] = objects;
  if (moved === undefined || moved === seen.ground) return [];
  const reach = subject.size / 3;
  return seen.objects.flatMap((other): [string, Thing][] => {
    if (objects.includes(other)) return [];
    const [was, is] = [start - 1, end].map((frame) => gapAt(seen, moved, other, frame) <= reach);
    return was === is ? [] : [[is ? "to" : "from", other]];
  });
}

/** PUT(john, ball), and the same with each role that a sentence may add, such as PUT(john, ball, ON(table)). */
export function meaningsOf(
  seen: Seen,
  verb: string,
  occurrence: Occurrence,
  nameOf: (thing: Thing) => string,
): Meaning[] {
  const named = (thing: Thing): Meaning => constant(nameOf(thing));
  const args = occurrence.objects.map(named);
  const roles = [...Object.entries(occurrence.roles ?? {}), ...pathOf(seen, occurrence)];
  const extras = roles.map(([role, thing]) => [term(role.toUpperCase(), named(thing))]);
  return [[], ...extras].map((extra) => term(verb.toUpperCase(), ...args, ...extra));
}
