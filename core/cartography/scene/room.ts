import { type Box, contains, overlaps } from '../../geometry/plane.ts';

/** The free space on a map, handed out first come, first served. */
export interface Room {
  isFree(boxes: readonly Box[]): boolean;
  /** Unlike `isFree`, it takes no account of the map's edges. */
  isTaken(box: Box): boolean;
  take(boxes: readonly Box[]): void;
}

const SQUARE_POINTS = 96;
/** More columns than any map has, so that a square's number is its own. */
const ROW_STRIDE = 1 << 16;

function squaresOf({ left, top, right, bottom }: Box): number[] {
  const squares: number[] = [];
  for (let row = Math.floor(top / SQUARE_POINTS); row * SQUARE_POINTS <= bottom; row++) {
    for (let column = Math.floor(left / SQUARE_POINTS); column * SQUARE_POINTS <= right; column++) {
      squares.push(row * ROW_STRIDE + column);
    }
  }
  return squares;
}

export function createRoom(bounds: Box): Room {
  const takenInSquare = new Map<number, Box[]>();
  const isTaken = (box: Box): boolean =>
    squaresOf(box).some((square) => takenInSquare.get(square)?.some((taken) => overlaps(taken, box)));
  return {
    isFree: (boxes) => boxes.every((box) => contains(bounds, box) && !isTaken(box)),
    isTaken,
    take(boxes: readonly Box[]): void {
      for (const box of boxes) {
        for (const square of squaresOf(box)) takenInSquare.getOrInsert(square, []).push(box);
      }
    },
  };
}
