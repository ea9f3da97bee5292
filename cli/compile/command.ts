import type { Declaration } from "../commands.ts";

export const operands = ["files"];

export const declare: Declaration = (command) =>
  command
    .description(
      "List the functions of some files, each compiled or left to replay, and why. It runs nothing.",
    )
    .argument("<FILE...>", "theories or other programs, in TypeScript or JavaScript")
    .option("--json", "print one JSON object");
