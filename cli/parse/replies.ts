// Answers each utterance of the arguments, of a corpus, or of standard input.
import { InputError } from "../../engine/errors.ts";
import { numeral } from "../printable.ts";
import { sentencesIn } from "../sentences.ts";
import { CommandError, graver, type Result, Status } from "../status.ts";
import type { Reporter } from "../supervise.ts";
import { type Given, namesCorpus, utterancesOfFile, utterancesOfInput } from "./input.ts";
import type { ParseRequest } from "./options.ts";

/** A result for one utterance, with the unknowns in it that the model's rivals set otherwise. */
export type Reply = Result & { readonly open: readonly string[] };

const mostNotes = 20;

/** `notesOn` has the last word, on all the unknowns that the replies left open. */
export async function replies(
  request: ParseRequest,
  reporter: Reporter,
  reply: (utterance: string) => Reply,
  notesOn: (open: ReadonlySet<string>) => string[] = () => [],
): Promise<Result> {
  const typed = typedIn(request);
  if (typed.length === 1) {
    const { open, notes, ...result } = reply(typed[0].utterance);
    return { ...result, notes: [...notes, ...notesOn(new Set(open))] };
  }
  // A progress line would cut into the answers, and into what the user types.
  reporter.progress({ stage: "", done: 0 });
  process.stdout.on("error", () => {});
  let status: Status = Status.done;
  const notes: string[] = [];
  const open = new Set<string>();
  const given = request.corpus?.flatMap(utterancesOfFile) ?? (typed.length > 0 ? typed : utterancesOfInput());
  for await (const { utterance, place } of given) {
    const result = replyOrRefuse(reply, utterance, request);
    status = graver(status, result.status);
    for (const note of result.notes) notes.push(`${place}: ${note}`);
    status = graver(status, result.status);
    for (const name of result.open) open.add(name);
    if (!(await printed(result.output))) break;
  }
  const others = notes.length > mostNotes ? [`and ${numeral(notes.length - mostNotes)} more such notes`] : [];
  return {
    status,
    output: "",
    notes: [...notes.slice(0, mostNotes), ...others, ...notesOn(open)],
  };
}

function typedIn({ utterance: args, corpus }: ParseRequest): Given[] {
  if (corpus !== undefined && args.length > 0)
    throw new CommandError("give utterances or --corpus, not both");
  const file = args.find(namesCorpus);
  if (file !== undefined)
    throw new CommandError(`${file} is a file: to parse its lines, give --corpus ${file}`);
  return sentencesIn(args).map((utterance, index) => ({ utterance, place: `utterance ${index + 1}` }));
}

/** False if the reader has left, as `head` does. */
function printed(text: string): Promise<boolean> {
  return new Promise((resolve, reject) =>
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== "EPIPE")
        reject(new CommandError(`cannot write the output: ${error.message}`));
      else resolve(!error);
    }),
  );
}

/** One bad line does not stop the others, and keeps its place among the lines of JSON. */
function replyOrRefuse(
  reply: (utterance: string) => Reply,
  utterance: string,
  { json }: ParseRequest,
): Reply {
  try {
    return reply(utterance);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fields = { utterance, meanings: [], parsed: false, error: error.message };
    return {
      status: Status.badInput,
      output: json ? `${JSON.stringify(fields)}\n` : "",
      notes: [error.message],
      open: [],
    };
  }
}
