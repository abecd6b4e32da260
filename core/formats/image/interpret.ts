import { clamp } from '../../geometry/scalar.ts';
import { InputError } from '../../input-error.ts';
import { sizeOfShape } from '../../regions/imported/map-size.ts';
import { SOURCE_PARAMETERS, USUAL_PEAK_M } from '../../regions/imported/terrain.ts';
import { type ImageSource, TOP_LEVEL } from '../../regions/source.ts';
import type { Settings } from '../../regions/world.ts';
import type { Description, GreyImage } from './decode.ts';
import { borderSamples, countOf } from './masks.ts';
import { fillOutlines, isLineDrawing } from './outlines.ts';
import { findPencil } from './pencil.ts';
import { CLEAR, WHITE } from './pixels.ts';
import { countLevels, findTones, isTwoTone, type Levels, levelOfRank, type Tones } from './tones.ts';

export const READINGS = ['heights', 'shapes', 'outlines'] as const;
export type Reading = (typeof READINGS)[number];

export interface ReadingChoices {
  /** Judged from the image unless given. */
  reading?: Reading;
  /** Swaps land and sea, or high and low. */
  isInverted?: boolean;
}

export interface ImportedImage {
  reading: Reading;
  source: ImageSource;
  /** Those that suit it. */
  settings: Settings;
}

interface GreyRange {
  darkest: number;
  lightest: number;
  hasClear: boolean;
}

/** Where an image has transparent sea, its darkest land starts at this percent of the levels, and the coast at half of it. */
const OPAQUE_FLOOR_PERCENT = 1;
/** A level that this share of an image has exactly, with less than half of it lower, is a sea painted flat. */
const FLAT_SEA_SHARE = 0.1;
/** JPEG's ripples stand about this percent above a flat sea. */
const RIPPLE_PERCENT = 1.5;
/** The share of sea in a heightmap that shows no coast. */
const USUAL_SEA_SHARE = 0.5;
/** A heightmap has a shape that its maker wants, so its valleys are cut only half way and no basins are sunk. */
const GENTLE_EROSION = { erosion: 0.5, lakes: 0 };

function measureRange({ greys }: GreyImage): GreyRange {
  const range = { darkest: WHITE, lightest: 0, hasClear: false };
  for (let sample = 0; sample < greys.length; sample++) {
    if (greys[sample] === CLEAR) range.hasClear = true;
    else {
      range.darkest = Math.min(range.darkest, greys[sample]);
      range.lightest = Math.max(range.lightest, greys[sample]);
    }
  }
  if (range.darkest > range.lightest) throw new InputError('The image is wholly transparent, so it has no land.');
  if (range.darkest === range.lightest && !range.hasClear)
    throw new InputError('The image is all one shade, so it has no coast.');
  return range;
}

/** Spreads the greys over all the levels. Transparent samples are lowest either way up. */
function stretch({ columns, rows, greys }: GreyImage, range: GreyRange, isInverted: boolean): Levels {
  const { darkest, lightest, hasClear } = range;
  const floor = hasClear ? (OPAQUE_FLOOR_PERCENT / 100) * TOP_LEVEL : 0;
  const levels = new Uint16Array(greys.length);
  for (let sample = 0; sample < greys.length; sample++) {
    if (greys[sample] === CLEAR) continue;
    const rise = isInverted ? lightest - greys[sample] : greys[sample] - darkest;
    levels[sample] = Math.round(floor + (TOP_LEVEL - floor) * (lightest > darkest ? rise / (lightest - darkest) : 1));
  }
  return { columns, rows, levels };
}

function guessSeaLevel({ levels }: Levels, { hasClear }: GreyRange, isLossy: boolean): number {
  if (hasClear) return OPAQUE_FLOOR_PERCENT / 2;
  const counts = countLevels(levels);
  const median = levelOfRank(counts, USUAL_SEA_SHARE * levels.length);
  const flat = counts.subarray(0, median + 1).findIndex((count) => count >= FLAT_SEA_SHARE * levels.length);
  const percent = (100 * (flat < 0 ? median : flat)) / TOP_LEVEL + (flat >= 0 && isLossy ? RIPPLE_PERCENT : 0);
  return Math.min(Math.ceil(100 * percent) / 100, SOURCE_PARAMETERS.seaLevel.maximum);
}

/** The size and the heights that a world's own heightmap had. Its valleys are already cut. */
function settingsOfExport(description: Description, { darkest, lightest }: GreyRange): Settings {
  const { areaKm, metresAt0, metresAt65535, seaLevelValue } = description;
  const { seaLevel, peakM } = SOURCE_PARAMETERS;
  const widthKm = areaKm.right - areaKm.left;
  const percent = clamp((100 * (seaLevelValue - darkest)) / (lightest - darkest), 0, seaLevel.maximum);
  const highestM = Math.round(metresAt0 + (lightest / WHITE) * (metresAt65535 - metresAt0));
  return {
    ...sizeOfShape(widthKm / (areaKm.bottom - areaKm.top), widthKm),
    seaLevel: Math.round(1e4 * percent) / 1e4,
    peakM: clamp(highestM, peakM.minimum, peakM.maximum),
    erosion: 0,
    lakes: 0,
  };
}

/** What was drawn. The paper is the tone that has most of the border. */
function findInk(image: Levels, { threshold }: Tones): Uint8Array {
  const border = borderSamples(image);
  const isPaperLight = 2 * border.filter((sample) => image.levels[sample] > threshold).length > border.length;
  return new Uint8Array(image.levels.length).map((_, sample) =>
    Number(image.levels[sample] > threshold !== isPaperLight),
  );
}

function readSketch(image: GreyImage, range: GreyRange, drawn: Uint8Array, choices: ReadingChoices): ImportedImage {
  const { columns, rows, greys } = image;
  const isSparse = 2 * countOf(drawn) < drawn.length;
  const reading = choices.reading ?? (isSparse && isLineDrawing(image, drawn) ? 'outlines' : 'shapes');
  const isInside = reading === 'outlines' ? fillOutlines(image, drawn) : drawn;
  // Lines of one colour on a clear sheet have clear land inside them, and such a sheet has nothing else to swap with.
  const keepsClear = range.lightest > range.darkest && reading === 'shapes';
  const isSea = (sample: number): boolean =>
    isInside[sample] === Number(choices.isInverted ?? false) || (keepsClear && greys[sample] === CLEAR);
  const levels = new Uint16Array(greys.length).map((_, sample) => (isSea(sample) ? 0 : TOP_LEVEL));
  return {
    reading,
    source: { kind: 'sketch', columns, rows, levels, isExport: false },
    settings: { ...sizeOfShape(columns / rows), peakM: USUAL_PEAK_M },
  };
}

/** An export of an inland area has no pixel as low as the sea, from which its heights are measured. */
function rangeOfExport({ seaLevelValue }: Description, range: GreyRange): GreyRange {
  if (range.lightest <= seaLevelValue) throw new InputError('The heightmap is all sea, so it has no land.');
  return { ...range, darkest: Math.min(range.darkest, seaLevelValue) };
}

function readHeights(image: GreyImage, seen: GreyRange, isInverted: boolean): ImportedImage {
  const description = isInverted || seen.hasClear ? undefined : image.description;
  const range = description ? rangeOfExport(description, seen) : seen;
  const levels = stretch(image, range, isInverted);
  const settings = description
    ? settingsOfExport(description, range)
    : {
        ...sizeOfShape(image.columns / image.rows),
        ...GENTLE_EROSION,
        seaLevel: guessSeaLevel(levels, range, image.isLossy),
        peakM: USUAL_PEAK_M,
      };
  return { reading: 'heights', source: { kind: 'image', ...levels, isExport: description !== undefined }, settings };
}

/** Turns an image into a world's source. */
export function interpretImage(image: GreyImage, choices: ReadingChoices = {}): ImportedImage {
  const { reading = image.description && 'heights', isInverted = false } = choices;
  const range = measureRange(image);
  if (reading === 'heights') return readHeights(image, range, isInverted);
  const pencil = reading === 'shapes' || range.hasClear ? undefined : findPencil(image);
  if (pencil) return readSketch(image, range, pencil, choices);
  const levels = stretch(image, range, false);
  const tones = findTones(levels.levels);
  if (!reading && !isTwoTone(levels, tones)) return readHeights(image, range, isInverted);
  return readSketch(image, range, findInk(levels, tones), choices);
}
