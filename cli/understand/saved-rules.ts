import { existsSync, readFileSync } from "node:fs";
import { type Instance, Lattice } from "../../grammars/understand/lattice.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import { paperText } from "./paper.ts";

/** The build learns the rules once and writes them here, as GENESIS kept its own (Appendix B.1). */
export const rulesFile = new URL("./paper-rules.json", import.meta.url);

/** The text for `rulesFile`. It has the examples too, to tell if they have been edited since. */
export function rulesFileText(rules: readonly Rule[]): string {
  return JSON.stringify({ examples: paperText(), rules }, (_, value) =>
    value instanceof Lattice ? { isOpen: value.isOpen, instances: value.instances } : value,
  );
}

const latticeOf = ({ isOpen, instances }: { isOpen: boolean; instances: Instance[] }): Lattice =>
  instances.reduce((lattice, instance) => lattice.with(instance), new Lattice(isOpen));

/** The rules that the paper's examples teach, if the build has saved them. */
export function savedRules(file: URL | string = rulesFile): Rule[] | undefined {
  if (!existsSync(file)) return undefined;
  const { examples, rules } = JSON.parse(readFileSync(file, "utf8"), (key, value) =>
    key === "lattices" ? value.map(latticeOf) : value,
  );
  return examples === paperText() ? rules : undefined;
}
