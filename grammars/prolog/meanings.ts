// Meanings as Prolog terms. Every name is an atom, however it is spelled, so a form with a number in it is
// free to stand for what Prolog has no term for: `?0` is ?(0), `PATH()` is 'PATH'/0, and ⊥ is ?(-1).
import type { Program } from "../../engine/program.ts";
import { nameIn } from "../../engine/prolog/access.ts";
import type { Builtin } from "../../engine/prolog/database.ts";
import { PrologError } from "../../engine/prolog/faults.ts";
import { Num, Struct, type Term } from "../../engine/prolog/tau.ts";
import { atom, isAtom, itemsOf, resolved, struct } from "../../engine/prolog/terms.ts";
import { fracture, type Fracture, fractureOrNone, link, submeaning } from "../meanings/linking.ts";
import { intern, type Meaning, none, variable } from "../meanings/meaning.ts";
import { mayOccurIn } from "../meanings/parts.ts";
import { couldMean } from "../meanings/words.ts";
import { Span } from "../span.ts";

const terms = new WeakMap<Meaning, Term>();
const meanings = new WeakMap<Term, Meaning>();

export function termOf(meaning: Meaning): Term {
  let term = terms.get(meaning);
  if (term !== undefined) return term;
  const { kind, name, args } = meaning;
  if (kind === "none" || kind === "variable")
    term = struct("?", new Num(kind === "none" ? -1 : Number(name)));
  else if (kind === "application" && args.length === 0) term = struct("/", atom(name), new Num(0));
  else term = new Struct(name, args.map(termOf));
  terms.set(meaning, term);
  meanings.set(term, meaning);
  return term;
}

/** The variable, the ⊥ or the term with no arguments that a term stands for, if it is one of those. */
export function specialIn({ indicator, args }: Struct): Meaning | undefined {
  const [name, last] = [args[0], args.at(-1)];
  if (!(last instanceof Num) || last.is_float) return undefined;
  if (indicator === "?/1") return last.value < 0 ? none : variable(last.value);
  return indicator === "//2" && last.value === 0 && isAtom(name)
    ? intern("application", name.id, [])
    : undefined;
}

/** The meaning that a term stands for. Throws if it has a variable or a number in it. */
export function meaningIn(whole: Term): Meaning {
  const convert = (term: Term): Meaning => {
    const known = meanings.get(term);
    if (known !== undefined) return known;
    if (term instanceof Num)
      throw new PrologError(`a meaning is made of names, so write the number ${term} as '${term}'`);
    if (!(term instanceof Struct)) throw new PrologError("a meaning still has an unbound variable in it");
    return (
      specialIn(term) ??
      intern(term.args.length === 0 ? "constant" : "application", term.id, term.args.map(convert))
    );
  };
  return convert(resolved(whole));
}

const fracturing =
  (choose: (meaning: Meaning) => Program<Fracture>): Builtin =>
  (_, [meaning, part, rest]) => ({
    program: choose(meaningIn(meaning)),
    result: struct("-", part, rest),
    termOf: (answer: Fracture) => struct("-", termOf(answer.part), termOf(answer.rest)),
  });

/** The linking rule, for Prolog. */
export const linking: Record<string, Builtin> = {
  "no_meaning/1": (thread, [meaning]) => thread.unify(meaning, termOf(none)),
  "fracture/3": fracturing(fracture),
  "fracture_or_none/3": fracturing(fractureOrNone),
  "link/3": (_, [head, complement, result]) => ({
    program: link(meaningIn(head), meaningIn(complement)),
    result,
    termOf,
  }),
  "submeaning/2": (_, [meaning, result]) => ({ program: submeaning(meaningIn(meaning)), result, termOf }),
  "may_occur_in/2": (_, [part, whole]) => mayOccurIn(meaningIn(part), meaningIn(whole)),
  "could_mean/2"(thread, [list, meaning]) {
    const words = itemsOf(list)?.map((word) => nameIn(word, "a word"));
    if (words === undefined) throw new PrologError("could_mean needs a list of words");
    return thread.isPruned || { program: couldMean(Span.of(words), meaningIn(meaning)) };
  },
};
