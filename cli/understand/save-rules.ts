// A step of `npm run build`, so that the command need not train each time that it starts.
import { writeFileSync } from "node:fs";
import { Lexicon } from "../../grammars/understand/english/lexicon.ts";
import { SemanticParser } from "../../learners/understand/teach.ts";
import { paperExamples } from "./paper.ts";
import { rulesFile, rulesFileText } from "./saved-rules.ts";
import { wordNet } from "./wordnet.ts";

const parser = new SemanticParser(new Lexicon(wordNet()));
parser.teach(paperExamples(), { retry: false });
writeFileSync(rulesFile, rulesFileText(parser.rules));
