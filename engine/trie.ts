/** A map from sequences to values. Most nodes have one child, which is held without a `Map`. */
export class Trie<T> {
  value: T | undefined = undefined;
  private firstKey: unknown = undefined;
  private firstChild: Trie<T> | undefined = undefined;
  private others: Map<unknown, Trie<T>> | undefined = undefined;

  /** The node under a key, made if it is not there. Keys are compared as a `Map` compares them. */
  child(key: unknown): Trie<T> {
    if (this.firstChild === undefined && key === key) {
      this.firstKey = key;
      return (this.firstChild = new Trie());
    }
    let child = this.find(key);
    if (child === undefined) (this.others ??= new Map()).set(key, (child = new Trie()));
    return child;
  }

  find(key: unknown): Trie<T> | undefined {
    return this.firstKey === key ? this.firstChild : this.others?.get(key);
  }
}
