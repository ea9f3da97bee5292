import type { Progress } from "../learners/learner.ts";

const redrawMs = 200;

/** One line on a terminal that says how far a long run has got. Anywhere else it prints nothing. */
export class ProgressLine {
  private readonly stream: NodeJS.WriteStream;
  private readonly started = Date.now();
  private readonly timer: NodeJS.Timeout | undefined;
  private latest: Progress = { stage: "reading", done: 0 };
  private drawn = false;

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
    if (stream.isTTY) this.timer = setInterval(() => this.draw(), redrawMs);
  }

  update(progress: Progress): void {
    this.latest = progress;
  }

  close(): void {
    clearInterval(this.timer);
    if (this.drawn) this.replace("");
  }

  private draw(): void {
    const seconds = (Date.now() - this.started) / 1000;
    // A job that writes to the terminal itself asks for no line with an empty stage.
    if (this.latest.stage === "") return this.close();
    if (seconds < 0.5) return;
    const { stage, done, total } = this.latest;
    const amount =
      total !== undefined
        ? `${done.toLocaleString("en")} of ${total.toLocaleString("en")} `
        : done > 0
          ? `${done.toLocaleString("en")} `
          : "";
    this.replace(`${amount}${stage} (${Math.floor(seconds)} s)`.slice(0, (this.stream.columns || 80) - 1));
    this.drawn = true;
  }

  private replace(text: string): void {
    this.stream.cursorTo(0);
    this.stream.write(text);
    this.stream.clearLine(1);
  }
}
