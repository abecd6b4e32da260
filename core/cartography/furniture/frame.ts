import { type Box, grow } from '../../geometry/plane.ts';
import type { Path } from '../scene/marks.ts';
import { boxLine, polygon } from '../scene/shapes.ts';
import type { Inks } from '../style.ts';

/** How much of each edge of the map the frame covers, in points. */
export const FRAME_WIDTH = 18;

const RULE_INSET = 7;
const BAR_WIDTH = 4;
const BAR_LENGTH = 46;

/** The dark bars along one side, as the distances at which each starts and ends, within what can be seen. */
function bars(start: number, end: number, seenStart: number, seenEnd: number): number[][] {
  const count = 2 * Math.round((end - start) / BAR_LENGTH / 2) + 1;
  const length = (end - start) / count;
  const first = Math.max(0, Math.floor((seenStart - start) / length / 2));
  const last = Math.min((count - 1) / 2, Math.ceil((seenEnd - start) / length / 2));
  return Array.from({ length: Math.max(0, last - first) }, (_, index) =>
    [1, 2].map((step) => start + (2 * (first + index) + step) * length),
  );
}

/** A margin of paper with a heavy rule and a chequered band. `seen` is the part that is being drawn. */
export function framePaths(area: Box, { paper, ink, accent }: Inks, seen: Box): Path[] {
  const inner = grow(area, -FRAME_WIDTH);
  const outer = grow(inner, BAR_WIDTH);
  const { left, top, right, bottom } = inner;
  const hole = [left, top, left, bottom, right, bottom, right, top, left, top];
  const chequers = [
    ...bars(left, right, seen.left, seen.right).flatMap(([from, to]) =>
      [outer.top, bottom].map((y) => ({ left: from, top: y, right: to, bottom: y + BAR_WIDTH })),
    ),
    ...bars(top, bottom, seen.top, seen.bottom).flatMap(([from, to]) =>
      [outer.left, right].map((x) => ({ left: x, top: from, right: x + BAR_WIDTH, bottom: to })),
    ),
  ];
  const corners = [left - BAR_WIDTH / 2, right + BAR_WIDTH / 2].flatMap((x) =>
    [top - BAR_WIDTH / 2, bottom + BAR_WIDTH / 2].map((y) => ({ x, y })),
  );
  return [
    { lines: [boxLine(grow(area, 1)), hole], fill: paper },
    { lines: [boxLine(grow(area, -RULE_INSET))], stroke: { color: ink, width: 2 } },
    { lines: chequers.map(boxLine), fill: ink },
    { lines: [boxLine(inner), boxLine(outer)], stroke: { color: ink, width: 0.7 } },
    { lines: corners.map((corner) => polygon(corner, 4, [7])), fill: paper, stroke: { color: ink, width: 0.8 } },
    { lines: corners.map((corner) => polygon(corner, 4, [3.2])), fill: accent },
  ];
}
