// Reading and writing, by tau-prolog.
import { PrologError } from "./faults.ts";
import { Frozen } from "./patterns.ts";
import { type Num, type Session, Struct, tau, type Term, type Token } from "./tau.ts";
import { argsOf, atom, itemsOf, struct } from "./terms.ts";

/** Where each callable term of a text stands, such as "grammar.pl:12". */
export const places = new WeakMap<Term, string>();

/** Operators, flags and streams for one program. All that it writes goes to `print`. */
export function newSession(print: (text: string) => void): Session {
  const session = tau.create();
  const operators = session.__operators;
  operators[1100]["|"] = ["xfy"];
  operators[200]["?"] = ["fy"];
  operators[700]["=@="] = ["xfx"];
  session.flag.double_quotes = atom("atom");
  const output = { put: (text: string) => (print(text), true), flush: () => true };
  session.streams.user_output.stream = session.streams.user_error.stream = output;
  shieldOperators(session);
  return session;
}

/** tau-prolog would take the atom `constructor` for an operator, since every plain object has one. */
export function shieldOperators(session: Session): void {
  for (const table of Object.values(session.__operators)) Object.setPrototypeOf(table, null);
}

/** A term as `writeq/1` gives it. */
export function written(term: Term, session: Session): string {
  return new Frozen(term).pattern.toString({ session, quoted: true });
}

/** These are operators only at the start of a directive, so that elsewhere `table` is a word like any other. */
const declarations: readonly unknown[] = ["dynamic", "discontiguous", "initialization", "multifile", "table"];

/** tau-prolog reads about 300 kB in a second. */
const longestText = 4_000_000;
/** Its parser uses the JavaScript stack, which holds about twice as many brackets. */
const deepest = 200;

const isStop = ({ name, raw }: Token): boolean => name === "atom" && raw === ".";

/** The clauses of a text, each read only when it is asked for, so that it has the operators declared before it. */
export function* read(text: string, file: string, session: Session): Generator<[Term, string]> {
  const fault: Fault = (line, message) => new PrologError(`syntax error: ${message}`).at(`${file}:${line}`);
  if (text.length > longestText)
    throw new PrologError(`a Prolog file may have ${longestText.toLocaleString("en")} characters at most`).at(
      file,
    );
  const tokens = tokensOf(text, session, fault);
  const parsed = (start: number): ReturnType<typeof tau.parser.expression> => {
    try {
      return tau.parser.expression(session.thread, tokens, start, "1200", false);
    } catch (error) {
      throw error instanceof RangeError
        ? fault(tokens[start].line + 1, "the clause has too many goals or operators in a row")
        : error;
    }
  };
  for (let start = 0; start < tokens.length;) {
    const [opening, keyword] = [tokens[start], tokens.at(start + 1)];
    const declares = opening.raw === ":-" && keyword?.space === true && declarations.includes(keyword.raw);
    const { type, value, len: end } = parsed(declares ? start + 2 : start);
    if (type === 0) throw fault(...grammaticalFault(value));
    const { line } = tokens[end - 1];
    if (end === tokens.length) throw fault(line + 1, "the last clause needs a full stop");
    if (!isStop(tokens[end]))
      throw fault(
        line + 1,
        `a full stop, a comma or an operator is missing before ${tokens[end].raw ?? tokens[end].value}`,
      );
    notePlaces(value, tokens.slice(start, end), file);
    yield [declares ? struct(":-", struct(keyword.raw!, value)) : value, `${file}:${opening.line + 1}`];
    start = end + 1;
  }
}

/** A comment or a text in quotes, closed or not, a token that could be taken for the start of one, or a bracket. */
const landmark =
  /%.*|(?<comment>\/\*)[^]*?(?<end>\*\/|$)|(?<quote>['"`])(?:\\(?:x[\da-fA-F]+|\d+)\\|\\[^]|(?!\k<quote>)[^\\])*(?<close>\k<quote>)?|0'(?:''|\\?[^])|\w+|[-#$&*+./:<=>?@^~\\]+|[()[\]{}]/g;

type Fault = (line: number, message: string) => PrologError;

/** tau-prolog drops all that follows an open comment, and may take exponential time over an open quote. */
function checkEnclosures(source: string, fault: Fault): void {
  let depth = 0;
  for (const { 0: token, groups, index } of source.matchAll(landmark)) {
    const { comment, end, quote, close } = groups!;
    const refusal = (message: string): PrologError =>
      fault(source.slice(0, index).split("\n").length, message);
    if ((comment && !end) || (quote && !close)) throw refusal(`a ${comment ?? quote} is never closed`);
    if ("([{".includes(token) && ++depth > deepest)
      throw refusal(`the clause is nested too deeply: ${deepest} brackets may be open at most`);
    if (")]}".includes(token)) depth--;
    if (token === "." && /\s/.test(source[index + 1])) depth = 0;
  }
}

function tokensOf(text: string, session: Session, fault: Fault): Token[] {
  // Words are compared in NFC, and so must the atoms be that name them.
  const source = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
  checkEnclosures(source, fault);
  const tokenizer = new tau.parser.tokenizer(session.thread);
  tokenizer.new_text(source);
  const tokens = tokenizer.get_tokens(0) ?? [];
  const bad = tokens.find(({ name, value }) => name === "lexical" || value === undefined);
  if (bad !== undefined) throw fault(bad.line + 1, lexicalFault(bad));
  return tokens;
}

function lexicalFault({ value, error }: Token): string {
  if (value === undefined) return "0' needs a character after it";
  if (error === "int_overflow") return `${value} is too large`;
  if (error !== undefined) return `${value} has an unknown escape: write a backslash as \\\\`;
  const [first] = String(value);
  return /[‘’“”–—]/.test(first)
    ? `a word processor has put ${first} in place of a plain quote or hyphen`
    : `a name with ${first} in it needs single quotes`;
}

function grammaticalFault(error: Term): [line: number, message: string] {
  const [kind, details] = (error as Struct).args as Struct[];
  const [line, , found] = itemsOf(details) as Struct[];
  const expected = String(kind.args[0]).replace(/^(unfounded|unexpected) token$/, "term expected");
  const near = argsOf(found, "found/1") ? `near ${found.args[0]}` : "at the end of the text";
  return [(line.args[0] as Num).value, `${expected} ${near}`];
}

/** The parser keeps no positions, but the nth term with a name was written as the nth token with it. */
function notePlaces(clause: Term, tokens: readonly Token[], file: string): void {
  const lines = new Map<unknown, number[]>();
  for (const { name, value, line } of tokens.toReversed())
    if (name === "atom") (lines.get(value) ?? lines.set(value, []).get(value)!).push(line + 1);
  for (const pending = [clause]; pending.length > 0;) {
    const term = pending.pop();
    if (!(term instanceof Struct)) continue;
    const line = lines.get(term.id)?.pop();
    if (line !== undefined) places.set(term, `${file}:${line}`);
    pending.push(...term.args.toReversed());
  }
}
