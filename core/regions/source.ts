import type { Area } from '../layers/patch.ts';

/** Even rows of samples, the north row first. */
export interface Samples {
  columns: number;
  rows: number;
}

export interface ImageSource extends Samples {
  /** A sketch holds only coasts: its land is what lies above half of `TOP_LEVEL`. */
  kind: 'image' | 'sketch';
  /** From 0 for the lowest ground to `TOP_LEVEL` for the highest. */
  levels: Uint16Array;
  /** Whether it is a world's own heightmap, whose sea floor is true and whose level patches are lakes. */
  isExport: boolean;
}

/** The seed's structures that an atlas keeps. */
export const ATLAS_STRUCTURES = [
  'village',
  'desert_pyramid',
  'jungle_temple',
  'swamp_hut',
  'igloo',
  'monument',
] as const;

/** In blocks. */
export interface SeedStructure {
  kind: (typeof ATLAS_STRUCTURES)[number];
  x: number;
  z: number;
}

export interface LayersSource extends Samples {
  kind: 'layers';
  /** The game's ids. The first sample is the one that holds the area's north-west block. */
  biomes: Uint8Array;
  /** In blocks. */
  area: Area;
  blocksPerSample: number;
  structures: SeedStructure[];
}

/** Terrain from elsewhere, which takes the place of the plates and the noise. A world keeps it, to be made again from. */
export type Source = ImageSource | LayersSource;

export const TOP_LEVEL = 65_535;
/** Two samples for each cell of the finest mesh, and enough for an engine's 2049 by 2049. */
export const MOST_SAMPLES = 4_200_000;
