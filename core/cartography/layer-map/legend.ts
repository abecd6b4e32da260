import { BIOME_OF_ID, ID } from '../../layers/biomes.ts';
import { isSpecial, NO_RIVER, noiseRemainder, plainClimate } from '../../layers/codes.ts';
import type { Kind } from '../../layers/rule.ts';
import { capitalize } from '../../wording.ts';
import { type Color, mixColors } from '../color.ts';

export interface Meaning {
  title: string;
  color: Color;
}

const OCEAN: Meaning = { title: 'Ocean', color: 0x23408e };
const CLIMATE_MEANINGS: readonly Meaning[] = [
  OCEAN,
  { title: 'Land (warm)', color: 0xe8b45a },
  { title: 'Lush', color: 0x5fa848 },
  { title: 'Cold', color: 0x6fb3b8 },
  { title: 'Freezing', color: 0xf0f4f8 },
];
const OCEAN_COLORS: Readonly<Record<number, Color>> = {
  [ID.warm_ocean]: 0xe07b4a,
  [ID.lukewarm_ocean]: 0xf0c080,
  [ID.ocean]: 0x7fb0cf,
  [ID.cold_ocean]: 0x3f6fb0,
  [ID.frozen_ocean]: 0xe6eef8,
};

export function biomeTitle(name: string): string {
  return capitalize(name.replaceAll('_', ' '));
}

function biomeMeaning(code: number): Meaning {
  const biome = BIOME_OF_ID.get(code);
  return biome ? { title: biomeTitle(biome.name), color: biome.color } : { title: `Value ${code}`, color: 0 };
}

function climateMeaning(code: number): Meaning {
  const plain = CLIMATE_MEANINGS[plainClimate(code)] ?? biomeMeaning(code);
  return isSpecial(code) ? { title: `${plain.title}, special`, color: mixColors(plain.color, 0xc2185b, 0.55) } : plain;
}

/** Rivers depend on the noise's parity and mutations on its remainder, so those are what its colour shows. */
function noiseMeaning(code: number): Meaning {
  if (code === 0) return OCEAN;
  const [parity, color] = code & 1 ? ['Odd', 0xe9dcc0] : ['Even', 0x8d7f6a];
  const effect = ['mutates its hills', 'mutates its biome'][noiseRemainder(code)];
  return effect
    ? { title: `${parity}; ${effect}`, color: mixColors(color, noiseRemainder(code) ? 0xc2185b : 0x00897b, 0.55) }
    : { title: parity, color };
}

/** What a code stands for in a layer of a kind. */
export function meaningOf(kind: Kind, code: number): Meaning {
  if (kind === 'climate') return climateMeaning(code);
  if (kind === 'noise') return noiseMeaning(code);
  if (kind === 'river')
    return code === NO_RIVER ? { title: 'No river', color: 0xece7da } : { title: 'River', color: 0x1f5fd0 };
  return kind === 'ocean' ? { ...biomeMeaning(code), color: OCEAN_COLORS[code] ?? 0 } : biomeMeaning(code);
}

/** Each code's colour. With a highlight, all that has another title is dimmed. */
export function paletteOf(kind: Kind, highlight?: string): Int32Array {
  return new Int32Array(256).map((_, code) => {
    const { title, color } = meaningOf(kind, code);
    if (highlight === undefined) return color;
    return title === highlight ? mixColors(color, 0xffffff, 0.22) : mixColors(color, 0x14161a, 0.8);
  });
}

export interface Share extends Meaning {
  /** From 0 to 1. */
  share: number;
}

/** What a set of codes holds, the commonest first. */
export function sharesOf(kind: Kind, codes: Uint8Array): Share[] {
  const counts = new Int32Array(256);
  for (let index = 0; index < codes.length; index++) counts[codes[index]]++;
  const shares = new Map<string, Share>();
  counts.forEach((count, code) => {
    if (count === 0) return;
    const meaning = meaningOf(kind, code);
    shares.set(meaning.title, { ...meaning, share: (shares.get(meaning.title)?.share ?? 0) + count / codes.length });
  });
  return [...shares.values()].sort((first, second) => second.share - first.share);
}
