// The page of `watch`: the movie beside a timeline of its events. The script in browser/ plays it.
import { gzipSync } from "node:zlib";
import type { Utterance } from "../../corpus/abigail/narration.ts";
import { addTo } from "../../engine/multimap.ts";
import { boxOf, isCircle } from "../../perception/abigail/geometry/figure.ts";
import { defaultFps, isSameFigure, type Movie } from "../../perception/abigail/movie.ts";
import { durationOf } from "../../perception/abigail/times.ts";
import { describe, type MovieEvent, type Watched } from "../../perception/abigail/watch.ts";
import { html, type Markup, type Page, page } from "../html/page.ts";
import { packaged } from "../packaged.ts";
import type { Reel } from "./browser/data.ts";
import { style } from "./style.ts";

/** Okabe and Ito's colours, darkened where they would be faint as lines. */
const colours = ["#0072b2", "#d55e00", "#00805e", "#b0578a", "#1b1f24", "#b87a00", "#3d95c7", "#6b5b95"];

/** The longer side of the picture, in the units of its view box. */
const extent = 1000;

/** The movie's frames in a view box that holds all of them and the ground. */
function framed({ frames, ground = 0 }: Movie): { width: number; height: number; frames: Reel["frames"] } {
  const { left, right, top } = boxOf(frames.flat());
  const scale = extent / Math.max(right - left, top - ground);
  const width = Math.max(extent / 4, (right - left) * scale);
  const height = Math.max(extent / 10, (top - ground) * scale);
  const across = (x: number): number => Math.round(10 * (width / 2 + (x - (left + right) / 2) * scale)) / 10;
  const down = (y: number): number => Math.round(10 * (height - (y - ground) * scale)) / 10;
  return {
    width,
    height,
    frames: frames.map((frame, time) =>
      frame.map((figure, f) =>
        time > 0 && isSameFigure(figure, frames[time - 1][f])
          ? 0
          : [across(figure.p.x), down(figure.p.y), across(figure.q.x), down(figure.q.y)],
      ),
    ),
  };
}

/** A lane for each subject and verb, with a subject's lanes together. */
function timeline({ objects, events }: Watched, frames: number, colourOf: (name: string) => string): Markup {
  const rank = (event: MovieEvent): number => objects.findIndex(({ name }) => name === event.objects[0]);
  const lanes = new Map<string, MovieEvent[]>();
  for (const event of events.toSorted((a, b) => rank(a) - rank(b)))
    addTo(lanes, `${event.objects[0]} ${event.verb}`, event);
  const share = (count: number): string => `${((100 * count) / frames).toFixed(3)}%`;
  const bar = (event: MovieEvent): Markup => {
    const label = `${describe(event)}, frames ${event.start} to ${event.end}`;
    const css = `left:${share(event.start)};width:${share(durationOf(event))};background:${colourOf(event.objects[0])}`;
    return html`<button
      data-start="${event.start}"
      title="${label}"
      aria-label="${label}"
      style="${css}"
    ></button>`;
  };
  const lane = ([name, own]: [string, MovieEvent[]]): Markup =>
    html`<div class="lane">
      <bdi title="${name}">${name}</bdi>
      <div class="track">${own.map(bar)}</div>
    </div>`;
  return html`<div class="lanes">
    ${[...lanes].map(lane)}
    <div class="lane">
      <span></span>
      <div class="scale"><span>0</span><span>${frames - 1}</span></div>
    </div>
    <div class="sweep"><div class="cursor"></div></div>
  </div>`;
}

function controls(last: number): Markup {
  const speed = (times: number): Markup =>
    html`<option value="${times}" ${times === 1 && "selected"}>${times}×</option>`;
  return html`<div class="controls">
    <button class="play" title="Play or pause (Space)">Play</button>
    <button class="back" title="Previous frame (←), or event (Shift+←)" aria-label="Previous frame">‹</button>
    <button class="forward" title="Next frame (→), or event (Shift+→)" aria-label="Next frame">›</button>
    <select aria-label="Speed">
      ${[0.25, 0.5, 1, 2, 4].map(speed)}
    </select>
    <input type="range" min="0" max="${last}" value="0" aria-label="Frame" autocomplete="off" />
    <span class="position"></span>
  </div>`;
}

export function playerPage(
  heading: Pick<Page, "title" | "summary">,
  movie: Movie,
  watched: Watched,
  narration: readonly Utterance[],
): string {
  const { objects, events, graph } = watched;
  const palette = new Map(objects.map(({ name }, index) => [name, colours[index % colours.length]]));
  const colourOf = (name: string): string => palette.get(name) ?? colours[0];
  const { width, height, frames } = framed(movie);
  const reel: Reel = {
    fps: movie.fps ?? defaultFps,
    frames,
    figures: movie.frames[0].map((figure, f) => ({
      isCircle: isCircle(figure),
      colour: colourOf(objects.find(({ figures }) => figures.includes(f))!.name),
    })),
    events: events.map((event) => ({ start: event.start, end: event.end, text: describe(event) })),
    relations: graph
      .filter(({ primitive }) => /^(SUPPORTS|FREE|ATTACHED|SLIDE|COLLIDES)/.test(primitive))
      .map(({ start, end, text }) => ({ start, end, text: text.slice(text.indexOf("(")) })),
    utterances: narration.map(({ start, end, utterance }) => ({ start, end, text: utterance })),
  };
  const body = html`<div class="player" data-reel="${gzipSync(JSON.stringify(reel)).toString("base64")}">
    <div class="viewing">
      <section class="card">
        <noscript>Playing the movie needs JavaScript.</noscript>
        <svg class="screen" role="img" aria-label="The movie" viewBox="-20 -20 ${width + 40} ${height + 30}">
          <path class="ground" d="M-20 ${height}h${width + 40}" />
        </svg>
        <div class="key">
          ${objects.map(({ name }) => html`<bdi style="color:${colourOf(name)}">${name}</bdi>`)}
        </div>
        ${controls(frames.length - 1)}
      </section>
      <section class="card now">
        <div>
          ${
            narration.length > 0 &&
            html`<h3>Heard</h3>
              <ul class="utterances"></ul>`
          }
          <h3>Happening</h3>
          <ul class="events"></ul>
        </div>
        <div>
          <h3>Support and attachment</h3>
          <ul class="relations"></ul>
        </div>
      </section>
    </div>
    <section class="card">
      <h3>Events</h3>
      ${events.length === 0 && html`<p class="note">No event was seen.</p>`}
      ${timeline(watched, frames.length, colourOf)}
    </section>
  </div>`;
  const script = packaged("dist/cli/watch/browser/player.js").replace(/\r\n/g, "\n");
  return page({ ...heading, body, style, script });
}
