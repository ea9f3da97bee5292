const modulus = 1_000_003;

/** Sums a hash of each answer, so that their order does not matter. peers/checksum.pl does the same. */
export function checksum<T>(answers: Iterable<T>, numbers: (answer: T) => readonly number[]): number {
  let sum = 0;
  for (const answer of answers)
    sum += numbers(answer).reduce((hash, number) => (hash * 1009 + number) % modulus, 1);
  return sum % modulus;
}
