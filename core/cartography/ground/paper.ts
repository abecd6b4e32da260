import { type MapSize, spanKm } from '../../geometry/mesh.ts';
import { smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';
import { type Frame, pixelsPerUnit } from '../frame.ts';
import { addGrain, visibleOctaves } from './detail.ts';

/** The widest stains, and how far in from its edges the sheet has browned, in spans. */
const STAIN_SPANS = 0.16;
const BROWNING_SPANS = 0.07;
const STAIN_DEPTH = 0.034;
const BROWNING_DEPTH = 0.11;
const TOOTH_DEPTH = 0.022;
/** Stains change slowly, so they are worked out only at every so many pixels. */
const STEP_PIXELS = 8;
/** Age takes most from the blue, which is what turns paper brown. */
const FADING = [0.75, 1, 1.55];

/** How aged the paper is at even nodes around a frame, row by row. */
interface Ages {
  values: Float64Array;
  columns: number;
  /** The first node's place, in steps from the map's corner. */
  firstColumn: number;
  firstRow: number;
}

function findAges(size: MapSize, frame: Frame): Ages {
  const scale = pixelsPerUnit(frame);
  const spanPixels = spanKm(size) * scale;
  const stains = visibleOctaves(STAIN_SPANS * spanPixels, STEP_PIXELS);
  const [firstColumn, firstRow] = [frame.left, frame.top].map((pixels) => Math.floor(pixels / STEP_PIXELS));
  const [columns, rows] = [frame.width, frame.height].map((pixels) => Math.ceil(pixels / STEP_PIXELS) + 2);
  const x = Float64Array.from({ length: columns }, (_, column) => (firstColumn + column) * STEP_PIXELS);
  const freshness = (position: number, km: number, stain: number): number =>
    smoothstep(-0.4, 1, Math.min(position, km * scale - position) / (BROWNING_SPANS * spanPixels) + 0.25 * stain);
  const values = new Float64Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const y = (firstRow + row) * STEP_PIXELS;
    const ages = values.subarray(row * columns, (row + 1) * columns);
    addGrain(stains, { count: columns, x, y }, ages);
    for (let column = 0; column < columns; column++) {
      const stain = ages[column];
      const fresh = freshness(x[column], size.widthKm, stain) * freshness(y, size.heightKm, stain);
      ages[column] = STAIN_DEPTH * stain + BROWNING_DEPTH * (1 - fresh);
    }
  }
  return { values, columns, firstColumn, firstRow };
}

/** Stains and browns a frame's RGBA rows, and gives them the tooth of rough paper. */
export function addPaper(pixels: Uint8ClampedArray, size: MapSize, frame: Frame): void {
  const { values: ages, columns, firstColumn, firstRow } = findAges(size, frame);
  const toothScale = 1 / Math.max(1, Math.round(frame.pixelsPerPoint));
  for (let y = frame.top, pixel = 0; y < frame.top + frame.height; y++) {
    const down = (y % STEP_PIXELS) / STEP_PIXELS;
    const rowStart = (Math.floor(y / STEP_PIXELS) - firstRow) * columns - firstColumn;
    for (let x = frame.left; x < frame.left + frame.width; x++, pixel += 4) {
      const node = rowStart + Math.floor(x / STEP_PIXELS);
      const west = ages[node] + (ages[node + columns] - ages[node]) * down;
      const east = ages[node + 1] + (ages[node + 1 + columns] - ages[node + 1]) * down;
      const tooth = unitOfHash(hashPair((x * toothScale) | 0, (y * toothScale) | 0)) - 0.5;
      const age = west + ((east - west) * (x % STEP_PIXELS)) / STEP_PIXELS + TOOTH_DEPTH * tooth;
      for (let channel = 0; channel < 3; channel++) pixels[pixel + channel] *= 1 - FADING[channel] * age;
    }
  }
}
