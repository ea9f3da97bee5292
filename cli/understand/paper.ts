import { readExamples } from "../../corpus/understand/examples.ts";
import type { Example } from "../../grammars/understand/example.ts";
import { packaged } from "../packaged.ts";

export const paperFile = "examples/understand/cooper-2009.txt";

/** The 43 examples of Cooper 2009, Appendix A.2. */
export function paperExamples(): Example[] {
  return readExamples(packaged(paperFile));
}
