import { length, mix } from '../../../geometry/scalar.ts';
import type { Random } from '../../../random/random.ts';

// The drawings of mountains and hills. Each stands on the origin, is about one unit wide, and has y downward.
// The light is from the left.

/** Lines as x and y pairs. */
export interface Drawing {
  /** Hides what stands behind. */
  body: number[][];
  /** A wash on the side away from the light. */
  shade: number[][];
  /** Pen strokes as outlines to fill, so that they can taper. */
  strokes: number[][];
}

/** The outline of a stroke along a line, which swells from `start` to `end` wide. */
function penStroke(line: number[], start: number, end: number): number[] {
  const last = line.length - 2;
  // It goes out along one side and comes back along the other.
  const outline = line.concat(line);
  for (let at = 0; at <= last; at += 2) {
    const [behind, ahead] = [Math.max(0, at - 2), Math.min(last, at + 2)];
    const [alongX, alongY] = [line[ahead] - line[behind], line[ahead + 1] - line[behind + 1]];
    const half = mix(start, end, at / last) / 2 / length(alongX, alongY);
    const back = outline.length - 2 - at;
    outline[at] = line[at] - alongY * half;
    outline[at + 1] = line[at + 1] + alongX * half;
    outline[back] = line[at] + alongY * half;
    outline[back + 1] = line[at + 1] - alongX * half;
  }
  return outline;
}

/** The same points from last to first. */
function reversed(line: number[]): number[] {
  return line.map((_, index) => line[line.length - 2 - index + 2 * (index % 2)]);
}

/** A mountainside from the summit down: steep at first, broken by a shoulder, and flaring at the foot. */
function flank(random: Random, summitX: number, height: number, footX: number): number[] {
  const shoulder = 0.3 + 0.25 * random();
  const steps = [
    [0, 0],
    [0.6 * shoulder - 0.04 * random(), 0.8 * shoulder],
    [0.85 * shoulder + 0.04, 0.84 * shoulder + 0.06 * random()],
    [shoulder + 0.2, shoulder + 0.3 + 0.06 * random()],
    [0.86, 0.92],
    [1, 1],
  ];
  return steps.flatMap(([out, down]) => [mix(summitX, footX, out), -height * (1 - down)]);
}

export function drawMountain(random: Random, pen: number): Drawing {
  const height = 0.52 + 0.2 * random();
  const summitX = 0.14 * (random() - 0.5);
  const [left, right] = [-0.5, 0.5].map((footX) => flank(random, summitX, height, footX));
  // The spur zigzags down from the summit, and parts the lit face from the shaded one.
  const spur = [0, 0.22, 0.42, 0.66, 0.88, 1.06].flatMap((down, step) => [
    summitX + (step % 2 === 0 ? -0.05 : 0.035) * Math.min(step, 1.6) * (0.4 + random()) + 0.05 * down,
    -height * (1 - down),
  ]);
  // Hatches hang from the shaded flank.
  const hatches = [1, 2, 3, 4].map((step) => {
    const share = step / 5.3;
    const at = 2 * Math.floor(4 * share);
    const [x, y] = [0, 1].map((axis) => mix(right[at + axis], right[at + 2 + axis], (4 * share) % 1));
    const fall = -y * (0.42 + 0.25 * random());
    return penStroke([x - 0.012, y + 0.025, x - 0.2 * fall, y + fall], 0.52 * pen, 0.15 * pen);
  });
  return {
    body: [[...reversed(left), ...right, ...spur.slice(-2)]],
    shade: [[...right, ...reversed(spur)]],
    strokes: [
      penStroke(left, 1.15 * pen, 0.25 * pen),
      penStroke(right, 1.5 * pen, 0.35 * pen),
      penStroke(spur.slice(0, -2), pen, 0.1 * pen),
      ...hatches,
    ],
  };
}

export function drawHill(random: Random, pen: number): Drawing {
  const height = 0.24 + 0.1 * random();
  const lean = 0.16 * (random() - 0.5);
  const crest = (along: number): number[] => [
    along / 2 + lean * (1 - along * along),
    -height * Math.cos((Math.PI * along) / 2) ** 1.5,
  ];
  const [left, right] = [-1, 1].map((side) => [0, 0.18, 0.38, 0.6, 0.8, 0.97].flatMap((along) => crest(side * along)));
  const hatches = [0.22, 0.42, 0.6]
    .map(crest)
    .map(([x, y]) => penStroke([x - 0.02, y + 0.04, x - 0.07, 0.4 * y + 0.02], 0.6 * pen, 0.15 * pen));
  return {
    body: [[...reversed(left), ...right]],
    shade: [[...right, 0.1, 0, 0.08 + lean, -0.5 * height]],
    strokes: [penStroke(left, pen, 0.2 * pen), penStroke(right, pen, 0.45 * pen), ...hatches],
  };
}
