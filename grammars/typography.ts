// Characters that word processors and web pages put in without being asked.

/** Soft hyphens, marks of direction, and spaces of no width. Joiners are not here, as they are a part of spelling. */
const invisible = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu;

/** Text as it looks, so that two that look the same are equal. */
export const asSeen = (text: string): string => text.replace(invisible, "").normalize("NFC");

/** As it looks, and with its curled apostrophes straight. */
export const asTyped = (text: string): string => asSeen(text).replace(/[‘’]/g, "'");
