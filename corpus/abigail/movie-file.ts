// Movies in JSON Lines: a header that lists the figures, and then a line for each frame.
import { InputError } from "../../engine/errors.ts";
import { atMost, onLine } from "../../grammars/lines.ts";
import { circle, type Figure } from "../../perception/abigail/geometry/figure.ts";
import {
  checkSettings,
  faultIn,
  figureLabel,
  type Frame,
  isSameFigure,
  mostFrames,
  type Movie,
  type Settings,
} from "../../perception/abigail/movie.ts";
import { fieldsOf, isRecord, jsonLinesOf, parseJson, scalarText } from "../json.ts";

const mostFigures = 500;
/** Frames times figures. */
const mostPositions = 2_000_000;

const example = '{"figures": [{"name": "ball", "shape": "circle"}]}';

const shapes: Readonly<Record<string, Figure["shape"]>> = {
  segment: "segment",
  line: "segment",
  "line-segment": "segment",
  circle: "circle",
};

interface Declared {
  readonly name: string | undefined;
  readonly shape: Figure["shape"];
}

interface Header extends Settings {
  readonly figures: readonly Declared[];
}

function declaredBy(value: unknown, place: number): Declared {
  const { name: given, shape } = isRecord(value) ? fieldsOf(value) : { name: undefined, shape: value };
  if (typeof (given ?? "") !== "string") throw new InputError(`figure ${place}: its "name" must be a string`);
  const name = String(given ?? "").trim() || undefined;
  const key = scalarText(shape)?.trim().toLowerCase() ?? "";
  if (!Object.hasOwn(shapes, key))
    throw new InputError(`${figureLabel(place, name)}: its "shape" must be "segment" or "circle"`);
  return { name, shape: shapes[key] };
}

function headerOf(value: unknown): Header {
  const { figures, fps, ground, tolerance } = fieldsOf(value);
  if (!Array.isArray(figures) || figures.length === 0)
    throw new InputError(`a movie starts with a header that lists its figures, such as ${example}`);
  atMost(mostFigures, figures.length, "the movie", "figures");
  const settings = { fps, ground, tolerance } as Settings;
  checkSettings(settings);
  return { figures: figures.map(declaredBy), ...settings };
}

/** The figure, or what is wrong with it. */
function figureOf(value: unknown, shape: Figure["shape"], before: Figure | undefined): Figure | string {
  if (value === null) return before ?? "null means that it has not moved, so it cannot be in the first frame";
  if (value === undefined)
    return "it is missing: every frame has every figure, or null for one that has not moved";
  const isCircle = shape === "circle";
  if (!Array.isArray(value) || !(value.length === 4 || (isCircle && value.length === 3)))
    return `a ${shape} is ${isCircle ? "[x, y, radius], or [x, y, x2, y2] with a point on it" : "[x1, y1, x2, y2]"}`;
  const stray = value.findIndex((item) => typeof item !== "number");
  if (value[stray] instanceof Object) return "it has an array or an object in place of a number";
  if (stray >= 0) return `${JSON.stringify(value[stray]).slice(0, 40)} is not a number`;
  const [x, y, x2, y2] = value as number[];
  if (value.length === 3 && x2 < 0) return "its radius is less than 0";
  const figure = value.length === 3 ? circle({ x, y }, x2) : { shape, p: { x, y }, q: { x: x2, y: y2 } };
  return before && isSameFigure(figure, before) ? before : figure;
}

function frameOf(value: unknown, { figures, ground = 0 }: Header, earlier: readonly Frame[]): Frame {
  const time = earlier.length;
  if (time >= mostFrames || (time + 1) * figures.length > mostPositions)
    throw new InputError(
      `the movie is too long: it may have ${mostFrames.toLocaleString("en")} frames, and ` +
        `${mostPositions.toLocaleString("en")} frames times figures`,
    );
  if (!Array.isArray(value))
    throw new InputError(`frame ${time}: it must be an array with an entry for each figure`);
  if (value.length > figures.length)
    throw new InputError(
      `frame ${time}, figure ${figures.length}: the header has no such figure. A frame is an array of arrays`,
    );
  return figures.map(({ name, shape }, place) => {
    const figure = figureOf(value[place], shape, earlier.at(-1)?.[place]);
    const fault = typeof figure === "string" ? figure : faultIn(figure, figure, ground);
    if (fault) throw new InputError(`frame ${time}, ${figureLabel(place, name)}: ${fault}`);
    return figure as Figure;
  });
}

/** The header and then each frame, from JSON Lines or from one object with its frames under "frames". */
function partsOf(text: string, whatIsNext: () => string): Iterable<{ value: unknown; line?: number }> {
  if (!/"frames"\s*:\s*\[/i.test(text)) return jsonLinesOf(text, whatIsNext);
  const whole = parseJson(text, "the movie");
  const { frames } = fieldsOf(whole);
  return [whole, ...(Array.isArray(frames) ? frames : [])].map((value) => ({ value }));
}

/** Throws `InputError`, with the line, the frame and the figure, for anything that it cannot read. */
export function readMovie(text: string): Movie {
  const frames: Frame[] = [];
  let header: Header | undefined;
  const whatIsNext = (): string => (header ? `frame ${frames.length}` : "the header");
  for (const { value, line } of partsOf(text, whatIsNext)) {
    if (header === undefined) header = onLine(line, () => headerOf(value));
    else frames.push(onLine(line, () => frameOf(value, header!, frames)));
  }
  if (header === undefined || frames.length === 0)
    throw new InputError("the movie is empty: it has no frames");
  const { figures, ...settings } = header;
  return { frames, names: figures.map(({ name }) => name), ...settings };
}

export function writeMovie({ frames, names, fps, ground, tolerance }: Movie): string {
  const figures = frames[0].map(({ shape }, place) => ({ name: names?.[place], shape }));
  const lines = frames.map((frame, time) =>
    frame.map((figure, place) =>
      time > 0 && isSameFigure(figure, frames[time - 1][place])
        ? null
        : [figure.p.x, figure.p.y, figure.q.x, figure.q.y],
    ),
  );
  return [{ fps, ground, tolerance, figures }, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}
