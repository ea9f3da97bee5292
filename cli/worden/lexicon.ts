// The lexicon that a command works with.
import { readLexiconFile } from "../../corpus/worden/model.ts";
import { englishWords } from "../../grammars/worden/english/english.ts";
import { Lexicon } from "../../grammars/worden/lexicon.ts";
import { soundsOf, textOf } from "../../grammars/worden/sounds.ts";
import { isSound, type Word } from "../../grammars/worden/word.ts";
import { wordsOf } from "../../corpus/words.ts";
import { readFile } from "../files.ts";
import { nameIn } from "../names.ts";
import type { ModelRequest } from "../parse/options.ts";
import { CommandError } from "../status.ts";
import { optionsIn } from "../theories.ts";

/** The lexicon in a file, or the one that the name "english" stands for. */
export const lexiconNamed = (name: string): Lexicon =>
  name.toLowerCase() === "english" ? new Lexicon(englishWords()) : readFile(name, readLexiconFile);

/** The senses that are spelled so, or whose spelling begins so, as "thought that" does. Commonest first. */
export function sensesSpelled({ words }: Lexicon, spelling: string): Word[] {
  const sounds = soundsOf(wordsOf(spelling));
  const senses = words.filter(
    ({ parts }) =>
      sounds.length > 0 && sounds.every((sound, index) => parts.filter(isSound)[index] === sound),
  );
  if (senses.length === 0) throw new CommandError(`the lexicon has no word "${textOf(sounds)}"`);
  return senses.sort((a, b) => b.uses - a.uses);
}

/** A lexicon as the options of `--set` change it. */
export function configured(lexicon: Lexicon, set: Readonly<Record<string, string>> = {}): Lexicon {
  const { sounds, without, ...others } = optionsIn(set);
  const [stray] = Object.keys(others);
  if (stray !== undefined)
    throw new CommandError(`unknown option "${stray}" for --set: worden has sounds and without`);
  if (sounds === undefined && without === undefined) return lexicon;
  const removed = new Set(without?.split(",").flatMap((spelling) => sensesSpelled(lexicon, spelling)));
  const unbroken =
    sounds === undefined
      ? lexicon.isUnbroken
      : nameIn({ words: 0, letters: 0 }, "kind of sounds", sounds.trim()) === "letters";
  return new Lexicon(
    lexicon.words.filter((word) => !removed.has(word)),
    { unbroken },
  );
}

export const openLexicon = ({ model = "english", set }: Pick<ModelRequest, "model" | "set">): Lexicon =>
  configured(lexiconNamed(model), set);
