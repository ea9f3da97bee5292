// The up slots and the value that mean something to the procedures, and not only to the words of a lexicon.

/** The identity of the entity that a phrase lacks, and whether it would have stood at its start, middle or end. */
export const [gap, gapAt] = ["^gap", "~at"];

/** Marks a phrase that can stand alone, but can be an argument only where a pattern has it too. */
export const main = "^main";

/** The role of the participant that a phrase leaves for another word to supply. */
export const subject = "^subject";

/** As a value at the root of a meaning: the class that the arguments have in common. */
export const sharedClass = "&";
