import { convert, generated } from "../corpora.ts";
import { scratchFile } from "../files.ts";
import { measureCommand, tallyText } from "../measure.ts";
import type { Cost, Group, Result } from "../row.ts";
import { ambling, commandTrials, learn } from "../systems/ambling.ts";
import { davraInAsp, measureClingo } from "../systems/clingo.ts";
import { davraInProlog, swipl } from "../systems/prolog.ts";

const oneLine = generated("one line", () =>
  JSON.stringify({ utterance: "John rolled", meanings: ["GO(person1, PATH())"] }),
);

const started = (cost: Cost): Result => ({ ...cost, answer: "" });

const counted = (run: Cost & { count?: string | number }): Result => ({
  ...run,
  answer: tallyText([Number(run.count)]),
});

/** Each system with nothing to do, and then counting the models of one line, already converted for the peers. */
export const startUpRows: Group = {
  rows: [
    {
      name: "start-up --version",
      against: "SWI-Prolog",
      trials: {
        ...commandTrials(() => started(measureCommand([...ambling, "--version"]))),
        "SWI-Prolog": () => started(measureCommand(swipl("true"))),
        clingo: () => started(measureClingo(scratchFile("empty.lp"))),
      },
    },
    {
      name: "start-up learn one line",
      against: "SWI-Prolog",
      trials: {
        ...commandTrials(() => counted(learn(oneLine.file()))),
        "SWI-Prolog": () => {
          const files = [davraInProlog, convert(oneLine, "prolog").facts];
          const run = measureCommand(swipl("models(Models), length(Models, Count), write(Count)", files));
          return counted({ ...run, count: run.stdout });
        },
        clingo: () => counted(measureClingo("0", "--project", davraInAsp, convert(oneLine, "asp").facts)),
      },
    },
  ],
};
