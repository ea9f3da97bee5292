// Which of a program's named tests stand in the way of an answer.
import { failureAt } from "./events.ts";
import { type Budget, LimitError } from "./limits.ts";
import { failure } from "./machine/failure.ts";
import { Machine } from "./machine/machine.ts";
import { type Move, Thrown } from "./machine/move.ts";
import { handOn, type Program, type Request, requestOf } from "./program.ts";
import { settingsOf } from "./search.ts";
import { Evaluation } from "./tabling/evaluation.ts";
import type { Model } from "./unknowns/model.ts";
import { Registry } from "./unknowns/registry.ts";
import type { FailureGroup } from "./why-not.ts";

export interface Objection extends FailureGroup {
  /** True for a reason that the program gives to `ensure` or `fail`, and false for a clash of values. */
  readonly isPrinciple: boolean;
  /** True if the program has an answer once this principle alone is waived. */
  readonly isDecisive: boolean;
}

/** A search without hints, and one with a principle waived, may be far longer than the real one. */
const stepsPerSearch = 500_000;

/** A machine that notes why branches fail, and goes on past the failures that give one reason. */
class Inquiry extends Machine {
  readonly objections = new Map<string, Objection>();
  private readonly waived: string | undefined;

  constructor(request: Request, model: Model, budget: Budget, hints: boolean, waived?: string) {
    // With an observer every failure comes here, and has its reason.
    super(request, settingsOf({ hints, observe() {} }, budget, new Registry(model)));
    this.waived = waived;
  }

  override fail(reason: string | undefined): Move {
    const isPrinciple = this.at.request.operation === failure;
    if (reason === undefined) return "backtrack";
    if (isPrinciple && reason === this.waived) return this.reply();
    // What a tabled call's first caller had done says nothing of how far the call itself has got.
    const { scope } = this.at;
    const progress = this.progress - (scope instanceof Evaluation ? scope.progress : 0);
    const known = this.objections.get(reason);
    const furthest =
      known !== undefined && known.progress >= progress
        ? known
        : {
            reason,
            isPrinciple,
            isDecisive: false,
            progress,
            calls: failureAt(this.at, reason, progress).calls(),
          };
    this.objections.set(reason, { ...furthest, count: (known?.count ?? 0) + 1 });
    return "backtrack";
  }
}

/** The reasons for which a program has no answer under a model: the decisive first, then by how far they got. */
export function objectionsTo(program: Program<unknown>, model: Model, budget: Budget): Objection[] {
  const request = requestOf(program, "objectionsTo");
  handOn(request);
  const inquire = (hints: boolean): Inquiry => {
    const inquiry = new Inquiry(request, model, budget, hints);
    inquiry.advance();
    return inquiry;
  };
  const isDecisive = (principle: string): boolean => {
    const lenient = new Inquiry(request, model, budget, true, principle);
    try {
      return (
        budget.attempt(stepsPerSearch, () => lenient.advance() && !(lenient.value instanceof Thrown)) ?? false
      );
    } catch (error) {
      // The code after a test may rely on it.
      if (error instanceof LimitError && error.limit !== "depth") throw error;
      return false;
    }
  };
  // Hints hide the causes of failure.
  const { objections } = budget.attempt(stepsPerSearch, () => inquire(false)) ?? inquire(true);
  return Array.from(objections.values(), (objection) => ({
    ...objection,
    isDecisive: objection.isPrinciple && isDecisive(objection.reason),
  })).sort(
    (a, b) => Number(b.isDecisive) - Number(a.isDecisive) || b.progress - a.progress || b.count - a.count,
  );
}
