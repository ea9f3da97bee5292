/** Users' text with its control characters spelled out, so that it cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

const plurals: Record<string, string> = { lexicon: "lexica", leaf: "leaves", pass: "passes" };

/** A number and a noun, such as "1 model" or "5,414 models". A long number is rounded. */
export function counted(count: bigint | number, noun: string): string {
  return `${numeral(count)} ${Number(count) === 1 ? noun : (plurals[noun] ?? `${noun}s`)}`;
}

export function numeral(count: bigint | number): string {
  const digits = String(count);
  if (digits.length <= 18) return digits.replace(/\B(?=(\d{3})+$)/g, ",");
  return `about ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1}`;
}

/** A path as one argument of a shell. */
export function shellWord(path: string): string {
  const plain = path.replace(/^-/, "./-");
  return /^[\p{L}\p{N}_./-]+$/u.test(plain) ? plain : `'${plain.replaceAll("'", "'\\''")}'`;
}
