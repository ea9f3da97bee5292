import { writeMovie } from "../../corpus/abigail/movie-file.ts";
import { freedomsIn } from "../../perception/abigail/imagination/imagine.ts";
import { varietiesOfSupport } from "../../perception/abigail/imagination/varieties.ts";
import { johnAndMary, shortWalk } from "../../perception/abigail/script/thesis.ts";
import { durationOf, type Interval } from "../../perception/abigail/times.ts";
import { type Edge, watch } from "../../perception/abigail/watch.ts";
import { counted } from "../printable.ts";
import type { Comparison, Experiment } from "./experiment.ts";

const numbered = (facts: readonly string[]): string[] => facts.map((fact, index) => `${index + 1}: ${fact}`);

/** John's edges in Figures 8.11 and 8.12. Those that last to the end of its 68 frames are not all listed there. */
const figure811: Record<string, readonly (readonly [number, number])[]> = {
  SUPPORTED: [
    [0, 0],
    [16, 16],
    [33, 34],
    [50, 50],
  ],
  "MOVING-ROOT": [
    [2, 15],
    [18, 32],
    [34, 34],
    [36, 49],
    [52, 66],
  ],
  FLIPPING: [[34, 34]],
  MOVING: [[1, 67]],
};

type Stretch = Interval & Pick<Edge, "primitive">;

/** The edges in order, each with the others that it has frames in common with. Frame numbers play no part. */
function structureOf(edges: readonly Stretch[]): string[] {
  const ordered = edges.toSorted((a, b) => a.start - b.start || a.primitive.localeCompare(b.primitive));
  return numbered(
    ordered.map((edge) => {
      const others = ordered.filter(
        (other) => other !== edge && other.start <= edge.end && edge.start <= other.end,
      );
      return `${edge.primitive}, during [${others.map(({ primitive }) => primitive).join(" ")}]`;
    }),
  );
}

function walking(): Comparison {
  const movie = shortWalk().movie();
  const { graph, events } = watch(movie);
  const last = movie.frames.length - 1;
  const published = Object.entries(figure811).flatMap(([primitive, intervals]) =>
    intervals.map(([start, end]) => ({ primitive, start, end }) as Stretch),
  );
  const ours = graph.filter(
    ({ primitive, things, start }) => primitive in figure811 && things[0] === "john" && start < last,
  );
  const steps = events.filter(({ verb }) => verb === "step");
  return {
    result: "Figures 8.11 and 8.12: the short walk",
    unit: "fact",
    published: [...structureOf(published), "4 steps"],
    ours: [...structureOf(ours), counted(steps.length, "step")],
  };
}

/** The walks, pick-ups, puts and the give of Figure 6.3. */
const figure63 = [
  ...["john", "mary"].flatMap((x) => [
    `walk ${x}`,
    `pick-up ${x} ball`,
    `walk ${x}`,
    `walk ${x}`,
    `put ${x} ball`,
    `walk ${x}`,
  ]),
  ...["walk john", "pick-up john ball", "walk john", "give john ball", "walk john"],
  ...["walk mary", "put mary ball", "walk mary"],
];

/** Siskind 1992, Part II. */
export const abigailExperiment: Experiment = {
  files: () => ({
    "short-walk.jsonl": writeMovie(shortWalk().movie()),
    "john-and-mary.jsonl": writeMovie(johnAndMary().movie()),
  }),
  traces: [],
  *compare() {
    yield {
      result: "Figure 7.1: varieties of support",
      unit: "case",
      published: ["a: fall", "b: topple", "c: slide topple", "d: slide", "e: "],
      ours: Object.entries(varietiesOfSupport()).map(
        ([name, world]) => `${name}: ${freedomsIn(world, 0).join(" ")}`,
      ),
    };
    yield walking();
    const movie = johnAndMary().movie();
    const { events, graph, objects } = watch(movie);
    const supported = graph.filter(
      ({ primitive, things }) => primitive === "SUPPORTED" && things[0] === "table",
    );
    const kinds = ["walk", "pick-up", "put", "give"];
    yield {
      result: "Figure 6.3: the whole movie",
      unit: "fact",
      published: [...numbered(figure63), "43 figures in 7 objects", "the table is always supported"],
      ours: [
        ...numbered(
          events
            .filter(({ verb }) => kinds.includes(verb))
            .map(({ verb, objects }) => [verb, ...objects].join(" ")),
        ),
        `${counted(movie.frames[0].length, "figure")} in ${counted(objects.length, "object")}`,
        `the table is ${supported.map(durationOf)[0] === movie.frames.length ? "always" : "not always"} supported`,
      ],
      remark: `${counted(movie.frames.length, "frame")}, compared with the script. The thesis saw 172 of its 1,063, and no verbs.`,
    };
  },
};
