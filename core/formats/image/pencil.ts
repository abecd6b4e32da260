import { sampleRaster } from '../../geometry/raster.ts';
import type { GreyImage } from './decode.ts';
import { countOf, labelSpaces, spanOf } from './masks.ts';
import { fillOutlines, isLineDrawing } from './outlines.ts';
import { joinEnds } from './pencil-ends.ts';

// In a photograph or a scan of a drawing, one side of the paper can be darker than the lines on the other. Each sample
// is therefore compared with the paper around it.

/** The paper's tone is taken in patches of so many spans, and at least so many samples, across. */
const PATCH_SPANS = 0.04;
const LEAST_PATCH = 8;
/** Paper in shadow is at least this share as bright as paper in the light. A heightmap runs down to black. */
const DEEPEST_SHADOW = 0.35;
/** The lines' full strength is the darkness that this share of the samples exceed. */
const FIRMEST_SHARE = 0.002;
/** An image whose lines are darker than their paper by less than this share is no drawing. */
const FAINTEST_DRAWING = 0.12;
/** A line is followed until it fades to this share of its full strength. */
const FAINTEST_LINE = 0.3;
/** Relief stands above its surroundings as much as below them, but next to nothing is lighter than paper. */
const MOST_LIGHT_PER_INK = 0.05;
/** A drawing is mostly paper. */
const MOST_INK_SHARE = 0.2;
/** An island is mostly paper. One too small for that is a blob, which fills much of the square around it. */
const MOST_ISLAND_INK = 0.3;
const LEAST_BLOB_FILL = 0.45;

/** The median grey of each sample's surroundings, or nothing if they are too dark somewhere to be paper. */
function paperTones(image: GreyImage): Float32Array | undefined {
  const { columns, rows, greys } = image;
  const side = Math.max(LEAST_PATCH, Math.round(PATCH_SPANS * spanOf(image)));
  const patches = { columns: Math.ceil(columns / side), rows: Math.ceil(rows / side), stepKm: 1 };
  if (Math.min(patches.columns, patches.rows) < 2) return undefined;
  const medians = new Float32Array(patches.columns * patches.rows).map((_, patch) => {
    const [left, top] = [(patch % patches.columns) * side, Math.floor(patch / patches.columns) * side];
    const some: number[] = [];
    for (let y = top; y < Math.min(top + side, rows); y += 2)
      for (let x = left; x < Math.min(left + side, columns); x += 2) some.push(greys[y * columns + x]);
    return Float32Array.from(some).sort()[some.length >> 1];
  });
  if (Math.min(...medians) <= DEEPEST_SHADOW * Math.max(...medians)) return undefined;
  return greys.map((_, sample) =>
    sampleRaster(patches, medians, (sample % columns) / side - 0.5, Math.floor(sample / columns) / side - 0.5),
  );
}

/** Rubs out the words, arrows and waves in the sea, which would else become thin islands. */
function withoutWriting(image: GreyImage, isInk: Uint8Array): Uint8Array {
  const isSea = fillOutlines(image, isInk).map((isLand) => 1 - isLand);
  const { labels, sizes } = labelSpaces(image, isSea);
  const islands = sizes.map(() => ({ ink: 0, left: image.columns, top: image.rows, right: 0, bottom: 0 }));
  for (let sample = isInk.indexOf(1); sample >= 0; sample = isInk.indexOf(1, sample + 1)) {
    const [island, x, y] = [islands[labels[sample]], sample % image.columns, Math.floor(sample / image.columns)];
    island.ink++;
    [island.left, island.right] = [Math.min(island.left, x), Math.max(island.right, x + 1)];
    [island.top, island.bottom] = [Math.min(island.top, y), Math.max(island.bottom, y + 1)];
  }
  const isKept = islands.map(({ ink, left, top, right, bottom }, label) => {
    const side = Math.max(right - left, bottom - top);
    return ink < MOST_ISLAND_INK * sizes[label] || sizes[label] > LEAST_BLOB_FILL * side * side;
  });
  return isInk.map((ink, sample) => (isKept[labels[sample]] ? ink : 0));
}

/** A mask of the thin dark lines on light paper, however it is lit; nothing if the image is not such a drawing. */
export function findPencil(image: GreyImage): Uint8Array | undefined {
  const darkness = paperTones(image)?.map((paper, sample) => 1 - image.greys[sample] / paper);
  if (!darkness) return undefined;
  const marks = darkness.filter((dark) => dark > FAINTEST_DRAWING).sort();
  const strength = marks.at(-Math.ceil(FIRMEST_SHARE * darkness.length));
  if (strength === undefined) return undefined;
  const threshold = FAINTEST_LINE * strength;
  const isInk = new Uint8Array(darkness.length).map((_, sample) => Number(darkness[sample] > threshold));
  const inkCount = countOf(isInk);
  const lightCount = darkness.filter((dark) => dark < -threshold).length;
  const isDrawing = inkCount < MOST_INK_SHARE * isInk.length && lightCount < MOST_LIGHT_PER_INK * inkCount;
  return isDrawing && isLineDrawing(image, isInk) ? withoutWriting(image, joinEnds(image, isInk)) : undefined;
}
