/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// Shows one step of a run. Users' text only ever becomes text nodes.
import type { Change, RunData, Sample, StepData } from "./data.ts";

/** A lexicon with more words than this shows only those of the utterance, and so many others. */
const mostRows = 30;
const mostLatest = 12;
/** A cell shows so many values until it is opened, and a step lists so many changes. */
const mostInCell = 3;
const mostChanges = 60;

type Child = Node | string | false | undefined;

function element(tag: string, className: string, ...children: readonly Child[]): HTMLElement {
  const made = document.createElement(tag);
  if (className !== "") made.className = className;
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export const figures = (count: number): string => count.toLocaleString("en");

/** The first few of some values, and the rest behind a button. */
function sampled({ texts, count }: Sample, tag: string, className: string): Child[] {
  const chip = (text: string): HTMLElement => element(tag, className, text || "–");
  if (count <= mostInCell) return texts.map(chip);
  const button = element("button", "value more", `${figures(count - mostInCell + 1)} more`);
  button.onclick = () => {
    const rest = texts.slice(mostInCell - 1).map(chip);
    const unlisted =
      count > texts.length ? [element("span", "note", `and ${figures(count - texts.length)} more`)] : [];
    button.replaceWith(...rest, ...unlisted);
  };
  return [...texts.slice(0, mostInCell - 1).map(chip), button];
}

export class StepView {
  private readonly root: HTMLElement;
  private readonly run: RunData;
  /** For each unknown: its changes, each with the index of its step. */
  private readonly histories: { readonly step: number; readonly change: Change }[][];
  private readonly wordOfUnknown = new Map<number | null, number>();
  private readonly given: ReadonlySet<number>;
  private index = 0;

  constructor(root: HTMLElement, run: RunData) {
    this.root = root;
    this.run = run;
    this.given = new Set(run.given);
    this.histories = run.unknowns.map(() => []);
    for (const change of run.start) this.histories[change.unknown].push({ step: -1, change });
    run.steps.forEach(({ changes }, step) => {
      for (const change of changes) this.histories[change.unknown].push({ step, change });
    });
    run.words.forEach(({ unknowns }, word) =>
      unknowns.forEach((unknown) => this.wordOfUnknown.set(unknown, word)),
    );
  }

  show(index: number): void {
    this.index = index;
    const { lines, steps, trees, parameters, unknowns } = this.run;
    const step = steps[index];
    const { utterance, place, meanings, conflicts } = lines[step.line];
    const tree = step.tree === undefined ? undefined : trees[step.tree];
    const pass = step.pass === undefined ? "" : `, pass ${step.pass}`;
    this.fill(".position", [`Step ${figures(index + 1)} of ${figures(steps.length)}${pass}`]);
    this.fill(".utterance", [utterance]);
    this.fill(".place", [conflicts && element("strong", "flag", "✕ This line is in the conflict"), place]);
    this.fill(".meanings", [
      ...meanings.texts.map((text) => element("li", text === tree?.meaning ? "chosen" : "", text)),
      meanings.count > meanings.texts.length &&
        element("li", "note", `and ${figures(meanings.count - meanings.texts.length)} more`),
    ]);
    this.fill(".outcome", [element("span", step.unexplained ? "bad" : "", step.outcome)]);
    this.fill(".changes", this.changesIn(step));
    this.fill(
      ".parameters",
      parameters.map((unknown) =>
        element("li", "", element("span", "name", unknowns[unknown]), this.cell("span", unknown)),
      ),
    );
    this.fill("tbody", this.rowsFor(step));
    this.fill(".drawing", [
      tree
        ? drawn(tree.svg)
        : element(
            "p",
            "note",
            step.unexplained ? "There is no tree." : "The page has no tree for this step.",
          ),
    ]);
    for (const selector of [".chosen", "tbody .heard", "tbody ins", "tbody del"])
      reveal(this.root.querySelector(selector));
  }

  private fill(selector: string, children: readonly Child[]): void {
    this.root.querySelector(selector)?.replaceChildren(...element("div", "", ...children).childNodes);
  }

  /** The words of the utterance, and then the others from the one that changed last. */
  private latestWords(heard: ReadonlySet<number>): number[] {
    const latest = new Set(heard);
    const most = heard.size + mostLatest;
    for (let index = this.index; index >= 0 && latest.size < most; index--)
      for (const { unknown } of this.run.steps[index].changes)
        if (this.wordOfUnknown.has(unknown)) latest.add(this.wordOfUnknown.get(unknown)!);
    return [...latest].slice(0, most);
  }

  private rowsFor({ line }: StepData): HTMLElement[] {
    const { words, lines } = this.run;
    const heard = new Set(lines[line].words);
    const shown = words.length <= mostRows ? [...words.keys()] : this.latestWords(heard);
    this.fill(".unshown", [
      shown.length < words.length &&
        `These are the words of the utterance, and those that changed last, of ${figures(words.length)}.`,
    ]);
    return shown.map((index) => {
      const { word, unknowns } = words[index];
      const cells = unknowns.map((unknown) =>
        unknown === null ? element("td", "") : this.cell("td", unknown),
      );
      return element(
        "tr",
        heard.has(index) ? "heard" : "",
        element("th", "", element("bdi", "", word)),
        ...cells,
      );
    });
  }

  private cell(tag: string, unknown: number): HTMLElement {
    const { step, change } = this.histories[unknown].findLast(({ step }) => step <= this.index) ?? {};
    if (change === undefined) return element(tag, "", element("span", "value unset", "?"));
    const { values, lost } = change;
    const isNow = step === this.index;
    const kind = this.given.has(unknown) ? "given" : values.count > 1 ? "open" : "settled";
    const isGain = isNow && values.count === 1;
    const gone =
      lost.count === 1
        ? element("del", "value one", lost.texts[0] || "–")
        : element("del", "value", `${figures(lost.count)} ruled out`);
    return element(
      tag,
      "",
      ...sampled(values, isGain ? "ins" : "span", `value ${kind}`),
      values.count === 0 && element("span", "value unset", "?"),
      isNow && lost.count > 0 && gone,
    );
  }

  /** Losses come first, as they are what an utterance teaches. */
  private changesIn({ changes }: StepData): Child[] {
    const { revises, unknowns } = this.run;
    const [losses, gains]: [string[], string[]] = [[], []];
    const unsettled: string[] = [];
    for (const { unknown, values, lost } of changes) {
      const name = unknowns[unknown];
      if (revises && lost.count > 0) losses.push(`${name} = ${lost.texts[0]}`);
      if (values.count === 1) gains.push(`${name} = ${values.texts[0]}`);
      else if (values.count > 1 && lost.count === 0)
        unsettled.push(`${name}: ${figures(values.count)} values`);
      else if (values.count > 1)
        losses.push(`${name}: ${figures(values.count + lost.count)} → ${figures(values.count)} values`);
    }
    const items = [
      ...losses.map((text) => element("li", "loss", revises && element("strong", "", "culprit "), text)),
      ...gains.map((text) => element("li", "gain", text)),
      ...unsettled.map((text) => element("li", "unsettled", text)),
    ];
    return [
      ...items.slice(0, mostChanges),
      items.length > mostChanges && element("li", "note", `and ${figures(items.length - mostChanges)} more`),
      items.length === 0 && element("li", "note", "No value changed."),
    ];
  }
}

/** Scrolls a panel, and not the page, to show something in it. */
function reveal(item: Element | null): void {
  const panel = item?.closest("[tabindex]");
  if (!item || !panel) return;
  const [inner, outer] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
  if (inner.bottom > outer.bottom || inner.top < outer.top + inner.height)
    panel.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

/** A tree shrinks to fit its panel, but is never much larger than the text around it. */
function drawn(svg: string): Element {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const [width, height] = ["width", "height"].map((side) => Number(drawing.getAttribute(side)));
  drawing.setAttribute("style", `--width: ${width}; --height: ${height}`);
  return drawing;
}
