// The structures of a negative example. They are descriptions: another parser or another WordNet may have written them.
import { spelled } from "../../grammars/understand/english/lexicon.ts";
import type { Expression } from "../../grammars/understand/example.ts";
import { nameOfLabel } from "../../grammars/understand/labels.ts";
import { Structure, wordsIn } from "../../grammars/understand/structure.ts";
import { hasType, linkThread, type Word } from "../../grammars/understand/thread.ts";

/** A thread is known by its last type. */
function nameIn(expression: Expression): string {
  if ("some" in expression) return spelled(expression.some);
  return spelled(typeof expression.label === "string" ? expression.label : expression.label.at(-1)!);
}

const partsOf = (expression: Expression): readonly Expression[] =>
  "some" in expression ? [] : expression.parts;

function isLink(expression: Expression): boolean {
  return "label" in expression && expression.label.includes("parse-link") && expression.parts.length === 2;
}

export class Describer {
  private readonly links: readonly Structure[];
  private readonly words: readonly Word[];

  constructor(links: readonly Structure[]) {
    this.links = links;
    this.words = links.flatMap(wordsIn);
  }

  /** The words of the sentence that some descriptions name. */
  wordsNamedIn(expressions: readonly Expression[]): Word[] {
    return expressions.flatMap((each) => [
      ...this.wordsCalled(nameIn(each)),
      ...this.wordsNamedIn(partsOf(each)),
    ]);
  }

  /** The link that a description names, if this parse has none between its words. */
  foreignLink(expression: Expression): Structure | undefined {
    if (!isLink(expression) || this.linksBetween(expression).length > 0) return undefined;
    const ends = partsOf(expression).flatMap((part) => this.wordsCalled(nameIn(part)).slice(0, 1));
    const things = ends.map((word) => new Structure("thing", word));
    return ends.length === 2 ? new Structure("relation", linkThread(nameIn(expression)), things) : undefined;
  }

  /** A derivative or a relation that is written without parts may have any. */
  describes(expression: Expression, node: Structure): boolean {
    if ("some" in expression) return this.hasName(node, nameIn(expression));
    const { kind, parts } = expression;
    if (
      kind !== node.kind ||
      !(this.hasName(node, nameIn(expression)) || this.isRelabelled(expression, node))
    )
      return false;
    if (parts.length === 0 && kind !== "sequence") return true;
    return (
      parts.length === node.parts.length && parts.every((part, at) => this.describes(part, node.parts[at]))
    );
  }

  /** A thing that is blamed stands for its word, even where that has come to label a relation. */
  blames(expression: Expression, node: Structure): boolean {
    const isWord = "kind" in expression && expression.kind === "thing";
    return isWord ? this.hasName(node, nameIn(expression)) : this.describes(expression, node);
  }

  private hasName({ word, thread, isLink }: Structure, name: string): boolean {
    if (!word) return hasType(thread, isLink ? nameOfLabel(name) : name);
    const called = this.wordsCalled(name);
    return called.length > 0 ? called.some(({ text }) => text === word.text) : hasType(thread, name);
  }

  private wordsCalled(name: string): Word[] {
    const exact = this.words.filter(({ text }) => text === name);
    return exact.length > 0 ? exact : this.words.filter(({ lemma }) => lemma === name);
  }

  private linksBetween(expression: Expression): Structure[] {
    return this.links.filter(({ parts }) =>
      partsOf(expression).every((end, at) => this.describes(end, parts[at])),
    );
  }

  /** Whether this parse has another label for the link that is described. */
  private isRelabelled(expression: Expression, node: Structure): boolean {
    const between = isLink(expression) ? this.linksBetween(expression) : [];
    return between.includes(node) && !between.some((link) => this.hasName(link, nameIn(expression)));
  }
}
