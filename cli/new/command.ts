import { Argument } from "commander";
import type { Declaration } from "../commands.ts";

export const operands = ["kind", "file"];

export const declare: Declaration = (command) =>
  command
    .description("Write a small working theory, learner or strategy to start from, and a corpus for it.")
    .addArgument(new Argument("<KIND>", "what to write").choices(["theory", "learner", "strategy"]))
    .argument("[FILE]", "a new .ts file, or .pl for a theory in Prolog (default: my-KIND.ts)")
    .option("--json", "print one JSON object");
