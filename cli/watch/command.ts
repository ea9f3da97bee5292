import type { Declaration } from "../commands.ts";
import { positive, seed } from "../options.ts";

export const operands = ["movie"];

export const declare: Declaration = (command) =>
  command
    .description("Watch a stick-figure movie, and print the events in it.")
    .argument(
      "<MOVIE>",
      "a movie file, a script (.ts or .js), or short-walk, john-and-mary, lesson or random",
    )
    .option("--only <VERBS>", "keep only these verbs, with commas between them")
    .option("--verbs <FILE>", "add the verbs that a .ts or .js file exports")
    .option("--graph", "print the event graph, in the notation of the thesis's Appendix C")
    .option("--models", "print the joints and layers that were believed, in the same notation")
    .option(
      "--narration <FILE>",
      "timed utterances: print a corpus of them, with the events as their meanings",
    )
    .option("--out <FILE>", "write that corpus here")
    .option("--save <FILE>", "write the movie here, as a movie file")
    .option("--html <FILE>", "write a page that plays the movie beside a timeline")
    .option("--seed <N>", "which random movie (default: 0)", seed)
    .option("--tolerance <LENGTH>", "points this close coincide (default: from the figures' size)", positive)
    .option("--timeout <SECONDS>", "stop after this long", positive)
    .option("--memory <MB>", "stop if the heap grows past this", positive)
    .option("--json", "print one JSON object");
