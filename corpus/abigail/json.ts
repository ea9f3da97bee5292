import { InputError } from "../../engine/errors.ts";
import { lineBreak } from "../row.ts";

/** Gives `take` the value on each line, but for blank ones and comments. Its errors get the line. */
export function jsonLinesOf(
  text: string,
  take: (value: unknown, line: number) => void,
  whatIsNext: () => string,
): void {
  text.split(lineBreak).forEach((raw, index) => {
    const source = raw.trim();
    if (source === "" || source.startsWith("#") || source.startsWith("//")) return;
    try {
      take(JSON.parse(source.replace(/,$/, "")), index + 1);
    } catch (error) {
      if (error instanceof SyntaxError)
        throw new InputError(
          `${whatIsNext()} must be valid JSON, all on one line: ${error.message}`,
          index + 1,
        );
      throw error instanceof InputError ? new InputError(error.message, index + 1) : error;
    }
  });
}

/** A JSON object with its keys in lower case, or undefined for any other value. */
export function lowerKeys(value: unknown): Record<string, unknown> | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}
