import { least } from '../branchless.ts';

// Which of the jittered points around a square of 4 × 4 blocks is nearest to each block. Corner 0 is north-west,
// 1 north-east, 2 south-west and 3 south-east, and each has a point on every level.
//
// In units of 1/2560 of a block every position is a whole number, so blocks are decided in integers. The game works
// in doubles, which agree with that but for exact ties.

const BLOCK_UNITS = 2560;
const SQUARE_UNITS = 4 * BLOCK_UNITS;
/** The 1,024 draws span 3.6 blocks. */
const DRAW_UNITS = 9;
/** The draw that leaves a point where it is. */
export const MIDDLE_DRAW = 512;
/** From block to block a squared distance changes by multiples of this, so only points with one remainder can tie. */
const TIE_MODULUS = 2 * BLOCK_UNITS;

/** V8 keeps a small array on its heap unless it is given a buffer, and then checks it at every use. */
const smallArray = (length: number): Int32Array => new Int32Array(new ArrayBuffer(4 * length));

/** At `4 * level + corner`, a point's draws for x, y and z, in ten bits each. */
export const jitters: Int32Array = smallArray(8);
/**
 * For each block, row by row, the nearest point's score: four times its squared distance, plus its corner. What all
 * points share is left out. A score may overflow, but the difference of two never does.
 */
export const nearest: Int32Array = smallArray(16);
/** For each corner: its score at the first block, and what a step east and a step south add to that. */
const terms = smallArray(12);
/** For each remainder, the number of the last square in which a point had it. */
const squareOfRemainder = new Int32Array(TIE_MODULUS);
const squareNumber = smallArray(1);

/** One axis of a point's jitter, from −512 up to 512. */
export const jitterAlong = (jitter: number, axis: number): number => ((jitter >> (10 * axis)) & 1023) - MIDDLE_DRAW;

/** Sets the terms of a level's points. False if one might tie with an earlier point of the square. */
function placeLevel(level: number, height: number, unitsPerDraw: number): boolean {
  const square = squareNumber[0];
  for (let corner = 0; corner < 4; corner++) {
    const jitter = jitters[4 * level + corner];
    const x = (Math.imul(jitterAlong(jitter, 0), unitsPerDraw) + SQUARE_UNITS * (corner & 1)) | 0;
    const y = (Math.imul(jitterAlong(jitter, 1), unitsPerDraw) + height) | 0;
    const z = (Math.imul(jitterAlong(jitter, 2), unitsPerDraw) + SQUARE_UNITS * (corner >> 1)) | 0;
    const squared = (Math.imul(x, x) + Math.imul(y, y) + Math.imul(z, z)) >>> 0;
    if (squareOfRemainder[squared % TIE_MODULUS] === square) return false;
    squareOfRemainder[squared % TIE_MODULUS] = square;
    terms[3 * corner] = (squared << 2) | corner;
    terms[3 * corner + 1] = Math.imul(x, -8 * BLOCK_UNITS);
    terms[3 * corner + 2] = Math.imul(z, -8 * BLOCK_UNITS);
  }
  return true;
}

const offer = (block: number, level: number, score: number): void => {
  nearest[block] = level === 0 ? score : least(score, nearest[block]);
};

/** Lets the placed points compete for every block, also with the level below. Writing a row out halves the time. */
function compete(level: number): void {
  const stepA = terms[1];
  const stepB = terms[4];
  const stepC = terms[7];
  const stepD = terms[10];
  for (let row = 0; row < 4; row++) {
    // The scores of the four corners, in order, at the row's first block.
    const a = (terms[0] + Math.imul(row, terms[2])) | 0;
    const b = (terms[3] + Math.imul(row, terms[5])) | 0;
    const c = (terms[6] + Math.imul(row, terms[8])) | 0;
    const d = (terms[9] + Math.imul(row, terms[11])) | 0;
    offer(4 * row, level, least(least(a, b), least(c, d)));
    offer(4 * row + 1, level, least(least(a + stepA, b + stepB), least(c + stepC, d + stepD)));
    offer(4 * row + 2, level, least(least(a + 2 * stepA, b + 2 * stepB), least(c + 2 * stepC, d + 2 * stepD)));
    offer(4 * row + 3, level, least(least(a + 3 * stepA, b + 3 * stepB), least(c + 3 * stepC, d + 3 * stepD)));
  }
}

/**
 * Fills `nearest` from `jitters`, which move the points forward or, with a `direction` of −1, back. Levels are four
 * blocks apart, and centred on the blocks. Gives up on under one square in a hundred, where two points might tie.
 */
export function findNearest(levels: number, direction: number): boolean {
  squareNumber[0]++;
  for (let level = 0; level < levels; level++) {
    if (!placeLevel(level, (SQUARE_UNITS >> 1) * (2 * level + 1 - levels), direction * DRAW_UNITS)) return false;
    compete(level);
  }
  return true;
}
