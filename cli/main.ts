#!/usr/bin/env node
import { createRequire } from "node:module";
import { commands, declarationOf } from "./commands.ts";
import { writeFile } from "./files.ts";
import { printable } from "./printable.ts";
import { CommandError, Status } from "./status.ts";
import { type Bounds, startJob, supervise } from "./supervise.ts";

// Only the command that is named is loaded. Help, and a name that is mistaken, need them all.
const named = commands.filter((name) => name === process.argv[2]);
// Its job gets ready while the arguments are read, unless they bound its heap, which is fixed at the start.
const early = process.argv.some((arg) => arg.startsWith("--memory"))
  ? []
  : named.map((name) => startJob(name));
const { Command, CommanderError } = await import("commander");

function note(message: string): void {
  process.stderr.write(`ambling: ${printable(message)}\n`);
}

async function run(command: string, request: Bounds): Promise<void> {
  const {
    status,
    output,
    notes,
    files = [],
  } = await supervise(early[0] ?? startJob(command, request.memory), request, request);
  process.exitCode = status;
  // The files come first, so that a reader who leaves early, such as `head`, cannot stop them being written.
  try {
    for (const { path, text } of files) await writeFile(path, text);
  } finally {
    process.stdout.write(output);
  }
  for (const message of [...notes, ...files.flatMap((file) => file.note ?? [])]) note(message);
}

const program = new Command("ambling")
  .description("Nondeterministic logic programming, with language learners on top.")
  .version(createRequire(import.meta.url)("ambling/package.json").version)
  .configureOutput({
    outputError: (message) =>
      note(
        message
          .replace(/^error: /, "")
          .trim()
          .replace(/\n/g, " "),
      ),
  })
  .exitOverride();

for (const name of named.length > 0 ? named : commands) {
  const { declare, operands = [] } = await declarationOf(name);
  const command = declare(program.command(name));
  command.action(() => {
    const given = operands.map((operand, place) => [operand, command.processedArgs[place]]);
    return run(name, { ...Object.fromEntries(given), ...command.opts() });
  });
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  note(`cannot write the output: ${error.message}`);
  process.exitCode = Status.badInput;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError)
    process.exitCode = error.exitCode === 0 ? Status.done : Status.badInput;
  else if (error instanceof CommandError) {
    note(error.message);
    process.exitCode = error.status;
  } else throw error;
} finally {
  early[0]?.kill("SIGKILL");
}
