import { nonZeroBytes } from '../branchless.ts';
import { lowSeed, mixLow } from '../dice.ts';
import { columnOf, markCells, marks, offsetOf, rowOf } from '../marks.ts';
import { cells, fourAt, type Patch, squareAt, words } from '../patch.ts';
import { KINDS, type Rule } from '../rule.ts';
import { mixedSquares } from '../scans.ts';

/** One bit for each of the six pairs of a square's four cells, set where the two differ. */
const unequalPairs = (square: number): number => {
  const around = nonZeroBytes(square ^ ((square << 8) | (square >>> 24)));
  const across = nonZeroBytes((square ^ (square >>> 16)) & 0xffff);
  // The product gathers the low bit or two of each byte into the top byte.
  return Math.imul(around | (across << 4), 0x01020408) >>> 24;
};

const BY_MAJORITY = 0;
const BY_DRAW = 256;

/** At `4 * pairs + draw`, the shift of the cell that a square's corner copies: the single most frequent, or else the one drawn. */
function createWinners(): Uint8Array {
  const winners = new Uint8Array(512).map((_, index) => 8 * (index & 3));
  for (let digits = 0; digits < 256; digits++) {
    const square = [digits & 3, (digits >> 2) & 3, (digits >> 4) & 3, digits >> 6];
    const counts = square.map((value) => square.filter((other) => other === value).length);
    const most = Math.max(...counts);
    const pairs = unequalPairs(square.reduce((packed, value, index) => packed | (value << (8 * index))));
    if (counts.filter((count) => count === most).length === most)
      winners.fill(8 * counts.indexOf(most), 4 * pairs, 4 * pairs + 4);
  }
  return winners;
}

const WINNERS = createWinners();

/** Gives each parent cell's value to all four of its own. */
function double({ width, height, start, stride }: Patch, source: number, parentStride: number): void {
  const rowWords = stride >> 2;
  for (let row = 0; 2 * row < height; row++) {
    const first = source + row * parentStride;
    const end = first + (width >> 1);
    for (let at = first, word = (start >> 2) + 2 * row * rowWords; at < end; at = (at + 4) | 0, word = (word + 2) | 0) {
      const four = fourAt(at);
      const west = Math.imul((four & 0xff) | ((four & 0xff00) << 8), 0x101);
      const east = Math.imul(((four >> 16) & 0xff) | ((four >>> 24) << 16), 0x101);
      words[word] = west;
      words[(word + 1) | 0] = east;
      words[(word + rowWords) | 0] = west;
      words[(word + rowWords + 1) | 0] = east;
    }
  }
}

/** Decides the three new cells of each marked square. `table` is the offset of the corner's rule in `WINNERS`. */
function settleSquares({ x, z, start, stride }: Patch, parent: Patch, count: number, table: number): void {
  const source = parent.indexOf(x >> 1, z >> 1);
  const parentStride = parent.stride;
  const seed = lowSeed();
  const stirredSeed = mixLow(seed, 0);
  for (let index = 0; index < count; index++) {
    const mark = marks[index];
    const cellX = (x + (columnOf(mark) << 1)) | 0;
    const cellZ = (z + (rowOf(mark) << 1)) | 0;
    const first = mixLow(mixLow(mixLow((stirredSeed + cellX) | 0, cellZ), cellX), cellZ);
    const second = mixLow(first, seed);
    const third = mixLow(second, seed);
    // A choice is a shift of the four cells packed together, because a branch on a coin toss is the slowest kind.
    // The toss is a state's bit 24, moved to be worth 16 for the south cell and 8 for the east.
    const square = squareAt((source + offsetOf(mark, parentStride)) | 0, parentStride);
    const target = (start + (offsetOf(mark, stride) << 1)) | 0;
    cells[(target + stride) | 0] = square >> ((first >> 20) & 16);
    cells[(target + 1) | 0] = square >> ((second >> 21) & 8);
    cells[(target + stride + 1) | 0] = square >> WINNERS[table | (unequalPairs(square) << 2) | ((third >> 24) & 3)];
  }
}

function zoomCells(output: Patch, parent: Patch, table: number): void {
  const squares = { x: output.x >> 1, z: output.z >> 1, width: output.width >> 1, height: output.height >> 1 };
  double(output, parent.indexOf(squares.x, squares.z), parent.stride);
  settleSquares(output, parent, markCells(mixedSquares, parent, squares), table);
}

export const zoom: Rule = {
  title: 'Zoom',
  summary: 'Doubles the detail, settling corners by majority.',
  takes: [KINDS],
  zoom: 2,
  draws: true,
  spreads: true,
  prepare: () => (output, parent) => zoomCells(output, parent, BY_MAJORITY),
};

export const fuzzyZoom: Rule = {
  ...zoom,
  title: 'Fuzzy zoom',
  summary: 'Doubles the detail, with every new cell a random neighbour.',
  prepare: () => (output, parent) => zoomCells(output, parent, BY_DRAW),
};
