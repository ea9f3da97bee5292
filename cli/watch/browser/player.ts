/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// The script of the page of `watch`: plays the movie, and keeps the timeline and the captions in step with it.
import type { Caption, Reel } from "./data.ts";

const one = <E extends Element = HTMLElement>(selector: string): E => document.querySelector<E>(selector)!;

/** Each frame with all of its figures. */
function picturesOf({ frames }: Reel): (readonly number[])[][] {
  const pictures: (readonly number[])[][] = [];
  for (const frame of frames) pictures.push(frame.map((points, f) => points || pictures.at(-1)![f]));
  return pictures;
}

/** A circle has a notch, which shows it turning. */
function pathOf([x, y, x2, y2]: readonly number[], isCircle: boolean): string {
  if (!isCircle) return `M${x} ${y}L${x2} ${y2}`;
  const radius = Math.hypot(x2 - x, y2 - y);
  const half = (to: number): string => `A${radius} ${radius} 0 0 0 ${to} ${y}`;
  const notch = `M${x2} ${y2}l${(x - x2) / 5} ${(y - y2) / 5}`;
  return `M${x - radius} ${y}${half(x + radius)}${half(x - radius)}${notch}`;
}

function list(selector: string, captions: readonly Caption[], frame: number): void {
  const texts = captions.filter(({ start, end }) => start <= frame && frame <= end).map(({ text }) => text);
  const element = document.querySelector<HTMLElement>(selector);
  if (element === null || element.dataset.shown === texts.join("\n")) return;
  element.dataset.shown = texts.join("\n");
  element.replaceChildren(
    ...texts.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
}

class Player {
  private readonly reel: Reel;
  private readonly pictures: readonly (readonly number[])[][];
  private readonly paths: readonly SVGPathElement[];
  private readonly slider = one<HTMLInputElement>("input[type=range]");
  private readonly speed = one<HTMLSelectElement>("select");
  /** While it plays, this has a fraction. */
  private time = 0;
  private request: number | undefined;

  constructor(reel: Reel) {
    this.reel = reel;
    this.pictures = picturesOf(reel);
    this.paths = reel.figures.map(({ colour }) => {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      path.setAttribute("stroke", colour);
      return one(".screen").appendChild(path);
    });
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    one(".play").onclick = () => this.toggle();
    one(".back").onclick = () => this.seek(this.frame - 1);
    one(".forward").onclick = () => this.seek(this.frame + 1);
    one(".lanes").onclick = (event) => this.pickAt(event);
    document.addEventListener("keydown", (event) => this.press(event));
    window.addEventListener("hashchange", () => this.follow());
    this.follow();
  }

  private get frame(): number {
    return Math.floor(this.time);
  }

  private get last(): number {
    return this.pictures.length - 1;
  }

  /** The address names a frame, as in page.html#120. */
  private follow(): void {
    this.stop();
    this.show(Number(location.hash.slice(1)) || 0);
  }

  private pickAt({ target, clientX }: MouseEvent): void {
    const { start } = (target as HTMLElement).dataset;
    const track = (target as HTMLElement).closest(".track")?.getBoundingClientRect();
    if (start !== undefined) this.seek(Number(start));
    else if (track) this.seek(Math.floor(((clientX - track.left) / track.width) * this.pictures.length));
  }

  private press(event: KeyboardEvent): void {
    const { key, shiftKey, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || target === this.speed) return;
    const starts = this.reel.events.map(({ start }) => start);
    const goals: Record<string, number | undefined> = {
      ArrowLeft: shiftKey ? (starts.findLast((start) => start < this.frame) ?? 0) : this.frame - 1,
      ArrowRight: shiftKey ? (starts.find((start) => start > this.frame) ?? this.last) : this.frame + 1,
      Home: 0,
      End: this.last,
    };
    if (goals[key] !== undefined) this.seek(goals[key]);
    else if (key === " " && !(target instanceof HTMLButtonElement)) this.toggle();
    else return;
    event.preventDefault();
  }

  private seek(frame: number): void {
    this.stop();
    this.show(frame);
    history.replaceState(null, "", `#${this.frame}`);
  }

  private toggle(): void {
    if (this.request !== undefined) return this.seek(this.frame);
    if (this.frame === this.last) this.show(0);
    one(".play").textContent = "Pause";
    let before = performance.now();
    const tick = (now: number): void => {
      const seconds = Math.min(0.25, Math.max(0, now - before) / 1000);
      before = now;
      this.show(this.time + seconds * this.reel.fps * Number(this.speed.value));
      if (this.frame === this.last) this.stop();
      else this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }

  private stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
    one(".play").textContent = "Play";
  }

  private show(time: number): void {
    this.time = Math.min(this.last, Math.max(0, time));
    const { frame, reel } = this;
    this.paths.forEach((path, f) =>
      path.setAttribute("d", pathOf(this.pictures[frame][f], reel.figures[f].isCircle)),
    );
    this.slider.value = String(frame);
    one(".position").textContent = `frame ${frame} of ${this.last}`;
    one(".cursor").style.left = `${(100 * (frame + 0.5)) / this.pictures.length}%`;
    list(".events", reel.events, frame);
    list(".relations", reel.relations, frame);
    list(".utterances", reel.utterances, frame);
  }
}

const packed = Uint8Array.from(atob(one("[data-reel]").dataset.reel!), (character) =>
  character.charCodeAt(0),
);
new Player(
  await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json(),
);
