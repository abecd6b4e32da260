import { RIVER_WIGGLE } from '../../cartography/chart/rivers.ts';
import { SHORE_WIGGLE } from '../../cartography/chart/shores.ts';
import type { Survey } from '../../cartography/chart.ts';
import { type Curve, forEachRunIn, refineRun } from '../../cartography/curve.ts';
import { cellsWhere, findCell, neighborsOf, slotOf } from '../../geometry/mesh.ts';
import type { Box, Point } from '../../geometry/plane.ts';
import { clamp } from '../../geometry/scalar.ts';
import { LAKE, LAND, SEA } from '../../regions/world.ts';
import { pointsOf } from '../lines.ts';
import {
  boxOfBand,
  columnFrom,
  type GridBand,
  type PixelGrid,
  paddingKmAt,
  skirtKm,
  xOfColumn,
  yOfRow,
} from './pixel-grid.ts';
import { scanLines } from './scan.ts';

// The chart's shores and streams as every raster sees them. Heights and masks agree because they share these lines.

/** A short stretch of a shore or a stream, in km. */
export interface Run {
  line: Point[];
  /** The water's height at the first point and the last. */
  fromM: number;
  toM: number;
}

export interface ShoreRun extends Run {
  isLake: boolean;
}

export interface StreamRun extends Run {
  /** Its discharge against that of the least river. */
  flow: number;
  /** That of the run above it, or 0 at a spring. */
  flowAbove: number;
}

export interface Waters {
  shoresIn(box: Box): ShoreRun[];
  streamsIn(box: Box): StreamRun[];
}

/** What covers each pixel of a band. */
export interface Cover {
  /** Indices into `SURFACES`. */
  surface: Uint8Array;
  /** The height of the lake, where there is one. */
  lakeM: Float32Array;
}

/** Lines are refined to this many pixels, but within these shares of a cell: the work for each pixel grows with the first. */
const STEP_PIXELS = 2;
const LEAST_STEP_CELLS = 1 / 24;
const MOST_STEP_CELLS = 1 / 3;

function keyOf(x: number, y: number): string {
  return `${Math.fround(x)} ${Math.fround(y)}`;
}

/** The height of the water along each shore, by the index of its curve. */
function shoreLevels({ world: { mesh, surface, elevationM }, land, shoreIndex }: Survey): Float32Array {
  const levelsM = new Float32Array(land.coasts.length + land.lakes.length);
  for (const cell of cellsWhere(mesh, (candidate) => surface[candidate] === LAKE)) {
    for (const bank of neighborsOf(mesh, cell)) {
      const shore = shoreIndex.get(slotOf(mesh, cell, bank));
      if (shore && shore.curve >= land.coasts.length) levelsM[shore.curve] = elevationM[cell];
    }
  }
  return levelsM;
}

/** A stream's points are drawn a little off their cells, so the cell under one may be up the valley's side. */
function streamLevels({ world, shoreIndex, courseOf }: Survey, shoreM: Float32Array): (x: number, y: number) => number {
  const levelsM = new Map<string, number>();
  for (const { x, y, curve } of shoreIndex.values()) levelsM.set(keyOf(x, y), shoreM[curve]);
  for (const [cell, { x, y }] of courseOf) levelsM.set(keyOf(x, y), world.elevationM[cell]);
  return (x, y) => levelsM.get(keyOf(x, y)) ?? world.elevationM[findCell(world.mesh, x, y)];
}

export function createWaters(survey: Survey, { kmPerPixel }: PixelGrid): Waters {
  const { coasts, lakes, streams, cellSpacingKm } = survey.land;
  const finest = cellSpacingKm * clamp((STEP_PIXELS * kmPerPixel) / cellSpacingKm, LEAST_STEP_CELLS, MOST_STEP_CELLS);
  const shoreM = shoreLevels(survey);
  const streamM = streamLevels(survey, shoreM);
  // A stream that leaves a lake is full grown from its first point.
  const shorePoints = new Set(Array.from(survey.shoreIndex.values(), ({ x, y }) => keyOf(x, y)));
  const springFlow = ({ x, y }: Point, flow: number): number => (shorePoints.has(keyOf(x, y)) ? flow : 0);
  const linesIn = (box: Box, curve: Curve, wiggle: readonly number[]): [segment: number, line: Point[]][] => {
    const lines: [number, Point[]][] = [];
    forEachRunIn(curve, box, 1, (first, end) =>
      lines.push([first, pointsOf(refineRun(curve, first, end, { scale: 1, finest, wiggle }))]),
    );
    return lines;
  };
  return {
    shoresIn: (box) =>
      [...coasts, ...lakes].flatMap((curve, index) =>
        linesIn(box, curve, SHORE_WIGGLE).map(([, line]) => ({
          line,
          fromM: shoreM[index],
          toM: shoreM[index],
          isLake: index >= coasts.length,
        })),
      ),
    streamsIn: (box) =>
      streams.flatMap(({ curve, flows }) =>
        linesIn(box, curve, RIVER_WIGGLE).map(([segment, line]) => {
          const [fromM, toM] = [line[0], line[line.length - 1]].map(({ x, y }) => streamM(x, y));
          return {
            line,
            fromM,
            toM,
            flow: flows[segment],
            flowAbove: flows[segment - 1] ?? springFlow(line[0], flows[0]),
          };
        }),
      ),
  };
}

/** A square's padding is sea, beyond a skirt on which no lake could stay level. */
function floodPadding(band: GridBand, surface: Uint8Array, cellSpacingKm: number): void {
  const landKm = skirtKm(band, cellSpacingKm);
  for (let row = 0, pixel = 0; row < band.rows; row++) {
    const y = yOfRow(band, row);
    for (let column = 0; column < band.width; column++, pixel++) {
      const paddingKm = paddingKmAt(band, xOfColumn(band, column), y);
      if (paddingKm >= landKm) surface[pixel] = SEA;
      else if (paddingKm > 0 && surface[pixel] === LAKE) surface[pixel] = LAND;
    }
  }
}

/** Fills the shores by their winding numbers, which tolerates the small loops that their wiggles can make. */
export function coverBand({ land }: Survey, waters: Waters, band: GridBand): Cover {
  const { width, rows } = band;
  const surface = new Uint8Array(width * rows).fill(SEA);
  const lakeM = new Float32Array(width * rows);
  const shores = waters.shoresIn({ ...boxOfBand(band), left: Number.NEGATIVE_INFINITY });
  scanLines(band, shores).forEach((passings, row) => {
    let [inLand, inLake, levelM] = [0, 0, 0];
    passings.forEach(({ xKm, isSouthward, source }, index) => {
      const turn = isSouthward ? -1 : 1;
      if (source.isLake) inLake += turn;
      else inLand += turn;
      if (source.isLake && turn > 0) levelM = source.fromM;
      const start = row * width + columnFrom(band, xKm);
      const end = row * width + columnFrom(band, passings[index + 1]?.xKm ?? Number.POSITIVE_INFINITY);
      if (inLand > 0) surface.fill(inLake > 0 ? LAKE : LAND, start, end);
      if (inLake > 0) lakeM.fill(levelM, start, end);
    });
  });
  if (band.isPadded) floodPadding(band, surface, land.cellSpacingKm);
  return { surface, lakeM };
}
