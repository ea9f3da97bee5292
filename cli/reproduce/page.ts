import { html, tableOf } from "../html/page.ts";
import { pageOfRuns, runSection, titleOf } from "../html/run.ts";
import type { Report } from "../learn/report.ts";
import { cellsOf, headings, notesOn, type Row, verdictOn } from "./results.ts";

/** One of an experiment's runs of a learner. */
export interface Run {
  readonly experiment: string;
  readonly report: Report;
}

/** The page of `reproduce`: the table, in which an experiment's name leads to its runs. */
export function reproducePage(rows: readonly Row[], runs: readonly Run[]): string {
  const cells = rows.map((row, index) => {
    const [experiment, result, published, ours, , time] = cellsOf(row);
    const hasRuns = runs.some((run) => run.experiment === experiment);
    const name =
      experiment !== rows[index - 1]?.experiment &&
      (hasRuns ? html`<a href="#${experiment}-1">${experiment}</a>` : experiment);
    const same = row.matches ? html`<span class="good">✓ yes</span>` : html`<span class="bad">✕ no</span>`;
    return [name, result, published, ours, same, time];
  });
  const sections = runs.map(({ experiment, report }, index) => {
    const number = index + 1 - runs.findIndex((run) => run.experiment === experiment);
    const heading = experiment === report.theory.name ? titleOf(report) : `${experiment}: ${titleOf(report)}`;
    return runSection(`${experiment}-${number}`, report, { heading });
  });
  return pageOfRuns({
    title: "The published experiments, reproduced",
    summary: verdictOn(rows),
    body: html`<section class="card">
        ${tableOf(headings, cells, [2, 3, 5])}
        ${rows.flatMap(notesOn).map((note) => html`<p class="note">${note}</p>`)}
      </section>
      ${sections}`,
  });
}
