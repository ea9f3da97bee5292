// Sends all that a user's code prints to the user's standard error, so that it cannot mix with the results.
import { Console } from "node:console";
import { writeSync } from "node:fs";
import { Writable } from "node:stream";

// The supervisor keeps a job's own standard error, and names another descriptor for the user's.
const descriptor = Number(process.env.AMBLING_STDERR ?? 2);

/** It writes at once and queues nothing, since a job does not return to the event loop. */
function write(text: string | Uint8Array): boolean {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;)
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") break;
    }
  return true;
}

const stream = Object.assign(new Writable(), { write });
globalThis.console = new Console({ stdout: stream, stderr: stream, ignoreErrors: false });
process.stderr.write = write;
