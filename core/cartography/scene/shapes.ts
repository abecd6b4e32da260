import type { Box, Point } from '../../geometry/plane.ts';
import type { Path } from './marks.ts';

// Lines are x and y pairs, with y downward.

export const ORIGIN: Point = { x: 0, y: 0 };

/** A closed line whose corners take the radii in turn, starting at the top. With two radii it is a star. */
export function polygon({ x, y }: Point, corners: number, radii: readonly number[]): number[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radii[corner % radii.length];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  }).flat();
}

export function boxLine({ left, top, right, bottom }: Box): number[] {
  return [left, top, right, top, right, bottom, left, bottom, left, top];
}

/** A line drawn around the origin: scaled, turned clockwise by an angle in radians, and moved to a place. */
export function placeLine(line: readonly number[], { x, y }: Point, factor: number = 1, angle: number = 0): number[] {
  const along = factor * Math.cos(angle);
  const across = factor * Math.sin(angle);
  const placed: number[] = [];
  for (let at = 0; at < line.length; at += 2)
    placed.push(x + line[at] * along - line[at + 1] * across, y + line[at] * across + line[at + 1] * along);
  return placed;
}

export function placePaths(paths: readonly Path[], place: Point, factor: number = 1): Path[] {
  return paths.map((path) => ({ ...path, lines: path.lines.map((line) => placeLine(line, place, factor)) }));
}
