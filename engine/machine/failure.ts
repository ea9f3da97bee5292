import { operation } from "../program.ts";

/** The one operation that the machine knows by sight, since a frame that fails needs no position. */
export const failure = operation<string | undefined>({
  name: "fail",
  perform: (machine, { first: reason }) => machine.fail(reason),
  direct: (direct) => (direct.stats.failures++, false),
});
