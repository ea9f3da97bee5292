import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { readExamples } from "../../corpus/understand/examples.ts";
import type { Example } from "../../grammars/understand/example.ts";

export function paperText(): string {
  const manifest = pathToFileURL(createRequire(import.meta.url).resolve("ambling/package.json"));
  return readFileSync(new URL("examples/understand/cooper-2009.txt", manifest), "utf8");
}

/** The 43 examples of Cooper 2009, Appendix A.2. */
export function paperExamples(): Example[] {
  return readExamples(paperText());
}
