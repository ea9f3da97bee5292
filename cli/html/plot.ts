// Charts, drawn to SVG by Observable Plot as the page is made. Import this only for `--html`: it is slow to load.
import * as Plot from "@observablehq/plot";
import { DOMImplementation, type Element, XMLSerializer } from "@xmldom/xmldom";
import { printable } from "../printable.ts";
import { type Content, html, Markup } from "./page.ts";

export interface Axis {
  readonly label: string;
  /** Its values must then be above 0. */
  readonly log?: boolean;
  /** Default: that of the data, and from 0 for a linear y. */
  readonly domain?: readonly [number, number];
  /** Ticks only at whole numbers. */
  readonly whole?: boolean;
  readonly format?: (value: number) => string;
}

/** With `low` and `high`, there is a band around the line. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly low?: number;
  readonly high?: number;
}

interface Chart {
  /** Says what it shows to those who cannot see it, and names the file that it is saved to. */
  readonly title: string;
  readonly caption?: Content;
  /** In units of which text is 14 high. The page scales the whole to fit. */
  readonly width?: number;
  readonly height?: number;
}

export interface LineChart extends Chart {
  readonly x: Axis;
  readonly y: Axis;
  /** Points go in order of x. Series that have names get a legend. */
  readonly series: readonly { readonly name?: string; readonly points: readonly Point[] }[];
  /** Holds each value until the next, where a line would suggest values between. */
  readonly stepped?: boolean;
  /** Values of x to mark as faults. */
  readonly flags?: readonly number[];
}

export interface SpreadChart extends Chart {
  readonly x: Axis;
  /** A box plot for each. */
  readonly rows: readonly { readonly name: string; readonly values: readonly number[] }[];
}

/** Okabe and Ito's colours, without the yellow. A series also has its own dashes and symbol. */
const colours = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00", "#56b4e9"];
const dashes = ["none", "8 4", "2 4", "10 4 2 4", "5 5"];
const symbols = ["circle", "square", "triangle", "diamond", "cross", "star"] as const;

const fontSize = 14;
const legendRow = 20;
/** A longer line is thinned. */
const mostPoints = 600;

const colourOf = (index: number): string => colours[index % colours.length];
const widthOf = (texts: readonly string[]): number =>
  Math.max(0, ...texts.map(({ length }) => length)) * 0.6 * fontSize;

/** Lines, with bands where the points have them. */
export function lineChart(chart: LineChart): Markup {
  const { x, y, series, stepped, flags = [], width = 640, height = 320 } = chart;
  const curve = stepped ? "step-after" : "linear";
  const all = series.flatMap(({ points }) => points);
  const named = series.flatMap(({ name }, index) =>
    name === undefined ? [] : [{ name: printable(name), index }],
  );
  const column = widthOf(named.map(({ name }) => name)) + 40;
  const across = Math.max(1, Math.floor((width - 80) / column));
  const legendHeight = Math.ceil(named.length / across) * legendRow;
  const symbolOf = (index: number): Plot.DotOptions => ({
    symbol: symbols[index % symbols.length],
    fill: colourOf(index),
    r: 4,
  });
  const bands = series.map(({ points }, index) =>
    Plot.areaY(thinned(points.filter(({ low }) => low !== undefined)), {
      ...{ x: "x", y1: "low", y2: "high", curve },
      ...{ fill: colourOf(index), fillOpacity: 0.15 },
    }),
  );
  const lines = series.map(({ points }, index) => {
    const stride = points.length <= 30 ? 1 : Math.ceil(points.length / 8);
    const marked = points.filter(
      (_, at) => (at + Math.floor((index * stride) / series.length)) % stride === 0,
    );
    const strokeDasharray = dashes[index % dashes.length];
    return [
      Plot.line(thinned(points), {
        x: "x",
        y: "y",
        curve,
        stroke: colourOf(index),
        strokeWidth: 2.5,
        strokeDasharray,
      }),
      Plot.dot(points.length <= 15 || series.length > 1 ? marked : [], {
        x: "x",
        y: "y",
        ...symbolOf(index),
      }),
    ];
  });
  const legend = named.map(({ name, index }, place) => {
    const [dx, dy] = [(place % across) * column, 42 + Math.floor(place / across) * legendRow + 16];
    const corner = { frameAnchor: "bottom-left", dx, dy } as const;
    return [
      Plot.dot([name], { ...corner, ...symbolOf(index) }),
      Plot.text([name], { ...corner, dx: dx + 12, lineAnchor: "middle" }),
    ];
  });
  const heights = all.flatMap(({ y, low = y, high = y }) => [low, high]);
  return figure(chart, {
    width,
    height: height + legendHeight,
    marginLeft: 60,
    marginTop: 30,
    marginBottom: 46 + legendHeight,
    x: {
      ...scaleOf(
        x,
        all.map(({ x }) => x),
        width / 90,
      ),
      labelAnchor: "center",
      labelOffset: 42,
    },
    y: { ...scaleOf(y, y.log ? heights : [0, ...heights], height / 55), grid: true, nice: !y.domain },
    marks: [
      Plot.ruleX(flags, { stroke: colours[1], strokeWidth: 2, strokeDasharray: "4 3" }),
      bands,
      lines,
      legend,
    ],
  });
}

/** A box plot for each row: the median, the quartiles, whiskers and outliers. Colours follow those of series. */
export function spreadChart(chart: SpreadChart): Markup {
  const { x, rows, width = 640, height = 60 + 32 * rows.length } = chart;
  const names = rows.map(({ name }) => printable(name));
  const boxes = rows.map(({ values }, row) =>
    Plot.boxX(
      values.map((value) => ({ row, value })),
      { x: "value", y: "row", fill: colourOf(row), fillOpacity: 0.45 },
    ),
  );
  return figure(chart, {
    width,
    height,
    marginLeft: Math.min(width / 2, widthOf(names) + 16),
    marginBottom: 46,
    x: {
      ...scaleOf(
        x,
        rows.flatMap(({ values }) => values),
        width / 130,
      ),
      grid: true,
      nice: !x.domain,
      inset: 6,
      labelAnchor: "center",
    },
    y: {
      type: "band",
      domain: [...names.keys()],
      label: null,
      padding: 0.35,
      tickFormat: (row: number) => names[row],
    },
    marks: boxes,
  });
}

function scaleOf(
  { label, log, domain, whole, format }: Axis,
  values: readonly number[],
  ticks: number,
): Plot.ScaleOptions {
  const shown = values.filter((value) => Number.isFinite(value) && (!log || value > 0));
  const [low = 1, most = 1] =
    domain ??
    (shown.length === 0
      ? []
      : [shown.reduce((a, b) => Math.min(a, b)), shown.reduce((a, b) => Math.max(a, b))]);
  const high = most > low ? most : log ? 10 * low : low + 1;
  return {
    label: printable(label),
    labelArrow: false,
    type: log ? "log" : "linear",
    domain: [low, high],
    // Asked for no more ticks than there are whole numbers, a scale puts none between them.
    ticks: Math.max(1, Math.floor(whole && !log ? Math.min(ticks, high - low) : ticks)),
    tickFormat: format ?? (log || high >= 1e5 ? "~s" : undefined),
  };
}

/** The ends of a long line, and the lowest and highest point of each stretch, so that no peak is lost. */
function thinned(points: readonly Point[]): readonly Point[] {
  if (points.length <= mostPoints) return points;
  const stride = Math.ceil((2 * points.length) / mostPoints);
  const kept = new Set([points[0], points.at(-1)]);
  for (let start = 0; start < points.length; start += stride) {
    const stretch = points.slice(start, start + stride).sort((a, b) => a.y - b.y);
    kept.add(stretch[0]).add(stretch.at(-1));
  }
  return points.filter((point) => kept.has(point));
}

/** For a script to point with, `data-frame` has the ends of x as values, then those of x and y as places in the drawing. */
function figure({ title, caption }: Chart, options: Plot.PlotOptions): Markup {
  const document = new DOMImplementation().createHTMLDocument() as never;
  const plot = Plot.plot({ ...options, marginRight: 24, document, ariaLabel: printable(title) });
  const { domain, range = [] } = plot.scale("x")!;
  const frame = [...domain!, ...range, ...plot.scale("y")!.range!];
  const drawing = plot as unknown as Element;
  // The chart is one image, with one label.
  for (const group of Array.from(drawing.getElementsByTagName("g")))
    group.setAttribute("aria-hidden", "true");
  drawing.setAttribute("font-size", String(fontSize));
  drawing.setAttribute("role", "img");
  const svg = new XMLSerializer().serializeToString(drawing);
  const file = `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`;
  return html`<figure class="chart" data-frame="${frame.join(" ")}">
    ${new Markup(svg)}
    <figcaption>
      ${caption}
      <a download="${file}" href="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}"
        >Save as SVG</a
      >
    </figcaption>
  </figure>`;
}
