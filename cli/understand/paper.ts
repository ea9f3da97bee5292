import { existsSync, readFileSync } from "node:fs";
import { readExamples } from "../../corpus/understand/examples.ts";
import type { Example } from "../../grammars/understand/example.ts";
import { Lattice } from "../../grammars/understand/lattice.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import { packaged } from "../packaged.ts";

const paperFile = "examples/understand/cooper-2009.txt";

/** The build learns the rules once and writes them here, as GENESIS kept its own (Appendix B.1). */
export const rulesFile = new URL("./paper-rules.json", import.meta.url);

/** The 43 examples of Cooper 2009, Appendix A.2. */
export function paperExamples(): Example[] {
  return readExamples(packaged(paperFile));
}

/** The text for `rulesFile`. It has the examples too, to tell if they have been edited since. */
export function rulesFileText(rules: readonly Rule[]): string {
  return JSON.stringify({ examples: packaged(paperFile), rules }, (_, value) =>
    value instanceof Lattice ? value.data : value,
  );
}

/** The rules that the paper's examples teach, if the build has saved them. */
export function savedRules(file: URL | string = rulesFile): Rule[] | undefined {
  if (!existsSync(file)) return undefined;
  const { examples, rules } = JSON.parse(readFileSync(file, "utf8"), (_, value) =>
    value?.generalizations ? new Lattice(value) : value,
  );
  return examples === packaged(paperFile) ? rules : undefined;
}
