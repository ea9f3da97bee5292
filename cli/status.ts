/** The exit statuses of every command. */
export const Status = { done: 0, noResult: 1, badInput: 2, limit: 3 } as const;

export type Status = (typeof Status)[keyof typeof Status];

const gravity: readonly Status[] = [Status.done, Status.noResult, Status.limit, Status.badInput];

/** The status of a command that answers several lines is the gravest of theirs. */
export const graver = (a: Status, b: Status): Status => (gravity.indexOf(b) > gravity.indexOf(a) ? b : a);

/** A failure that the user can mend. Its message is printed as one line, with no stack. */
export class CommandError extends Error {
  readonly status: Status;

  constructor(message: string, status: Status = Status.badInput) {
    super(message);
    this.status = status;
  }
}

/** The failure of a command that a limit stopped. */
export function cutShort(cause: string): CommandError {
  return new CommandError(`${cause} before the work was done, so there is no result`, Status.limit);
}

export const resultOf = ({ status, message }: CommandError): Result => ({
  status,
  output: "",
  notes: [message],
});

/** All that a command has to show for itself. */
export interface Result {
  readonly status: Status;
  /** For standard output. */
  readonly output: string;
  /** Lines for standard error. */
  readonly notes: readonly string[];
  /** Files to write, which happens only once the job is done. A note is printed after its file is written. */
  readonly files?: readonly { readonly path: string; readonly text: string; readonly note?: string }[];
}
