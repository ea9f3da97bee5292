import { isLinkThread, type Thread, threadOf, type Word } from "./thread.ts";

/** A thing has no parts, a derivative one, a relation two, and a sequence any number. */
export type Kind = "thing" | "derivative" | "relation" | "sequence";

/** A parse link or a representation. It is labelled by a word of the sentence, or by a thread alone. */
export class Structure {
  readonly kind: Kind;
  readonly thread: Thread;
  readonly word: Word | undefined;
  readonly parts: readonly Structure[];
  /** Equal for equal structures. */
  readonly key: string;
  readonly depth: number;
  /** The number of its nodes. */
  readonly weight: number;
  /** The position of its first word. */
  readonly start: number;
  readonly isLink: boolean;

  constructor(kind: Kind, label: Word | Thread, parts: readonly Structure[] = []) {
    this.kind = kind;
    [this.word, this.thread] = "id" in label ? [label, label.thread] : [undefined, label];
    this.parts = parts;
    this.isLink = kind === "relation" && isLinkThread(this.thread);
    let key = `(${kind[0]}${this.word ? `${this.word.id} ${this.word.text}` : this.thread.path}`;
    let [depth, weight, start] = [0, 1, this.word?.position ?? Infinity];
    for (const part of parts) {
      key += part.key;
      depth = Math.max(depth, part.depth);
      weight += part.weight;
      start = Math.min(start, part.start);
    }
    [this.key, this.depth, this.weight, this.start] = [`${key})`, depth + 1, weight, start];
  }

  /** As in the paper's positive examples: `(d "derived transition" (d appeared (t bird)))`. */
  toString(): string {
    const text = this.word?.text;
    const label = text !== undefined && /^[^\s()"*+#;]+$/.test(text) ? text : quoted(text ?? typesOf(this));
    return `(${[this.kind[0], label, ...this.parts].join(" ")})`;
  }
}

const typesOf = ({ thread }: Structure): string => thread.types.join(" ");

const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** As in the paper's negative examples, with every thread in full. */
export function withThreads(structure: Structure): string {
  const { kind, parts } = structure;
  return `(${[kind[0].toUpperCase(), quoted(typesOf(structure)), ...parts.map(withThreads)].join(" ")})`;
}

/** A structure and all that is inside it, outermost first. */
export function nodesOf(structure: Structure): Structure[] {
  const nodes = [structure];
  for (const node of nodes) nodes.push(...node.parts);
  return nodes;
}

export function wordsIn(structure: Structure): Word[] {
  return nodesOf(structure).flatMap(({ word }) => word ?? []);
}

/** Takes away each wrapper `derived TYPE`, and puts its type second on the thread of what it wrapped (§3.3). */
export function collapseDerived({ kind, thread, word, parts }: Structure): Structure {
  const collapsed = parts.map(collapseDerived);
  const [first, ...added] = thread.types;
  if (kind !== "derivative" || word || first.toLowerCase() !== "derived")
    return new Structure(kind, word ?? thread, collapsed);
  const [inner] = collapsed;
  const changed = threadOf(inner.thread.types.toSpliced(1, 0, ...added));
  return new Structure(inner.kind, inner.word ? { ...inner.word, thread: changed } : changed, inner.parts);
}

/** The representations among some structures, as one s-expression. Several make a sequence, as in Figure 9. */
export function meaningIn(structures: readonly Structure[]): string {
  const kept = structures.filter(({ isLink }) => !isLink);
  return String(kept.length > 1 ? new Structure("sequence", threadOf(["thing", "meaning"]), kept) : kept);
}
