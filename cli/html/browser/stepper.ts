// The script of a page of runs: moves between steps by buttons, keys, the slider, the chart and links.
import type { RunData } from "./data.ts";
import { figures, StepView } from "./view.ts";

class Stepper {
  readonly root: HTMLElement;
  private readonly run: RunData;
  private readonly view: StepView;
  private readonly slider: HTMLInputElement;
  private readonly point: (step: number) => void;
  private index = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement, run: RunData) {
    this.root = root;
    this.run = run;
    this.view = new StepView(root.querySelector(".stage")!, run);
    this.slider = root.querySelector(".controls input")!;
    this.slider.oninput = () => this.go(this.slider.valueAsNumber - 1);
    for (const button of root.querySelectorAll<HTMLElement>("[data-move]"))
      button.onclick = () => this.move(button.dataset.move!);
    this.point = cursorOn(root.querySelector(".chart"), (step) => this.go(step - 1));
    this.show(0);
  }

  move(name: string): void {
    this.go(this.target(name));
  }

  show(wanted: number): void {
    const index = (this.index = Math.max(0, Math.min(this.run.steps.length - 1, wanted)));
    const { utterance } = this.run.lines[this.run.steps[index].line];
    this.view.show(index);
    this.point(index + 1);
    this.slider.value = String(index + 1);
    this.slider.ariaValueText = `Step ${figures(index + 1)}: ${utterance}`;
    // A button that was really disabled would lose the focus.
    for (const button of this.root.querySelectorAll<HTMLElement>("[data-move]"))
      button.ariaDisabled = String(this.target(button.dataset.move!) === index);
  }

  /** The address follows, so that a step can be linked to. Browsers limit how often it may change. */
  private go(index: number): void {
    this.show(index);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => history.replaceState(null, "", `#${this.root.id}/${this.index + 1}`), 200);
  }

  private target(move: string): number {
    const { index, run } = this;
    const last = run.steps.length - 1;
    const isNotable = ({ line, changes }: RunData["steps"][number]): boolean =>
      run.lines[line].conflicts || changes.some(({ lost }) => !run.revises || lost.count > 0);
    const targets: Record<string, () => number> = {
      first: () => 0,
      last: () => last,
      back: () => Math.max(0, index - 1),
      next: () => Math.min(last, index + 1),
      earlier: () => run.steps.findLastIndex((step, at) => at < index && isNotable(step)),
      later: () => run.steps.findIndex((step, at) => at > index && isNotable(step)),
    };
    const found = targets[move]();
    return found < 0 ? index : found;
  }
}

/** Puts a line on a chart, and gives the function that moves it. A click on the chart picks a step. */
function cursorOn(chart: HTMLElement | null, pick: (step: number) => void): (step: number) => void {
  if (chart === null) return () => {};
  const svg = chart.querySelector("svg")!;
  const [first, last, left, right, bottom, top] = chart.dataset.frame!.split(" ").map(Number);
  const cursor = svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"));
  cursor.classList.add("cursor");
  svg.onclick = ({ clientX, clientY }) => {
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()!.inverse());
    pick(Math.round(first + ((x - left) / (right - left)) * (last - first)));
  };
  return (step) =>
    cursor.setAttribute(
      "d",
      `M${left + ((step - first) / (last - first)) * (right - left)} ${top}V${bottom}`,
    );
}

async function unpacked(base64: string): Promise<RunData> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** How much of an element's height is in the window. */
function inView({ root }: Stepper): number {
  const { top, bottom } = root.querySelector(".stage")!.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

const steppers = await Promise.all(
  Array.from(
    document.querySelectorAll<HTMLElement>("[data-run]"),
    async (root) => new Stepper(root, await unpacked(root.dataset.run!)),
  ),
);

/** Goes where an address such as #run/5 says. */
function follow(hash: string): void {
  const [id, step] = hash.slice(1).split("/");
  const stepper = steppers.find(({ root }) => root.id === id);
  if (stepper === undefined || !/^\d+$/.test(step)) return;
  stepper.show(Number(step) - 1);
  if (steppers.length > 1 || inView(stepper) < innerHeight / 2) stepper.root.scrollIntoView();
}

const keys: Record<string, string> = {
  ArrowLeft: "back",
  ArrowRight: "next",
  "Shift ArrowLeft": "earlier",
  "Shift ArrowRight": "later",
  Home: "first",
  End: "last",
};

addEventListener("keydown", (event) => {
  const move = keys[event.shiftKey ? `Shift ${event.key}` : event.key];
  const target = event.target as Element;
  const scrollsSideways = target.matches("[tabindex]") && target.scrollWidth > target.clientWidth;
  if (move === undefined || event.altKey || event.ctrlKey || event.metaKey || scrollsSideways) return;
  const visible = steppers.filter((stepper) => inView(stepper) > 0).sort((a, b) => inView(b) - inView(a));
  const stepper =
    visible.find(({ root }) => target.closest(".controls") && root.contains(target)) ?? visible[0];
  if (stepper === undefined) return;
  event.preventDefault();
  stepper.move(move);
});
addEventListener("hashchange", () => follow(location.hash));
follow(location.hash);
