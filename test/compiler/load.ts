import * as immutable from "immutable";
import ts from "typescript";
import { transformer } from "../../compiler/transformer.ts";
import * as ambling from "../../index.ts";

const header =
  `import { all, allValues, assume, between, cost, either, ensure, fail, map, nondet, not, once, oneOf,
  permutations, search, splits, tabled, unknown, valueOf } from "ambling";`.replace(/\s+/g, " ");

export function transpile(source, fileName, before) {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };
  return ts.transpileModule(source, { fileName, compilerOptions, transformers: { before } }).outputText;
}

/** Runs a module that has ambling's operators and defines `main`. `modules` has its other imports. */
export function load(source, { compiles, modules = {} }) {
  const outcomes = [];
  const compiler = transformer({ read: () => undefined, report: (outcome) => outcomes.push(outcome) });
  const script = transpile(`${header}${source}`, "theory.ts", compiles ? [compiler] : [])
    .replace(/import \* as (\w+) from (".*?")/g, "const $1 = modules[$2]")
    .replace(
      /import (\{.*?\}) from (".*?")/g,
      (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = modules[${from}]`,
    )
    .replace("export {};", "");
  const run = new Function("modules", `"use strict"; ${script}\nreturn main;`);
  return { main: run({ ambling, immutable, ...modules }), outcomes };
}

/** The answers in order, as they were when they came, and then the error if there is one. */
export function resultsOf(program, options, most = Infinity) {
  const results = [];
  try {
    const run = ambling.search(program, options);
    for (const answer of run) {
      results.push(JSON.stringify([answer, ambling.printModel(run.assumptions), run.cost]));
      if (results.length === most) break;
    }
  } catch (error) {
    // JavaScript's own messages quote the code, and so may name the compiler's variables.
    results.push(error instanceof TypeError ? "TypeError" : String(error));
  }
  return results;
}
