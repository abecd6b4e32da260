import { ID } from '../biomes.ts';
import { isZero } from '../branchless.ts';
import { drawAfter, foresee, startAt } from '../dice.ts';
import { columnOf, marks, offsetOf, rowOf } from '../marks.ts';
import { cells, type Patch } from '../patch.ts';
import { changeCells, copyAndMark, drawCells, type Rule } from '../rule.ts';
import { coastCells, openOceanCells } from '../scans.ts';
import { FREEZING } from './climate.ts';

const LAND = 1;
const EROSION_CHANCE = 5;
/** The slants of `openOceanCells`. */
const BY_SIDES = 0;
const BY_DIAGONALS = 1;

const packLand = (lands: number, value: number): number => (lands << (((0 - value) >> 31) & 8)) | value;

/** Puts the marks of land before those of ocean, and gives how many the first are. */
function sortByLand(count: number, source: number, stride: number): number {
  let landCount = 0;
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    marks[index] = marks[landCount];
    marks[landCount] = mark;
    landCount = (landCount + 1 - isZero(cells[(source + offsetOf(mark, stride)) | 0])) | 0;
  }
  return landCount;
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

/** Of so many in a row, the nth takes the place of those before it if its draw from n is 0. */
function lastTaker(count: number): number {
  const takers = 1 | (isZero(drawAfter(1, 2)) << 1) | (isZero(drawAfter(2, 3)) << 2) | (isZero(drawAfter(3, 4)) << 3);
  return 31 - Math.clz32(takers & ((1 << count) - 1));
}

/** Ocean picks one of the diagonals that are land, by reservoir sampling, and by chance becomes it. Freezing land always spreads. */
function spread({ x, z, start, stride }: Patch, source: number, from: number, to: number, chance: number): void {
  for (let index = from; index < to; index++) {
    const mark = marks[index];
    const offset = offsetOf(mark, stride);
    const at = (source + offset) | 0;
    // The land among them, packed from the low byte up in the order north-west, north-east, south-west, south-east.
    let lands = cells[(at + stride + 1) | 0];
    lands = packLand(lands, cells[(at + stride - 1) | 0]);
    lands = packLand(lands, cells[(at - stride + 1) | 0]);
    lands = packLand(lands, cells[(at - stride - 1) | 0]);
    const landCount = (39 - Math.clz32(lands)) >> 3;
    startAt(x + columnOf(mark), z + rowOf(mark));
    foresee();
    // Before there are climates all land is alike, and there is nothing to pick.
    const isAlike = ((lands ^ (lands >>> 8)) & ((1 << ((landCount - 1) << 3)) - 1)) === 0;
    const picked = (isAlike ? lands : lands >> (lastTaker(landCount) << 3)) & 255;
    cells[(start + offset) | 0] = picked & (0 - (isZero(drawAfter(landCount, chance)) | isZero(picked ^ FREEZING)));
  }
}

function frayCoasts(output: Patch, parent: Patch, chance: number): void {
  const count = copyAndMark(output, parent, coastCells);
  const source = parent.indexOf(output.x, output.z);
  const landCount = sortByLand(count, source, output.stride);
  erode(output, landCount);
  spread(output, source, landCount, count, chance);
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
