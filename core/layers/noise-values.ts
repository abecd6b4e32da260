import { type Area, cells, type Patch } from './patch.ts';
import { noiseAt } from './rules/rivers.ts';
import { type Runner, request, useDice } from './runner.ts';

// A patch holds only codes for river noise. The noise itself is drawn again, for the cell that a code was copied from.

/** Zoomed noise is a copy of one of the four nearest cells of the layer that drew it: the one with the same code. */
function noiseOfCode(drawn: Patch, west: number, north: number, code: number): number {
  let corner = 0;
  while (corner < 3 && cells[drawn.indexOf(west + (corner & 1), north + (corner >> 1))] !== code) corner++;
  return noiseAt(west + (corner & 1), north + (corner >> 1));
}

/** The noise over a piece of a layer, row by row. `line` runs from that layer, through its zooms, to the one that draws. */
export function traceNoise(line: readonly Runner[], piece: Area): Int32Array {
  const { x, z, width, height } = piece;
  const shift = line.length - 1;
  const source = line[shift];
  // A patch that was kept could have been made from codes that the source has since replaced.
  for (const { patch } of line) patch.forget();
  const nearest = { x: x >> shift, z: z >> shift, width: (width >> shift) + 3, height: (height >> shift) + 3 };
  const drawn = request(source, nearest, false);
  const zoomed = request(line[0], piece, false);
  const values = new Int32Array(width * height);
  useDice(source);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const code = cells[zoomed.indexOf(x + column, z + row)];
      if (code !== 0)
        values[row * width + column] = noiseOfCode(drawn, (x + column) >> shift, (z + row) >> shift, code);
    }
  }
  return values;
}
