import { OrderedMap } from "immutable";
import type { Budget } from "../../engine/limits.ts";
import { type Random, seeded, shuffled } from "../../engine/random.ts";
import type { Observation, Theory } from "../../engine/theory.ts";
import type { Model } from "../../engine/unknowns/model.ts";
import { budgetOf } from "../learner.ts";
import { Counts } from "./counts.ts";
import { Pass, type PassOptions } from "./estimation.ts";
import { Line } from "./line.ts";
import { Trainer } from "./training.ts";
import type { WeightedOptions } from "./weighted.ts";

const passes = { trial: 2, sketch: 5, estimate: 4, train: 3 };
/** The most steps for one line in a first pass, when waiting will make it easier, and later. */
const steps = { first: 200_000, later: 20_000_000 };
/** With no more settings of the parameters than this, each is tried on so many lines. */
const [mostSettings, trialLines] = [16, 400];
/** After the sketch, a candidate is given up if it is so much less likely than the best. */
const leastChance = 0.002;

interface Estimate<M> {
  readonly lines: readonly Line<M>[];
  readonly counts: Counts;
}

/** A theory's odds of noise are for a corpus with one wrong line in five. A cleaner one is trusted more. */
function suspicionOf<M>(lines: readonly Line<M>[]): number {
  const expected = 0.2;
  const share = lines.reduce((sum, { noise = expected }) => sum + noise, 0) / lines.length;
  return Math.min(1, Math.max(0.02, share / expected));
}

/** The stages of the weighted learner. */
export class Course<M> {
  private readonly theory: Theory<M>;
  private readonly corpus: readonly Observation<M>[];
  private readonly options: WeightedOptions;
  private readonly budget: Budget;
  private readonly random: Random;
  private readonly order: readonly number[];

  constructor(theory: Theory<M>, corpus: readonly Observation<M>[], options: WeightedOptions) {
    this.theory = theory;
    this.corpus = corpus;
    this.options = options;
    this.budget = budgetOf(options);
    this.random = seeded(options.seed ?? 0);
    this.order = shuffled([...corpus.keys()], this.random);
  }

  /**
   * The prior, and the setting of the parameters that fits a sample best. If they were weighed along with the words,
   * an early lead for a wrong setting would bend the lexicon to suit it. That is risked only if there are many.
   */
  settleParameters(): Model {
    const prior = this.options.prior ?? OrderedMap();
    const open = this.theory.parameters.filter((parameter) => !prior.has(parameter) && parameter.domain);
    const count = open.reduce((product, { domain }) => product * domain!.length, 1);
    if (count <= 1 || count > mostSettings) return prior;
    const settings = open.reduce(
      (settings, parameter) =>
        settings.flatMap((setting) => parameter.domain!.map((value) => setting.set(parameter, value))),
      [prior],
    );
    const fits = settings.map((given, index) => {
      const trial = this.start(this.order.slice(0, trialLines));
      for (let pass = 0; pass < passes.trial; pass++)
        this.pass(this.theory, trial, `under setting ${index + 1} of ${count}`, {
          given,
          steps: steps.first,
        });
      return trial.lines.reduce((sum, { fit }) => sum + fit, 0);
    });
    // The theory's order breaks ties, whatever the rounding.
    return settings[fits.findIndex((fit) => fit >= Math.max(...fits) - 1e-6)];
  }

  /** Counts how the values of the unknowns are used. */
  estimate(given: Model): Estimate<M> {
    const { theory } = this;
    const { sketch, outline } = theory.weighting ?? {};
    const estimate = this.start(this.order);
    const total = (sketch ? passes.sketch : 0) + passes.estimate + (outline ? 0 : 1);
    for (let pass = 0; pass < total; pass++) {
      if (sketch && pass === passes.sketch) for (const line of estimate.lines) line.narrow(leastChance);
      this.pass(
        sketch && pass < passes.sketch ? sketch : theory,
        estimate,
        `in pass ${pass + 1} of ${total}`,
        {
          given,
          steps: pass === 0 ? steps.first : steps.later,
          isSketch: sketch && pass < passes.sketch,
          isLast: !outline && pass === total - 1,
        },
      );
    }
    return estimate;
  }

  /** Learns to rank the meanings of an utterance, from the likeliest candidate of each sound line. */
  train(lines: readonly Line<M>[], counts: Counts): Trainer {
    const trainer = new Trainer(counts, this.budget);
    const sound = lines.filter(({ noise = 1 }) => noise <= 0.5);
    for (const line of sound) line.narrow(1);
    for (let pass = 0; pass < passes.train; pass++)
      this.each(shuffled(sound, this.random), `ranked, in pass ${pass + 1} of ${passes.train}`, (line) =>
        this.budget.attempt(steps.later, () => trainer.train(this.theory, line)),
      );
    return trainer;
  }

  /** Short lines come first, as they are cheap while nothing is known. */
  private start(indexes: readonly number[]): Estimate<M> {
    const lines = indexes.map((index) => new Line(index, this.corpus[index]));
    lines.sort((a, b) => a.observation.words.length - b.observation.words.length);
    return { lines, counts: new Counts(this.theory) };
  }

  private pass(
    theory: Theory<M>,
    { lines, counts }: Estimate<M>,
    stage: string,
    options: Omit<PassOptions, "suspicion">,
  ): void {
    const pass = new Pass(theory, counts, this.budget, {
      ...options,
      suspicion: suspicionOf(lines),
      hints: this.options.hints,
    });
    this.each(lines, stage, (line) => pass.hear(line));
  }

  private each(lines: readonly Line<M>[], stage: string, visit: (line: Line<M>) => void): void {
    lines.forEach((line, done) => {
      this.options.onProgress?.({ stage: `utterances ${stage}`, done, total: lines.length });
      visit(line);
    });
  }
}
