// The page of `compare --html`.
import { type Content, html, page, tableOf } from "../html/page.ts";
import { type Axis, lineChart, type Point, spreadChart } from "../html/plot.ts";
import { numeral } from "../printable.ts";
import { convergedCurve, horizonOf, medianCurve } from "./curves.ts";
import { type Figure, figures, outcomes } from "./record.ts";
import { type Comparison, type Standing, valuesOf } from "./summary.ts";
import { absent, figuresIn, headline, legend, outcomesIn, spreadTexts, stopsOf } from "./text.ts";

const style = `
.range { display: block; color: var(--muted); font-size: 0.8em; }
.range.bad { color: var(--bad); }
thead th.number { white-space: normal; vertical-align: bottom; }
.stops { margin: 0; padding-inline-start: 1.2em; overflow-wrap: anywhere; }`;

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const share = (label: string): Axis => ({ label, domain: [0, 1], format: percent });
const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);
const card = (title: string, content: Content): Content =>
  html`<section class="card">
    <h2>${title}</h2>
    ${content}
  </section>`;

export function comparisonPage(comparison: Comparison): string {
  const stops = stopsOf(comparison).map((line) => html`<li>${line}</li>`);
  const [first, second, ...others] = [...curveCards(comparison), ...spreadCards(comparison)];
  return page({
    title: `Learners compared on ${comparison.sweep.corpus}`,
    summary: headline(comparison),
    style,
    body: [
      html`<div class="columns">${first}${second}</div>`,
      card("Results", [resultsTable(comparison), html`<p class="note">${legend(comparison)}</p>`]),
      html`<div class="columns">${others}</div>`,
      stops.length > 0 &&
        card(
          "Runs that did not finish",
          html`<ul class="stops">
            ${stops}
          </ul>`,
        ),
    ],
  });
}

function resultsTable({ standings }: Comparison): Content {
  const shown = figuresIn(standings);
  const rows = standings.map(({ label, records, outcomes: counts, figures }) => [
    html`<strong>${label}</strong>`,
    outcomesIn(standings).map((name) =>
      name === "done"
        ? `${numeral(counts.done ?? 0)} of ${numeral(records.length)}`
        : counts[name] && html`<span class="range bad">${numeral(counts[name])} ${outcomes[name]}</span>`,
    ),
    ...shown.map((name) => {
      const [median, range] = figures[name] ? spreadTexts(name, figures[name]) : [absent];
      return [median, range && html`<span class="range">${range}</span>`];
    }),
  ]);
  const headings = ["Learner", "Runs done", ...shown.map((name) => capitalized(figures[name]))];
  return tableOf(headings, rows, [...headings.keys()].slice(1));
}

function curveCards({ standings, records, sweep }: Comparison): Content[] {
  const horizon = horizonOf(records);
  const label = `Utterances heard (${numeral(sweep.lines)} in a pass)`;
  const x: Axis = { label, domain: [1, horizon], whole: true, log: horizon > 60 };
  const chart = (
    title: string,
    y: Axis,
    caption: string,
    pointsOf: (standing: Standing) => Point[],
  ): Content[] => {
    // A learner without a line keeps its place, and so its colour in every chart.
    const series = standings
      .map((standing) => ({ name: standing.label, points: pointsOf(standing) }))
      .map((one) => (one.points.length > 0 ? one : { points: [] }));
    if (series.every(({ points }) => points.length === 0)) return [];
    return [card(title, lineChart({ title, x, y, series, caption, stepped: true, height: 270 }))];
  };
  const lacking = standings.some(
    ({ records }) => new Set(records.map(({ curve }) => curve === undefined)).size > 1,
  );
  const band = `Median and middle half. A run that has ended keeps its last value.${lacking ? " Runs that left no curve are not shown." : ""}`;
  return [
    ...chart("Learning curves", share("Unknowns correct"), band, ({ records }) =>
      medianCurve(records, 1, horizon),
    ),
    ...chart(
      "Convergence",
      share("Runs converged"),
      "A run counts from its last change, if it ended on a model.",
      ({ records }) => convergedCurve(records, horizon),
    ),
    ...chart("Retractions as it learns", { label: "Retractions so far", whole: true }, band, ({ records }) =>
      medianCurve(records, 2, horizon),
    ),
  ];
}

function spreadCards({ standings }: Comparison): Content[] {
  const chart = (figure: Figure): Content => {
    const rows = standings.map(({ label, records }) => ({ name: label, values: valuesOf(records, figure) }));
    const spreads = standings.flatMap(({ figures }) => figures[figure] ?? []);
    const [least, most] = [
      Math.min(...spreads.map(({ min }) => min)),
      Math.max(...spreads.map(({ max }) => max)),
    ];
    const title = capitalized(figures[figure]);
    const which =
      figure === "correct"
        ? "each run's last belief"
        : figure === "first"
          ? "the runs that found a model"
          : "the runs that finished";
    const caption = `Quartiles of ${which}.${rows.some(({ values }) => values.length === 0) ? " An empty row has no such figure." : ""}`;
    const isCount = figure !== "seconds" && figure !== "megabytes";
    const log = least > 0 && most > 30 * least;
    const x: Axis =
      figure === "correct"
        ? share("Unknowns correct at the end")
        : {
            label: title,
            log,
            domain: log ? undefined : [0, most],
            whole: isCount,
            format: isCount ? undefined : String,
          };
    return card(title, spreadChart({ title, x, rows, caption }));
  };
  // Single runs have no spread, and the table says the rest.
  return standings.some(({ records }) => records.length > 1) ? figuresIn(standings).map(chart) : [];
}
