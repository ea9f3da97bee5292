import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Each folder of the source, and the others that it may import. Data flows one way. */
const mayImport = {
  engine: [],
  grammars: ["engine"],
  learners: ["engine"],
  perception: ["engine", "grammars"],
  corpus: ["engine", "grammars", "perception"],
  compiler: [],
  cli: ["compiler", "engine", "grammars", "learners", "perception", "corpus"],
  examples: [],
  bench: [],
};
const folders = Object.keys(mayImport);
/** These run in a browser too. */
const portable = ["engine", "grammars", "learners", "perception", "corpus"];

function rulesFor(folder, exception = "$") {
  const barred = folders.filter((other) => other !== folder && !mayImport[folder].includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(?!${exception})(${barred.join("|")})/`,
      message: `${folder}/ may not import this folder.`,
    },
  ];
  if (!portable.includes(folder)) return { "no-restricted-imports": ["error", { patterns }] };
  patterns.push({
    regex: "^node:|^ambling$|/index\\.ts$",
    message: "Only cli/ touches files, the process or the terminal.",
  });
  return {
    "no-restricted-imports": ["error", { patterns }],
    "no-restricted-globals": ["error", "process", "console", "Buffer"],
  };
}

export default defineConfig(
  { ignores: ["dist/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { "require-yield": "off" } },
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: { process: "readonly", URL: "readonly", console: "readonly" } },
  },
  {
    files: folders.map((folder) => `${folder}/**/*.ts`),
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  folders.map((folder) => ({ files: [`${folder}/**/*.ts`], rules: rulesFor(folder) })),
  // A learner that is for one representation only may import that grammar.
  ["worden", "understand"].map((name) => ({
    files: [`learners/${name}/**/*.ts`],
    rules: rulesFor("learners", `grammars/${name}/`),
  })),
);
