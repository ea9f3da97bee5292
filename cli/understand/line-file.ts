import { closeSync, fstatSync, openSync, readSync } from "node:fs";

const blockSize = 4096;

/** A file of ASCII lines, of which only the blocks that are asked for are read. It is never left open. */
export class LineFile {
  private readonly path: string;
  private readonly blocks = new Map<number, string>();
  private size: number | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** From an offset to the end of its line. */
  lineAt(offset: number): string {
    let line = "";
    for (let at = offset; ; at = offset + line.length) {
      const rest = this.block(Math.floor(at / blockSize)).slice(at % blockSize);
      const end = rest.indexOf("\n");
      if (end >= 0 || rest === "") return line + rest.slice(0, Math.max(end, 0));
      line += rest;
    }
  }

  /** The lines that start with a prefix, by binary search. The file must be sorted. */
  linesWith(prefix: string): string[] {
    this.block(0);
    const lineStart = (offset: number): number =>
      offset === 0 ? 0 : offset + this.lineAt(offset - 1).length;
    let [low, high] = [0, this.size!];
    while (low < high) {
      const middle = (low + high) >> 1;
      const line = this.lineAt(lineStart(middle));
      if (line !== "" && line < prefix) low = middle + 1;
      else high = middle;
    }
    const lines: string[] = [];
    for (let at = lineStart(low); this.lineAt(at).startsWith(prefix); at += lines.at(-1)!.length + 1)
      lines.push(this.lineAt(at));
    return lines;
  }

  private block(index: number): string {
    if (!this.blocks.has(index)) {
      const [file, bytes] = [openSync(this.path, "r"), Buffer.allocUnsafe(blockSize)];
      try {
        this.size ??= fstatSync(file).size;
        this.blocks.set(
          index,
          bytes.toString("latin1", 0, readSync(file, bytes, 0, blockSize, index * blockSize)),
        );
      } finally {
        closeSync(file);
      }
    }
    return this.blocks.get(index)!;
  }
}
