import { ID } from '../biomes.ts';
import { EVERY_BYTE, isZero, nonZeroBytes } from '../branchless.ts';
import { drawAfter, drawBitsAfter, foresee, startAt } from '../dice.ts';
import { changeCells, copyAndMark, drawCells } from '../fills.ts';
import { columnOf, marks, offsetOf, rowOf } from '../marks.ts';
import { cells, fourAt, type Patch } from '../patch.ts';
import type { Rule } from '../rule.ts';
import { coastCells, openOceanCells } from '../scans.ts';
import { FREEZING } from './climate.ts';

const LAND = 1;
const EROSION_CHANCE = 5;
/** The slants of `openOceanCells`. */
const BY_SIDES = 0;
const BY_DIAGONALS = 1;

const oceanMarks = new Int32Array(marks.length);

/** Moves the marks of ocean to `oceanMarks`, and gives how many of land are left in `marks`. */
function setOceanApart(count: number, source: number, stride: number): number {
  let oceanCount = 0;
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    marks[index - oceanCount] = mark;
    oceanMarks[oceanCount] = mark;
    oceanCount = (oceanCount + isZero(cells[(source + offsetOf(mark, stride)) | 0])) | 0;
  }
  return count - oceanCount;
}

/** The sea takes one coastal cell in five, but never freezing land. The rule also spares that number later, when it means forest. */
function erode({ x, z, start, stride }: Patch, count: number): void {
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    const target = (start + offsetOf(mark, stride)) | 0;
    const own = cells[target];
    startAt(x + columnOf(mark), z + rowOf(mark));
    cells[target] = own & (0 - ((1 - isZero(drawAfter(0, EROSION_CHANCE))) | isZero(own ^ FREEZING)));
  }
}

/** From the low byte up: north-west, north-east, south-west, south-east. */
const diagonalsAt = (at: number, stride: number): number => {
  const north = fourAt((at - stride - 1) | 0);
  const south = fourAt((at + stride - 1) | 0);
  return (north & 0xff) | ((north >> 8) & 0xff00) | ((south & 0xff) << 16) | ((south >> 16) << 24);
};

/** Reservoir sampling: the nth diagonal that is land takes the place of those before it if its draw from n is 0. */
function pickLand(diagonals: number): number {
  const takers =
    1 | (isZero(drawBitsAfter(1, 2)) << 1) | (isZero(drawAfter(2, 3)) << 2) | (isZero(drawBitsAfter(3, 4)) << 3);
  let picked = 0;
  for (let shift = 0, landCount = 0; shift < 32; shift += 8) {
    const value = (diagonals >> shift) & 255;
    const isLand = 1 - isZero(value);
    picked += (value - picked) * (isLand & (takers >> landCount));
    landCount += isLand;
  }
  return picked;
}

/** Ocean picks one of the diagonals that are land, and by chance becomes it. Freezing land always spreads. */
function spread({ x, z, start, stride }: Patch, source: number, count: number, chance: number): void {
  for (let index = 0; index < count; index++) {
    const mark = oceanMarks[index];
    const offset = offsetOf(mark, stride);
    const diagonals = diagonalsAt((source + offset) | 0, stride);
    const lands = nonZeroBytes(diagonals);
    const landCount = Math.imul(lands, EVERY_BYTE) >>> 24;
    startAt((x + columnOf(mark)) | 0, (z + rowOf(mark)) | 0);
    foresee();
    // Often all of that land is alike, and there is nothing to pick.
    const lastLand = diagonals >>> (24 - (Math.clz32(diagonals) & 24));
    const picked = diagonals === Math.imul(lands, lastLand) ? lastLand : pickLand(diagonals);
    cells[(start + offset) | 0] = picked & (0 - (isZero(drawAfter(landCount, chance)) | isZero(picked ^ FREEZING)));
  }
}

function frayCoasts(output: Patch, parent: Patch, chance: number): void {
  const count = copyAndMark(output, parent, coastCells);
  const source = parent.indexOf(output.x, output.z);
  const landCount = setOceanApart(count, source, output.stride);
  erode(output, landCount);
  spread(output, source, count - landCount, chance);
}

function scatterLand({ x, z, width, height, start, stride }: Patch, chance: number): void {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      startAt(x + column, z + row);
      const isOrigin = x + column === 0 && z + row === 0;
      cells[start + row * stride + column] = isOrigin ? LAND : LAND * isZero(drawAfter(0, chance));
    }
  }
}

export const island: Rule = {
  title: 'Island',
  summary: 'Scatters land over an empty ocean, with one piece always at the origin.',
  takes: [],
  gives: 'climate',
  draws: true,
  defaults: { chance: 10 },
  heirs: () => [0, LAND],
  prepare:
    ({ chance }) =>
    (output) =>
      scatterLand(output, chance),
};

export const addIsland: Rule = {
  title: 'Add island',
  summary: 'Frays the coast: land spreads across some corners, and the sea takes others.',
  takes: [['climate', 'biome']],
  margins: [1],
  draws: true,
  defaults: { chance: 3 },
  heirs: (value) => [value, 0],
  spreads: true,
  prepare:
    ({ chance }) =>
    (output, parent) =>
      frayCoasts(output, parent, chance),
};

export const removeOcean: Rule = {
  title: 'Remove too much ocean',
  summary: 'Turns part of the open ocean into land, so that continents are not far apart.',
  takes: [['climate']],
  margins: [1],
  draws: true,
  defaults: { chance: 2 },
  heirs: (value) => [value, value || LAND],
  prepare: ({ chance }) => drawCells(openOceanCells, chance, [LAND, 0], BY_SIDES),
};

export const mushroomIsland: Rule = {
  title: 'Mushroom island',
  summary: 'Now and then raises a mushroom island in open ocean.',
  takes: [['climate', 'biome']],
  margins: [1],
  draws: true,
  defaults: { chance: 100 },
  heirs: (value) => [value, value || ID.mushroom_fields],
  isLottery: true,
  prepare: ({ chance }) => drawCells(openOceanCells, chance, [ID.mushroom_fields, 0], BY_DIAGONALS),
};

export const deepOcean: Rule = {
  title: 'Deep ocean',
  summary: 'Deepens ocean that has ocean on every side.',
  takes: [['climate', 'biome']],
  margins: [1],
  draws: false,
  heirs: (value) => [value, value || ID.deep_ocean],
  prepare: () => changeCells(openOceanCells, () => ID.deep_ocean, BY_SIDES),
};
