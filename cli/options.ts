import { InvalidArgumentError } from "commander";

/** Reads a whole number. Digits may be grouped, as in 10,000 or 10_000. */
export function integer(text: string): number {
  const value = Number(/^-?\d{1,3}([,_]\d{3})+$/.test(text) ? text.replace(/[,_]/g, "") : text.trim() || NaN);
  if (!Number.isSafeInteger(value)) throw new InvalidArgumentError("It must be a whole number.");
  return value;
}

export function count(text: string): number {
  const value = integer(text);
  if (value < 1) throw new InvalidArgumentError("It must be 1 or more.");
  return value;
}

export function seed(text: string): number {
  const value = integer(text);
  if (Math.abs(value) >= 2 ** 32) throw new InvalidArgumentError("It must be below 4,294,967,296.");
  return value;
}

export function positive(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value < Infinity)) throw new InvalidArgumentError("It must be a number above 0.");
  return value;
}

/** Reads a number from 0 to 1, or a percentage. */
export function share(text: string): number {
  const digits = text.replace(/%$/, "");
  const value = Number(digits.trim() || NaN) / (digits === text ? 1 : 100);
  if (!(value >= 0 && value <= 1))
    throw new InvalidArgumentError("It must be from 0 to 1, or a percentage such as 20%.");
  return value;
}

/** Gathers each use of `--set OPTION=VALUE`. */
export function setting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Write it as OPTION=VALUE.");
  return { ...earlier, [name]: value };
}
