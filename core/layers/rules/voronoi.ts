import { sha256 } from '@noble/hashes/sha2.js';
import { EVERY_BYTE } from '../branchless.ts';
import { drawTenBits, perSeed, startAt, startInSpace, useSeed, type Wide } from '../dice.ts';
import { columnOf, markCells, marks, offsetOf, rowOf } from '../marks.ts';
import { cells, type Patch, squareAt, words } from '../patch.ts';
import type { Fill, Options, Rule } from '../rule.ts';
import { mixedSquares } from '../scans.ts';
import { findNearest, jitterAlong, jitters, MIDDLE_DRAW, nearest } from './nearest-point.ts';

// Both rules fill squares of 4 × 4 blocks. The cells at a square's corners stand at jittered points, four in the flat
// rule and eight in the cube, and a block takes the nearest.

/** The first square starts at this block, so that a parent's cell is centred on its own four blocks. */
export const SQUARE_OFFSET = 2;

/** How a rule scatters its points. */
interface Scatter {
  levels: number;
  /** 1 if the jitter moves the point, and −1 if it moves the block. */
  direction: number;
  jitterAt(x: number, level: number, z: number): number;
  /** The corner that a block takes, in the game's own doubles and with its way of breaking ties. */
  cornerInDoubles(column: number, row: number): number;
}

/** The game's `draw / 1024 - 0.5`. */
const shareOf = (point: number, axis: number): number => jitterAlong(jitters[point], axis) / 1024;

const FLAT: Scatter = {
  levels: 1,
  direction: 1,
  jitterAt(x: number, _level: number, z: number): number {
    startAt(x << 2, z << 2);
    return drawTenBits() | (MIDDLE_DRAW << 10) | (drawTenBits() << 20);
  },
  /** A corner wins only if it is strictly the nearest; any tie goes to the south-east. */
  cornerInDoubles(column: number, row: number): number {
    let winner = 0;
    for (let corner = 0, smallest = Number.POSITIVE_INFINITY; corner < 4; corner++) {
      const alongX = column - (shareOf(corner, 0) * 3.6 + 4 * (corner & 1));
      const alongZ = row - (shareOf(corner, 2) * 3.6 + 4 * (corner >> 1));
      const squared = alongZ * alongZ + alongX * alongX;
      if (squared <= smallest) winner = squared < smallest ? corner : 3;
      smallest = Math.min(smallest, squared);
    }
    return winner;
  },
};

/** The game tries the cube's points with x changing slowest and z fastest. */
const CUBE_ORDER = [0, 2, 4, 6, 1, 3, 5, 7];

/** Block y = 0 lies halfway between the cells at y = −1 and y = 0. */
const CUBE: Scatter = {
  levels: 2,
  direction: -1,
  jitterAt(x: number, level: number, z: number): number {
    startInSpace(x, level - 1, z);
    return drawTenBits() | (drawTenBits() << 10) | (drawTenBits() << 20);
  },
  /** The first of the nearest wins. The game measures in cells. */
  cornerInDoubles(column: number, row: number): number {
    let winner = 0;
    let smallest = Number.POSITIVE_INFINITY;
    for (const point of CUBE_ORDER) {
      const alongX = column / 4 - (point & 1) + shareOf(point, 0) * 0.9;
      const alongY = 0.5 - (point >> 2) + shareOf(point, 1) * 0.9;
      const alongZ = row / 4 - ((point >> 1) & 1) + shareOf(point, 2) * 0.9;
      const squared = alongZ * alongZ + alongY * alongY + alongX * alongX;
      if (squared < smallest) winner = point & 3;
      smallest = Math.min(smallest, squared);
    }
    return winner;
  },
};

// Neighbouring squares share corners, so the jitters of two strips are kept, each with the column that it is from.
const KEPT_COLUMNS = 8;
/** Several times as many as the tallest patch has. */
const MOST_CORNERS = 1 << 16;
const keptJitters = new Int32Array(2 * MOST_CORNERS);
const columnOfKept = new Int32Array(MOST_CORNERS);

function gatherJitters(scatter: Scatter, x: number, z: number, mark: number): void {
  for (let corner = 0; corner < 4; corner++) {
    const column = columnOf(mark) + (corner & 1);
    const row = rowOf(mark) + (corner >> 1);
    const kept = KEPT_COLUMNS * row + (column & (KEPT_COLUMNS - 1));
    if (columnOfKept[kept] !== column) {
      columnOfKept[kept] = column;
      for (let level = 0; level < scatter.levels; level++)
        keptJitters[2 * kept + level] = scatter.jitterAt(x + column, level, z + row);
    }
    jitters[corner] = keptJitters[2 * kept];
    jitters[corner + 4] = keptJitters[2 * kept + 1];
  }
}

/** Gives each parent cell's value to all sixteen of its blocks. */
function quadruple({ width, height, start, stride }: Patch, source: number, parentStride: number): void {
  const rowWords = stride >> 2;
  for (let row = 0; 4 * row < height; row++) {
    const first = (source + row * parentStride) | 0;
    const end = (first + (width >> 2)) | 0;
    for (let at = first, word = (start >> 2) + 4 * row * rowWords; at < end; at = (at + 1) | 0, word = (word + 1) | 0) {
      const four = Math.imul(cells[at], EVERY_BYTE);
      words[word] = four;
      words[(word + rowWords) | 0] = four;
      words[(word + 2 * rowWords) | 0] = four;
      words[(word + 3 * rowWords) | 0] = four;
    }
  }
}

/** A shift counts only its low five bits, which here are eight times the corner. */
const valueOfBlock = (square: number, block: number): number => (square >> (nearest[block] << 3)) & 255;

function writeSquare(square: number, firstWord: number, rowWords: number): void {
  for (let block = 0, word = firstWord; block < 16; block += 4, word = (word + rowWords) | 0) {
    const west = valueOfBlock(square, block) | (valueOfBlock(square, block + 1) << 8);
    words[word] = west | (valueOfBlock(square, block + 2) << 16) | (valueOfBlock(square, block + 3) << 24);
  }
}

function fillSquares(output: Patch, parent: Patch, scatter: Scatter): void {
  const squares = { x: output.x >> 2, z: output.z >> 2, width: output.width >> 2, height: output.height >> 2 };
  const source = parent.indexOf(squares.x, squares.z);
  quadruple(output, source, parent.stride);
  columnOfKept.fill(-1, 0, KEPT_COLUMNS * (squares.height + 1));
  const count = markCells(mixedSquares, parent, squares);
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    gatherJitters(scatter, squares.x, squares.z, mark);
    if (!findNearest(scatter.levels, scatter.direction))
      for (let block = 0; block < 16; block++) nearest[block] = scatter.cornerInDoubles(block & 3, block >> 2);
    const square = squareAt(source + offsetOf(mark, parent.stride), parent.stride);
    writeSquare(square, (output.start >> 2) + offsetOf(mark, output.stride), output.stride >> 2);
  }
}

export const voronoi: Rule = {
  title: 'Voronoi zoom',
  summary: 'Goes from cells of four blocks to single blocks, with jagged edges.',
  takes: [['biome']],
  zoom: 4,
  draws: true,
  prepare: () => (output, parent) => fillSquares(output, parent, FLAT),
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
      fillSquares(output, parent, CUBE);
    };
  },
};
