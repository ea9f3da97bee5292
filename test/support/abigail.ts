// Movies drawn without the script builder.
import { describe, watch } from "../../abigail.ts";

export const line = (x1, y1, x2, y2) => ({ shape: "segment", p: { x: x1, y: y1 }, q: { x: x2, y: y2 } });

export const disc = (x, y, radius, angle = 0) => ({
  shape: "circle",
  p: { x, y },
  q: { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) },
});

export const desk = (left, right, height) => ({
  "table.top": line(left, height, right, height),
  "table.left": line(left, 0, left, height),
  "table.right": line(right, 0, right, height),
});

/** A closed box from its lower left corner, about which it may be turned. */
export function crate(x, y, width, height, angle = 0, name = "box") {
  const [c, s] = [Math.cos(angle), Math.sin(angle)];
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([u, v]) => [x + c * u - s * v, y + s * u + c * v]);
  return Object.fromEntries(
    corners.map((corner, i) => [`${name}.${i}`, line(...corner, ...corners[(i + 1) % 4])]),
  );
}

/** `draw` gives each frame's figures under their names. */
export function film(count, draw) {
  const pictures = Array.from({ length: count }, (_, time) => draw(time));
  return { names: Object.keys(pictures[0]), frames: pictures.map(Object.values) };
}

/** The same movie in other units, elsewhere on the screen, and perhaps rounded to some decimals. */
export function moved(movie, scale, x, y = 0, decimals = 12) {
  const round = (value) => Number(value.toFixed(decimals));
  const at = (point) => ({ x: round(point.x * scale + x), y: round(point.y * scale + y) });
  const frames = movie.frames.map((frame) => frame.map(({ shape, p, q }) => ({ shape, p: at(p), q: at(q) })));
  return { ...movie, frames, ground: y };
}

export const eventsOf = (movie) => watch(movie).events.map(describe);

export const edgesOf = ({ graph }, primitive, ...things) =>
  graph
    .filter((edge) => edge.primitive === primitive && things.every((thing) => edge.things.includes(thing)))
    .map(({ start, end }) => [start, end]);

/** The height of a ball that is let go, and keeps a share of its speed at each bounce. Few bounces fall on a frame. */
export function bouncing(time, height, gravity, share, bounces) {
  let speed = Math.sqrt(2 * gravity * height);
  let since = time - speed / gravity;
  if (since < 0) return height - (gravity * time * time) / 2;
  for (let done = 0; done < bounces; done++) {
    speed *= share;
    if (since < (2 * speed) / gravity) return speed * since - (gravity * since * since) / 2;
    since -= (2 * speed) / gravity;
  }
  return 0;
}

/** A walker with straight legs that change their length, one arm, and a head that is never drawn as turning. */
export function compass(hip, feet, hand = [hip + 1, 2.2]) {
  return {
    "ann.head": disc(hip, 4, 0.5),
    "ann.body": line(hip, 2, hip, 3.5),
    "ann.arm": line(hip, 3.2, ...hand),
    "ann.left": line(hip, 2, ...feet[0]),
    "ann.right": line(hip, 2, ...feet[1]),
  };
}

/** Steps of `frames` each. With no `lift` the feet slide. */
export function strolling(time, frames, lift) {
  const [step, share] = [Math.floor(time / frames), (time % frames) / frames];
  const feet = [
    [step + 2 * share, lift * Math.sin(Math.PI * share)],
    [step + 1, 0],
  ];
  return compass(step + share + 0.5, step % 2 ? feet.toReversed() : feet);
}
