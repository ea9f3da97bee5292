// Characters that word processors and web pages put in without being asked.

/** Soft hyphens, marks of direction, and spaces of no width. Joiners are not here, as they are a part of spelling. */
const invisible = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;

/** Text as it looks, so that two that look the same are equal. */
export const asSeen = (text: string): string => text.replace(invisible, "").normalize("NFC");

/** As it looks, and with its curled apostrophes straight. */
export const asTyped = (text: string): string => asSeen(text).replace(/[‘’]/g, "'");

/** Respells some names, but leaves one as it is if it would become another of them. */
export function keepingApart(
  names: readonly string[],
  respell: (name: string) => string,
): (name: string) => string {
  const taken = new Set(names);
  const changes = new Map<string, string>();
  for (const name of names) {
    const spelling = respell(name);
    if (taken.has(spelling)) continue;
    taken.add(spelling);
    changes.set(name, spelling);
  }
  return (name) => changes.get(name) ?? name;
}
