import type { Declaration } from "../commands.ts";

export const operands = ["name"];

export const declare: Declaration = (command) =>
  command
    .description("Run the published experiments, and compare with the published results.")
    .argument(
      "[NAME]",
      "chapter-3, maimra, maimra-1990, davra, version-space, kenunia, abigail, worden or understand (default: all)",
    )
    .option("--trace", "print each run in the layout of the thesis")
    .option("--export <DIR>", "write the corpora, prior and theory there, ready to edit")
    .option("--html <FILE>", "write a page with the results, and each run to step through")
    .option("--json", "print one JSON object");
