import { ID } from '../biomes.ts';
import { draw, startAt } from '../dice.ts';
import { coastCells, columnOf, equalCells, marks, offsetOf, rowOf } from '../marks.ts';
import { cells, type Patch } from '../patch.ts';
import { changeCells, copyAndMark, type Rule } from '../rule.ts';
import { FREEZING } from './climate.ts';

const LAND = 1;
const EROSION_CHANCE = 5;
/** At `12 * n + value`: whether the value is a multiple of n. */
const IS_MULTIPLE = new Uint8Array(60).map((_, index) => Number((index % 12) % Math.floor(index / 12) === 0));

function areSidesOcean(at: number, stride: number): boolean {
  return (cells[at - stride] | cells[at + 1] | cells[at + stride] | cells[at - 1]) === 0;
}

function areDiagonalsOcean(at: number, stride: number): boolean {
  return (cells[at - stride - 1] | cells[at - stride + 1] | cells[at + stride - 1] | cells[at + stride + 1]) === 0;
}

/** One of the diagonals that are land, each as likely as the others. There is at least one. */
const pickDiagonal = (at: number, stride: number): number => {
  // The land among them, packed from the low byte up in the order north-west, north-east, south-west, south-east.
  let waiting = 0;
  for (let corner = 3; corner >= 0; corner--) {
    const diagonal = cells[(at + ((corner & 2) - 1) * stride + 2 * (corner & 1) - 1) | 0];
    waiting = (waiting << (((0 - diagonal) >> 31) & 8)) | diagonal;
  }
  let picked = 0;
  for (let seen = 1; waiting !== 0; seen++, waiting >>>= 8) {
    // A draw from 12 holds the draws from 1, 2, 3 and 4, and a constant bound is several times quicker.
    picked += ((waiting & 255) - picked) * IS_MULTIPLE[12 * seen + draw(12)];
  }
  return picked;
};

function frayCoasts(output: Patch, parent: Patch, chance: number): void {
  const count = copyAndMark(output, parent, coastCells);
  const { x, z, start, stride } = output;
  const source = parent.indexOf(x, z);
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    const offset = offsetOf(mark, stride);
    const own = cells[source + offset];
    startAt(x + columnOf(mark), z + rowOf(mark));
    if (own !== 0) {
      // The sea never takes freezing land. The rule also spares that number later, when it means forest.
      cells[start + offset] = own * (Number(draw(EROSION_CHANCE) !== 0) | Number(own === FREEZING));
    } else {
      const candidate = pickDiagonal(source + offset, stride);
      cells[start + offset] = candidate * (Number(draw(chance) === 0) | Number(candidate === FREEZING));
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
  prepare:
    ({ chance }) =>
    ({ x, z, width, height, start, stride }) => {
      for (let row = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          startAt(x + column, z + row);
          cells[start + row * stride + column] = draw(chance) === 0 || (x + column === 0 && z + row === 0) ? LAND : 0;
        }
      }
    },
};

export const addIsland: Rule = {
  title: 'Add island',
  summary: 'Frays the coast: land spreads across some corners, and the sea takes others.',
  takes: [['climate', 'biome']],
  margins: [1],
  draws: true,
  defaults: { chance: 3 },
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
  prepare: ({ chance }) =>
    changeCells(equalCells, (at, stride, x, z) => {
      if (!areSidesOcean(at, stride)) return 0;
      startAt(x, z);
      return draw(chance) === 0 ? LAND : 0;
    }),
};

export const mushroomIsland: Rule = {
  title: 'Mushroom island',
  summary: 'Now and then raises a mushroom island in open ocean.',
  takes: [['climate', 'biome']],
  margins: [1],
  draws: true,
  defaults: { chance: 100 },
  prepare: ({ chance }) =>
    changeCells(equalCells, (at, stride, x, z) => {
      if (!areDiagonalsOcean(at, stride)) return 0;
      startAt(x, z);
      return draw(chance) === 0 ? ID.mushroom_fields : 0;
    }),
};

export const deepOcean: Rule = {
  title: 'Deep ocean',
  summary: 'Deepens ocean that has ocean on every side.',
  takes: [['climate', 'biome']],
  margins: [1],
  draws: false,
  prepare: () => changeCells(equalCells, (at, stride) => (areSidesOcean(at, stride) ? ID.deep_ocean : 0)),
};
