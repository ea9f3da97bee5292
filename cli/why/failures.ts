// Why the attempts at an analysis failed, in words.
import type { Objection } from "../../engine/principles.ts";
import { Span } from "../../grammars/span.ts";
import { paragraph } from "./wording.ts";

/** The innermost rule that was at work on some words, and those words. */
export function placeOf({ calls }: Objection): { rule?: string; words?: string } {
  for (const { name, args } of calls) {
    const spans = args.flatMap((arg) => [arg, (arg as { span?: unknown })?.span]);
    const span = spans.find((arg) => arg instanceof Span && arg.length > 0);
    if (span !== undefined) return { rule: name, words: String(span) };
  }
  return { rule: calls[0]?.name };
}

/** A principle that alone bars an analysis says more than any that merely failed somewhere. */
export function failuresText(failures: readonly Objection[]): string | false {
  const decisive = failures.filter(({ isDecisive }) => isDecisive).map(({ reason }) => reason);
  if (decisive.length === 1) return paragraph("It would have one but for this principle:", decisive);
  if (decisive.length > 1)
    return paragraph("It would have one but for any one of these principles:", decisive);
  const furthest = failures.filter(
    (failure) => failure === failures.find(({ isPrinciple }) => isPrinciple === failure.isPrinciple),
  );
  return (
    furthest.length > 0 && paragraph("The attempts that got furthest failed on:", furthest.map(failureText))
  );
}

function failureText(group: Objection): string {
  const { rule, words } = placeOf(group);
  if (rule === undefined) return group.reason;
  return `${group.reason}  (in ${rule}${words === undefined ? "" : ` over "${words}"`})`;
}
