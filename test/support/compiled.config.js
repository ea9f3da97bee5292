// The tests of the library again, with the source and the tests themselves compiled.
import replayed from "../../ava.config.js";

export default {
  ...replayed,
  files: ["test/{engine,grammars,learners,perception}/*.test.ts"],
  environmentVariables: { COMPILE: "1" },
};
