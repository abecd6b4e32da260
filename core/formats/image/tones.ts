import { type Samples, TOP_LEVEL } from '../../regions/source.ts';

export interface Levels extends Samples {
  levels: Uint16Array;
}

/** An image's levels as two classes: the level that parts them, and the median of each. */
export interface Tones {
  threshold: number;
  dark: number;
  light: number;
  /** The number of samples in the smaller class. */
  fewerCount: number;
}

/** A level within this share of the gap between the tones is one of them, with noise. */
const TONE_SLACK = 0.1;
/** A level that changes by this share of the gap within so many samples is on a drawn edge. */
const EDGE_CHANGE = 0.2;
const EDGE_REACH = 2;
/** A sketch has fewer shaded samples than this share of its rarer tone's. */
const MOST_SHADING = 0.1;
/** A tiny or rugged heightmap is steep everywhere, but then more than this share of it is of neither tone. */
const MOST_BETWEEN = 0.25;

export function countLevels(levels: Uint16Array): Int32Array {
  const counts = new Int32Array(TOP_LEVEL + 1);
  for (let sample = 0; sample < levels.length; sample++) counts[levels[sample]]++;
  return counts;
}

/** The level of the sample that has so many below it. */
export function levelOfRank(counts: Int32Array, rank: number): number {
  let level = 0;
  for (let seen = counts[0]; seen <= rank && level < TOP_LEVEL; seen += counts[level]) level++;
  return level;
}

/** Otsu's method: the split with the greatest variance between its classes. */
export function findTones(levels: Uint16Array): Tones {
  const counts = countLevels(levels);
  const total = counts.reduce((sum, count, level) => sum + count * level, 0);
  let best = { variance: -1, darkCount: 0 };
  for (let level = 0, darkCount = 0, darkSum = 0; level < TOP_LEVEL; level++) {
    darkCount += counts[level];
    darkSum += counts[level] * level;
    const lightCount = levels.length - darkCount;
    const gap = (total - darkSum) / lightCount - darkSum / darkCount;
    const variance = darkCount * lightCount * gap * gap;
    if (variance > best.variance) best = { variance, darkCount };
  }
  const { darkCount } = best;
  const [dark, light] = [darkCount / 2, (darkCount + levels.length - 1) / 2].map((rank) => levelOfRank(counts, rank));
  return { threshold: (dark + light) / 2, dark, light, fewerCount: Math.min(darkCount, levels.length - darkCount) };
}

/** A heightmap has gentle slopes between its tones. In a sketch, all that lies between them is on a sharp edge. */
export function isTwoTone({ columns, rows, levels }: Levels, { dark, light, fewerCount }: Tones): boolean {
  const gap = light - dark;
  const steps = [1, EDGE_REACH].flatMap((reach) => [-reach, reach, -reach * columns, reach * columns]);
  const most = MOST_SHADING * fewerCount;
  let [shaded, between] = [0, 0];
  for (let sample = 0; sample < columns * rows && shaded <= most; sample++) {
    const level = levels[sample];
    if (Math.min(Math.abs(level - dark), Math.abs(level - light)) <= TONE_SLACK * gap) continue;
    between++;
    if (!steps.some((step) => Math.abs(levels[sample + step] - level) > EDGE_CHANGE * gap)) shaded++;
  }
  return shaded <= most && between < MOST_BETWEEN * levels.length;
}
