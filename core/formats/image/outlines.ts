import { InputError } from '../../input-error.ts';
import type { Samples } from '../../regions/source.ts';
import { borderSamples, countOf, growMask, labelSpaces, spanOf, widenSpaces } from './masks.ts';

/** Half the widest pen, and half the widest gap that is closed, in spans. */
const PEN_REACH = 0.008;
const GAP_REACH = 0.005;
/** In a drawing of lines, no more than this share of the ink is farther from the paper than a pen reaches. */
const MOST_SOLID_INK = 0.05;
/** A ring on land that is smaller than this share of the image is a symbol or a letter, not a lake. */
const LEAST_LAKE_SHARE = 0.0005;

function reachOf(size: Samples, spans: number): number {
  return Math.max(1, Math.round(spans * spanOf(size)));
}

export function isLineDrawing(size: Samples, isInk: Uint8Array): boolean {
  const isPaper = isInk.map((ink) => 1 - ink);
  const solidCount = isInk.length - countOf(growMask(size, isPaper, reachOf(size, PEN_REACH)));
  return solidCount <= MOST_SOLID_INK * countOf(isInk);
}

/** How many lines part each space from the one that has most of the image's border. `labels` covers every sample. */
function countCrossings(size: Samples, labels: Int32Array, spaceCount: number): Map<number, number> {
  const beside = Array.from({ length: spaceCount }, () => new Set<number>());
  const join = (first: number, second: number): void => {
    if (first === second) return;
    beside[first].add(second);
    beside[second].add(first);
  };
  for (let sample = 0; sample < labels.length; sample++) {
    if (sample % size.columns > 0) join(labels[sample], labels[sample - 1]);
    if (sample >= size.columns) join(labels[sample], labels[sample - size.columns]);
  }
  const onBorder = new Int32Array(spaceCount);
  for (const sample of borderSamples(size)) onBorder[labels[sample]]++;
  const crossings = new Map([[onBorder.indexOf(onBorder.reduce((most, count) => Math.max(most, count))), 0]]);
  for (const [space, count] of crossings) {
    for (const other of beside[space]) if (!crossings.has(other)) crossings.set(other, count + 1);
  }
  return crossings;
}

/** The land inside drawn coasts, which need not quite meet. A ring inside a coast is a lake, and so on inward. */
export function fillOutlines(size: Samples, isInk: Uint8Array): Uint8Array {
  const { labels, sizes } = labelSpaces(size, growMask(size, isInk, reachOf(size, GAP_REACH)));
  const toInk = widenSpaces(size, labels, isInk);
  const crossings = countCrossings(size, widenSpaces(size, toInk), sizes.length);
  // What no space reaches is ink, or the inside of an islet.
  const isLand = sizes.map((count, space) => {
    const crossed = crossings.get(space) ?? 1;
    return Number(space === 0 || crossed % 2 === 1 || (crossed > 0 && count < LEAST_LAKE_SHARE * labels.length));
  });
  const land = new Uint8Array(toInk.length).map((_, sample) => isLand[toInk[sample]]);
  if (countOf(land) === countOf(isInk))
    throw new InputError('Its lines enclose no land. Close the gaps in the coasts, or read it as filled shapes.');
  return land;
}
