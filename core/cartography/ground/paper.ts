import { type MapSize, spanKm } from '../../geometry/mesh.ts';
import { smoothstep } from '../../geometry/scalar.ts';
import { hashPair, unitOfHash } from '../../random/hash.ts';
import { type Frame, pixelsPerUnit } from '../frame.ts';
import { grainAt, visibleOctaves } from './detail.ts';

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

/** Stains and browns a frame's RGBA rows, and gives them the tooth of rough paper. */
export function addPaper(pixels: Uint8ClampedArray, size: MapSize, frame: Frame): void {
  const scale = pixelsPerUnit(frame);
  const spanPixels = spanKm(size) * scale;
  const stains = visibleOctaves(STAIN_SPANS * spanPixels, STEP_PIXELS);
  const [firstColumn, firstRow] = [Math.floor(frame.left / STEP_PIXELS), Math.floor(frame.top / STEP_PIXELS)];
  const columns = Math.ceil(frame.width / STEP_PIXELS) + 2;
  const ages = Float32Array.from({ length: columns * (Math.ceil(frame.height / STEP_PIXELS) + 2) }, (_, node) => {
    const [x, y] = [
      (firstColumn + (node % columns)) * STEP_PIXELS,
      (firstRow + Math.floor(node / columns)) * STEP_PIXELS,
    ];
    const stain = grainAt(stains, { x, y });
    const fresh = (position: number, km: number): number =>
      smoothstep(-0.4, 1, Math.min(position, km * scale - position) / (BROWNING_SPANS * spanPixels) + 0.25 * stain);
    return STAIN_DEPTH * stain + BROWNING_DEPTH * (1 - fresh(x, size.widthKm) * fresh(y, size.heightKm));
  });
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
