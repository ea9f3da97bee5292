import type { Category } from "./english/function-words.ts";

/** A word as a parser gives it. What is left out is worked out from its links and the lexicon. */
export interface Token {
  readonly text: string;
  readonly position: number;
  readonly category?: Category;
  readonly lemma?: string;
}

export interface Dependency {
  /** In Stanford's or the Universal scheme: `dobj`, `prep_to`, `obl`. */
  readonly label: string;
  readonly head: Token;
  readonly dependent: Token;
}

export interface Parse {
  readonly text: string;
  readonly dependencies: readonly Dependency[];
  /** Where it starts in its file. */
  readonly line?: number;
}

export const mostWords = 200;

/** A word of a tree that is being rearranged. */
export interface Node {
  text: string;
  position: number;
  category?: Category;
  lemma?: string;
  label: string;
  head: Node | undefined;
}

/** A dependency tree that may be changed. Several nodes may have no head. */
export class Tree {
  nodes: Node[] = [];

  /** Keeps one head for each word. The further links of an enhanced parse are those that `links.ts` adds again. */
  constructor({ dependencies }: Parse) {
    const isConjunct = ({ label }: Dependency): boolean => /^conj/i.test(label);
    const conjuncts = new Set(dependencies.filter(isConjunct).map(({ dependent }) => dependent));
    const basic = dependencies.filter((each) => isConjunct(each) || !conjuncts.has(each.dependent));
    const dependents = new Set(basic.map(({ dependent }) => dependent));
    const heads = basic.map(({ head }) => head);
    const placed = new Map<Token, Node>();
    for (const top of [...heads.filter((head) => !dependents.has(head)), ...heads]) {
      if (placed.has(top)) continue;
      placed.set(top, this.add(top, "root", undefined));
      // The map grows as it is read, so this is breadth-first.
      for (const [token, node] of placed)
        for (const { label, head, dependent } of basic)
          if (head === token && !placed.has(dependent))
            placed.set(dependent, this.add(dependent, label.toLowerCase(), node));
    }
  }

  add(token: Token, label: string, head: Node | undefined): Node {
    const node = { ...token, label, head };
    this.nodes = [...this.nodes, node].sort((a, b) => a.position - b.position);
    return node;
  }

  /** Its dependents go to its head. */
  remove(node: Node): void {
    for (const child of this.under(node)) child.head = node.head;
    this.nodes = this.nodes.filter((other) => other !== node);
  }

  /** The words with one of some labels, or all of them, in the order of the sentence. */
  labelled(...labels: readonly string[]): Node[] {
    return this.nodes.filter(({ label }) => labels.length === 0 || labels.includes(label));
  }

  under(head: Node | undefined, ...labels: readonly string[]): Node[] {
    return this.labelled(...labels).filter((node) => node.head === head);
  }

  /** Puts a dependent in the place of its head, which then depends on it. */
  raise(node: Node, label: string): void {
    const lowered = node.head!;
    attach(node, lowered.label, lowered.head);
    attach(lowered, label, node);
  }

  startOf(node: Node): number {
    return Math.min(node.position, ...this.under(node).map((child) => this.startOf(child)));
  }
}

export function attach(node: Node, label: string, head: Node | undefined): void {
  node.label = label;
  node.head = head;
}

export const levelOf = (node: Node): number => (node.head ? 1 + levelOf(node.head) : 0);

export const spelling = (node: Node): string => node.text.toLowerCase();
