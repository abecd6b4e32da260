import { sha256 } from '@noble/hashes/sha2.js';
import { drawTenBits, perSeed, startAt, startInSpace, useSeed, type Wide } from '../dice.ts';
import { EVERY_BYTE, markCells, marks, mixedSquares } from '../marks.ts';
import { cells, fourAt, type Patch, words } from '../patch.ts';
import type { Fill, Options, Rule } from '../rule.ts';

// Both rules fill squares of 4 × 4 blocks. The cells at a square's corners stand at jittered points, four in the flat
// rule and eight in the cube, and a block takes the nearest. Point 0 is north-west, 1 north-east, 2 south-west and
// 3 south-east; 4 to 7 lie above those.
//
// In units of 1/2560 of a block every position is a whole number, so blocks are decided in integers. The game works
// in doubles, which agree with that but for exact ties. Those few are settled in doubles too.

/** The first square starts at this block, so that a parent's cell is centred on its own four blocks. */
export const SQUARE_OFFSET = 2;

const BLOCK = 2560;
const JITTER_STEP = 9;

/** Each point's draws less 512: x, y, z. */
const jitters = new Int32Array(24);
/** Each point's squared distance to a block, less what all points share, is `base + column * perColumn + row * perRow`. */
const terms = new Int32Array(24);
/** For each of the 16 blocks, four times the least such distance so far, plus that point's corner. */
const nearest = new Int32Array(16);

const placePoint = (point: number, x: number, y: number, z: number): void => {
  // Measuring from the square's middle keeps the difference of any two within 31 bits.
  const fromX = (x - 2 * BLOCK) | 0;
  const fromZ = (z - 2 * BLOCK) | 0;
  const squared = (Math.imul(fromX, fromX + 4 * BLOCK) + Math.imul(y, y) + Math.imul(fromZ, fromZ + 4 * BLOCK)) | 0;
  terms[3 * point] = (squared << 2) | (point & 3);
  terms[3 * point + 1] = Math.imul(fromX, -8 * BLOCK);
  terms[3 * point + 2] = Math.imul(fromZ, -8 * BLOCK);
};

const least = (first: number, second: number): number => {
  const difference = (first - second) | 0;
  return (second + (difference & (difference >> 31))) | 0;
};

const isTie = (first: number, second: number): boolean => (first ^ second) >>> 2 === 0;

/** Lets four points compete for the blocks. False if any two were exactly as far from one. */
function compete(firstPoint: number): boolean {
  const at = 3 * firstPoint;
  let isClear = true;
  for (let row = 0, block = 0; row < 4; row++) {
    let northWest = (terms[at] + Math.imul(row, terms[at + 2])) | 0;
    let northEast = (terms[at + 3] + Math.imul(row, terms[at + 5])) | 0;
    let southWest = (terms[at + 6] + Math.imul(row, terms[at + 8])) | 0;
    let southEast = (terms[at + 9] + Math.imul(row, terms[at + 11])) | 0;
    for (let column = 0; column < 4; column++, block++) {
      const north = least(northWest, northEast);
      const south = least(southWest, southEast);
      let best = least(north, south);
      if (isTie(northWest, northEast) || isTie(southWest, southEast) || isTie(north, south)) isClear = false;
      if (firstPoint > 0) {
        if (isTie(best, nearest[block])) isClear = false;
        best = least(best, nearest[block]);
      }
      nearest[block] = best;
      northWest = (northWest + terms[at + 1]) | 0;
      northEast = (northEast + terms[at + 4]) | 0;
      southWest = (southWest + terms[at + 7]) | 0;
      southEast = (southEast + terms[at + 10]) | 0;
    }
  }
  return isClear;
}

/** A corner wins only if it is strictly the nearest; any tie goes to the south-east. */
function settleFlatTie(column: number, row: number): number {
  const distances = [0, 1, 2, 3].map((point) => {
    const alongX = column - ((jitters[3 * point] / 1024) * 3.6 + 4 * (point & 1));
    const alongZ = row - ((jitters[3 * point + 2] / 1024) * 3.6 + 4 * (point >> 1));
    return alongZ * alongZ + alongX * alongX;
  });
  const smallest = Math.min(...distances);
  return distances.indexOf(smallest) === distances.lastIndexOf(smallest) ? distances.indexOf(smallest) : 3;
}

/** The first of the nearest wins, with x changing slowest and z fastest. */
function settleCubeTie(column: number, row: number): number {
  const order = [0, 2, 4, 6, 1, 3, 5, 7];
  const distances = order.map((point) => {
    const inside = [column / 4 - (point & 1), 0.5 - (point >> 2), row / 4 - ((point >> 1) & 1)];
    const [alongX, alongY, alongZ] = inside.map((offset, axis) => offset + (jitters[3 * point + axis] / 1024) * 0.9);
    return alongZ * alongZ + alongY * alongY + alongX * alongX;
  });
  return order[distances.indexOf(Math.min(...distances))];
}

function settleTies(settle: (column: number, row: number) => number): void {
  for (let block = 0; block < 16; block++) nearest[block] = settle(block & 3, block >> 2);
}

/** Fills `nearest` for the square whose north-west corner is cell x, z. */
type SquareRule = (x: number, z: number) => void;

function flatSquare(x: number, z: number): void {
  for (let point = 0; point < 4; point++) {
    startAt((x + (point & 1)) << 2, (z + (point >> 1)) << 2);
    const jitterX = drawTenBits() - 512;
    const jitterZ = drawTenBits() - 512;
    jitters[3 * point] = jitterX;
    jitters[3 * point + 2] = jitterZ;
    placePoint(
      point,
      4 * BLOCK * (point & 1) + JITTER_STEP * jitterX,
      0,
      4 * BLOCK * (point >> 1) + JITTER_STEP * jitterZ,
    );
  }
  if (!compete(0)) settleTies(settleFlatTie);
}

/** Block y = 0 lies halfway up the cube of cells −1 to 0. Here the jitter moves the block, so the point moves the other way. */
function cubeSquare(x: number, z: number): void {
  for (let point = 0; point < 8; point++) {
    const stepX = point & 1;
    const stepZ = (point >> 1) & 1;
    startInSpace(x + stepX, (point >> 2) - 1, z + stepZ);
    for (let axis = 0; axis < 3; axis++) jitters[3 * point + axis] = drawTenBits() - 512;
    placePoint(
      point,
      4 * BLOCK * stepX - JITTER_STEP * jitters[3 * point],
      2 * BLOCK - 4 * BLOCK * (point >> 2) + JITTER_STEP * jitters[3 * point + 1],
      4 * BLOCK * stepZ - JITTER_STEP * jitters[3 * point + 2],
    );
  }
  if (!(compete(0) && compete(4))) settleTies(settleCubeTie);
}

function quadruple({ width, height, start, stride }: Patch, source: number, parentStride: number): void {
  for (let row = 0; 4 * row < height; row++) {
    const first = start + 4 * row * stride;
    const end = (first + width) >> 2;
    for (
      let word = first >> 2, at = source + row * parentStride;
      word < end;
      word = (word + 1) | 0, at = (at + 1) | 0
    ) {
      const four = Math.imul(cells[at], EVERY_BYTE);
      words[word] = four;
      words[(word + (stride >> 2)) | 0] = four;
      words[(word + (stride >> 1)) | 0] = four;
      words[(word + stride - (stride >> 2)) | 0] = four;
    }
  }
}

const valueOfBlock = (corners: number, block: number): number => (corners >> ((nearest[block] & 3) << 3)) & 255;

function fillSquares(output: Patch, parent: Patch, rule: SquareRule): void {
  const { stride } = parent;
  const squares = { x: output.x >> 2, z: output.z >> 2, width: output.width >> 2, height: output.height >> 2 };
  const source = parent.indexOf(squares.x, squares.z);
  quadruple(output, source, stride);
  const count = markCells(mixedSquares, parent, squares);
  for (let index = 0; index < count; index++) {
    const row = marks[index] >> 16;
    const column = marks[index] & 0xffff;
    const at = source + row * stride + column;
    const corners = (fourAt(at) & 0xffff) | (fourAt(at + stride) << 16);
    rule(squares.x + column, squares.z + row);
    for (
      let block = 0, word = (output.start >> 2) + row * output.stride + column;
      block < 16;
      block += 4, word += output.stride >> 2
    ) {
      const west = valueOfBlock(corners, block) | (valueOfBlock(corners, block + 1) << 8);
      words[word] = west | (valueOfBlock(corners, block + 2) << 16) | (valueOfBlock(corners, block + 3) << 24);
    }
  }
}

export const voronoi: Rule = {
  title: 'Voronoi zoom',
  summary: 'Goes from cells of four blocks to single blocks, with jagged edges.',
  takes: [['biome']],
  zoom: 4,
  draws: true,
  prepare: () => (output, parent) => fillSquares(output, parent, flatSquare),
};

export const hashedVoronoi: Rule = {
  ...voronoi,
  title: 'Voronoi zoom, from 1.15',
  summary: 'Goes to single blocks in three dimensions, keyed by a hash of the seed; the map shows height 0.',
  draws: false,
  prepare(_options: Options, worldSeed: Wide): Fill {
    const key = perSeed(worldSeed, () =>
      new DataView(sha256(new Uint8Array(worldSeed.buffer)).buffer).getBigInt64(0, true),
    );
    return (output, parent) => {
      useSeed(key());
      fillSquares(output, parent, cubeSquare);
    };
  },
};
