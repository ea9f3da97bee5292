// The second step of `npm run build`: emits again, with their programs compiled, the files that have any.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { transformer } from "./transformer.ts";

const folders = ["engine", "grammars", "learners", "perception"];

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(
  { ...config.compilerOptions, module: "esnext", noEmit: false },
  ".",
);

for (const folder of folders)
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const fileName = join(folder, name);
    const source = name.endsWith(".ts") ? readFileSync(fileName, "utf8") : "";
    if (!/function\*|\*explain\(/.test(source)) continue;
    const compiler = transformer({
      isLibrary: (specifier) => specifier.startsWith("."),
      report({ name, obstacle }) {
        if (obstacle) console.error(`${fileName}:${obstacle.line}: ${name} is replayed: ${obstacle.reason}`);
      },
    });
    const { outputText } = ts.transpileModule(source, {
      fileName,
      compilerOptions: options,
      transformers: { before: [compiler] },
    });
    writeFileSync(join("dist", fileName.replace(/\.ts$/, ".js")), outputText);
  }
