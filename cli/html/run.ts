// A run that can be stepped through, as a part of a page. The script in browser/ fills it in.
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import type { Conflict } from "../../learners/conflict.ts";
import { isWeighted, type Report } from "../learn/report.ts";
import { blame } from "../learn/conflict.ts";
import { effort, headline, standing, tablesOf } from "../learn/text.ts";
import { type Timeline, timelineOf } from "../learn/timeline.ts";
import { leftOut } from "../learn/weighed.ts";
import { packaged } from "../packaged.ts";
import { counted, numeral } from "../printable.ts";
import type { RunData } from "./browser/data.ts";
import { type Content, html, type Markup, type Page, page, tableOf } from "./page.ts";
import { runChart } from "./run-chart.ts";
import { runData } from "./run-data.ts";

/** The result lists no more words than this. */
const mostWords = 5000;

/** Each button's move, its label and its icon. */
const buttons = [
  ["first", "First step (Home)", "M5 4v12M15 4l-6 6 6 6"],
  ["earlier", "Previous CHANGE (Shift+←)", "M10 4l-6 6 6 6M16 4l-6 6 6 6"],
  ["back", "Previous step (←)", "M13 4l-6 6 6 6"],
  ["next", "Next step (→)", "M7 4l6 6-6 6"],
  ["later", "Next CHANGE (Shift+→)", "M4 4l6 6-6 6M10 4l6 6-6 6"],
  ["last", "Last step (End)", "M15 4v12M5 4l6 6-6 6"],
];

/** A page whose body has runs in it. The script's files become one module, so they lose their imports. */
export function pageOfRuns(parts: Pick<Page, "title" | "summary" | "body">): string {
  const script = ["view", "stepper"].map((name) =>
    packaged(`dist/cli/html/browser/${name}.js`).replace(/^import .*\n/gm, ""),
  );
  return page({
    ...parts,
    style: packaged("cli/html/run.css"),
    script: script.join("").replace(/\r\n/g, "\n"),
  });
}

export const titleOf = ({ theory, request }: Report): string =>
  `${theory.name} · ${basename(request.learner)}`;

/** The page of `learn`. */
export function learnPage(report: Report, conflict?: Conflict): string {
  return pageOfRuns({
    title: titleOf(report),
    summary: headline(report),
    body: runSection("run", report, { conflict }),
  });
}

/** `id` names it in links. Under a `heading` it is one of several, and its result is folded away. */
export function runSection(
  id: string,
  report: Report,
  { conflict, heading }: { conflict?: Conflict; heading?: string },
): Markup {
  const timeline = timelineOf(report);
  const blamed = new Set(blame(report, conflict).blamed);
  const { data, columns, tallies } = runData(report, timeline, blamed);
  // With several passes, the last step on a line is the nearest to the failure.
  const stepOf = new Map(
    tallies.flatMap(({ observation }, index) => (blamed.has(observation) ? [[observation, index + 1]] : [])),
  );
  const chart = runChart(timeline.kind, tallies, [...stepOf.values()]);
  const unshown = timeline.moments.length - tallies.length;
  const treeless = data.steps.some(({ tree, unexplained }) => tree === undefined && !unexplained);
  const notes = [
    timeline.caveat,
    unshown > 0 && `${counted(unshown, "step")} that changed nothing are left out.`,
    data.trees.length > 0 &&
      treeless &&
      "Only some steps have trees: the first ones, and then those that change something.",
  ].filter(Boolean);
  const { learned } = report;
  const stepAt = new Map(tallies.map(({ observation }, index) => [observation, index + 1]));
  const unlearned = (isWeighted(learned) ? leftOut(learned) : []).map(({ heading, indexes }) =>
    linesOf(report, heading, indexes, (line) => `#${id}/${stepAt.get(line) ?? 1}`),
  );
  const result = report.stop
    ? undefined
    : learned.isConsistent
      ? html`${resultOf(report)}${unlearned}`
      : conflictOf(report, conflict, (line) => `#${id}/${stepOf.get(line)}`);
  return html`<section
    class="run"
    id="${id}"
    data-run="${gzipSync(JSON.stringify(data), { level: 4 }).toString("base64")}"
  >
    ${heading ? html`<h2>${heading} <span class="note">${headline(report)}</span></h2>` : html`<h2 class="unseen">Steps</h2>`}
    <noscript>Stepping through the run needs JavaScript.</noscript>
    ${stage(data, columns, chart, treeTitle(report, timeline), isWeighted(learned))}
    ${notes.length > 0 && html`<p class="note">${notes.join(" ")}</p>`}
    ${
      result &&
      html`<details class="card result" ${heading === undefined && "open"}>
        <summary>Result</summary>
        ${result}
      </details>`
    }
  </section>`;
}

function treeTitle({ learned }: Report, { kind }: Timeline): string {
  if (kind === "revising") return "Tree adopted";
  if (!learned.isConsistent) return "Tree, before models ran out";
  return (learned.count ?? 1n) === 1n ? "Tree, in the final model" : "Tree, in one final model";
}

function stage(
  data: RunData,
  columns: readonly string[],
  chart: Content,
  treeTitle: string,
  hasSenses: boolean,
): Markup {
  const { revises, steps, lines, trees, given } = data;
  const most = lines.reduce((most, { meanings }) => Math.max(most, meanings.count), 0);
  const controls = buttons.map(([move, text, icon]) => {
    const label = text.replace("CHANGE", revises ? "retraction" : "change");
    return html`<button data-move="${move}" title="${label}" aria-label="${label}">
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d="${icon}" /></svg>
    </button>`;
  });
  return html`<div class="stage">
    <div class="card banner">
      <div class="spoken">
        <p class="utterance" dir="auto"></p>
        <p class="place"></p>
      </div>
      <div class="controls">
        ${controls}
        <span class="position"></span>
        <input type="range" min="1" max="${steps.length}" value="1" aria-label="Step" autocomplete="off" />
      </div>
    </div>
    <div class="side">
      ${
        most > 0 &&
        html`<div class="card candidates" style="--most: ${most}">
          <h3>Meanings</h3>
          <ul class="meanings" tabindex="0"></ul>
        </div>`
      }
      <div class="card changed">
        <p class="outcome" aria-live="polite"></p>
        <ul class="changes" tabindex="0" aria-label="What changed"></ul>
      </div>
      ${chart && html`<div class="card">${chart}</div>`}
    </div>
    ${
      trees.length > 0 &&
      html`<div class="card analysis">
        <h3>${treeTitle}</h3>
        <label class="enlarge"><input type="checkbox" /> Enlarge</label>
        <div class="drawing" tabindex="0"></div>
      </div>`
    }
    <div class="card lexicon">
      <h3>${revises ? "Hypothesis" : hasSenses ? "Senses" : "Values still possible"}</h3>
      <div class="scroll" tabindex="0">
        <ul class="parameters"></ul>
        <table>
          <thead>
            <tr>
              ${["word", ...columns].map((column) => html`<th scope="col">${column}</th>`)}
            </tr>
          </thead>
          <tbody></tbody>
        </table>
        <p class="unshown"></p>
      </div>
      <p class="key" ${hasSenses && "hidden"}>
        <ins class="value settled">${revises ? "adopted" : "just settled"}</ins>
        <del class="value one">${revises ? "culprit" : "ruled out"}</del>
        ${!revises && html`<span class="value open">open</span>`}
        ${given.length > 0 && html`<span class="value given">prior</span>`}
        <span class="value unset">? ${revises ? "not set" : "nothing known"}</span>
      </p>
    </div>
  </div>`;
}

function resultOf(report: Report): Markup {
  const { parameters, headings, lexicon } = tablesOf(report);
  return html`<p>${standing(report)} ${effort(report)}</p>
    ${parameters.length > 0 && tableOf(["parameter", "value"], parameters)}
    ${tableOf(headings, lexicon.slice(0, mostWords))}
    ${lexicon.length > mostWords && html`<p class="note">These are the first ${numeral(mostWords)} of ${counted(lexicon.length, "word")}.</p>`}`;
}

function conflictOf(
  report: Report,
  conflict: Conflict | undefined,
  linkTo: (index: number) => string,
): Markup {
  const { heading, blamed } = blame(report, conflict);
  return linesOf(report, heading, blamed, linkTo);
}

function linesOf(
  report: Report,
  heading: string,
  indexes: readonly number[],
  linkTo: (index: number) => string,
): Markup {
  const items = indexes.map((index) => {
    const { file, line, utterance } = report.corpus[index];
    return html`<li><a href="${linkTo(index)}">${file}:${line}</a> <bdi>${utterance}</bdi></li>`;
  });
  return html`<p class="bad">${heading}</p>
    <ul>
      ${items}
    </ul>`;
}
