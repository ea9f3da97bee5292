import { InputError } from "../../engine/errors.ts";
import type { Lexicon } from "../../grammars/understand/english/lexicon.ts";
import {
  type Example,
  isNegative,
  type Negative,
  type Positive,
  type Sentence,
} from "../../grammars/understand/example.ts";
import {
  allUniverses,
  type Choice,
  choiceUnder,
  choose,
  type Ranking,
  type UnderstandOptions,
} from "../../grammars/understand/interpret.ts";
import { linksOf } from "../../grammars/understand/links.ts";
import type { Rule } from "../../grammars/understand/rule.ts";
import type { Structure } from "../../grammars/understand/structure.ts";
import type { Universe } from "../../grammars/understand/universe.ts";
import { blame, makesUnwanted } from "./blame.ts";
import { learnFrom } from "./positive.ts";
import { changesBetween, Lesson, Syllabus } from "./retry.ts";
import { goalOfExpressions, goalOfParaphrase } from "./wanted.ts";

/** Something that the teacher should know about an example. */
export interface Warning {
  /** "broke": an earlier positive example fares worse. "unlearned": this one does not come out. "idle": it changed no rule. */
  readonly kind: "broke" | "unlearned" | "idle";
  readonly line: number | undefined;
  readonly message: string;
  /** Whether a later example has put it right. */
  readonly isMended: boolean;
}

type Finding = Pick<Warning, "kind" | "message"> & { readonly lesson?: Lesson };

const idleReasons = {
  absent: "no rule makes its first structure from what it blames",
  blameless: "the rules make its first structure, but from nothing that it blames",
};

/** UNDERSTAND (Klein 2008, Cooper 2009): a semantic parser that starts with no rules, and is taught by example. */
export class SemanticParser {
  /** In the order of learning. */
  rules: readonly Rule[] = [];
  private readonly syllabus = new Syllabus();
  private readonly lexicon: Lexicon;
  private readonly options: UnderstandOptions;
  /** Examples often share a sentence. */
  private readonly parses = new Map<Sentence, Structure[]>();

  constructor(lexicon: Lexicon, options: UnderstandOptions = {}) {
    this.lexicon = lexicon;
    this.options = options;
  }

  /** The positive examples, and how each fared when it was last tried. */
  get lessons(): readonly Lesson[] {
    return this.syllabus.lessons;
  }

  /** Learns from examples in order. After each it retries the positive ones so far, unless told not to. */
  teach(examples: readonly Example[], { retry = true }: { readonly retry?: boolean } = {}): Warning[] {
    const findings = examples.flatMap((example) => {
      const before = this.rules;
      const own = isNegative(example) ? this.narrow(example) : this.widen(example);
      return [...own, ...(retry ? this.retry(example, before) : [])].map((each) => ({
        ...each,
        line: example.line,
      }));
    });
    return findings.map(({ lesson, ...rest }) => ({ ...rest, isMended: lesson?.standing === "the result" }));
  }

  /** The universe that the heuristic chooses for a sentence. */
  understand(sentence: Sentence, options: UnderstandOptions = {}): Choice {
    return choose(this.rules, linksOf(sentence, this.lexicon), { ...this.options, ...options });
  }

  /** All the universes of a sentence, best first, up to some number. */
  universes(sentence: Sentence, options: UnderstandOptions & { readonly most?: number } = {}): Ranking {
    return allUniverses(this.rules, linksOf(sentence, this.lexicon), { ...this.options, ...options });
  }

  /** Whether the rules make what a negative example does not want, at any step of any universe. */
  makes(example: Negative): boolean {
    return makesUnwanted(this.rules, example, this.linksOf(example.sentence, example), this.options.limits);
  }

  private widen(example: Positive): [] {
    const links = this.linksOf(example.sentence, example);
    const universes = this.startingPoints(links);
    const goal =
      "wanted" in example
        ? goalOfExpressions(example.wanted, universes, this.lexicon)
        : goalOfParaphrase(this.linksOf(example.paraphrase, example), universes, this.lexicon);
    this.rules = learnFrom(goal, this.rules, links, this.options);
    this.syllabus.add(new Lesson(example, links, goal.outputs));
    return [];
  }

  /** A new rule starts from what the sentence has become, or else from the latest step that has what it needs. */
  private *startingPoints(links: readonly Structure[]): Iterable<Universe> {
    for (const familiarLinks of this.options.anyLinks ? [false] : [true, false])
      yield* choiceUnder(this.rules, links, this.options, familiarLinks).universe.steps().reverse();
  }

  private narrow(example: Negative): Finding[] {
    const { rules, outcome } = blame(
      this.rules,
      example,
      this.linksOf(example.sentence, example),
      this.options.limits,
    );
    this.rules = rules;
    if (outcome === "excluded") return [];
    return [{ kind: "idle", message: `this negative example teaches nothing: ${idleReasons[outcome]}` }];
  }

  private retry(example: Example, before: readonly Rule[]): Finding[] {
    const changes = changesBetween(before, this.rules);
    const own = isNegative(example) ? undefined : this.lessons.at(-1);
    return this.syllabus.failuresAfter(changes, this.rules, this.options).map((lesson): Finding =>
      lesson === own
        ? { lesson, kind: "unlearned", message: `this example does not come out: ${lesson.symptom}` }
        : {
            lesson,
            kind: "broke",
            message: `this example broke an earlier positive one: ${lesson.symptom}`,
          },
    );
  }

  private linksOf(sentence: Sentence, { line }: Example): Structure[] {
    try {
      const links = this.parses.get(sentence) ?? linksOf(sentence, this.lexicon);
      this.parses.set(sentence, links);
      if (links.length === 0)
        throw new InputError("an example needs two words or more, since rules read links");
      return links;
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, line) : error;
    }
  }
}
