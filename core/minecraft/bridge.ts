import { cellsIn, sampleCodes, samplingFor } from '../cartography/layer-map/sampling.ts';
import type { MapSize } from '../geometry/mesh.ts';
import { clamp } from '../geometry/scalar.ts';
import { InputError } from '../input-error.ts';
import { IS_OCEANIC } from '../layers/biomes.ts';
import type { Area } from '../layers/patch.ts';
import { MOST_ELONGATION, sizeOfShape, widthLimitsKm } from '../regions/imported/map-size.ts';
import { USUAL_PEAK_M } from '../regions/imported/terrain.ts';
import { TOWN_COUNT } from '../regions/settlements.ts';
import { ATLAS_STRUCTURES, type LayersSource, type SeedStructure } from '../regions/source.ts';
import type { Settings } from '../regions/world.ts';
import { formatNumber } from '../wording.ts';
import { BORDER_BLOCKS, createGenerator, type Source } from './layer-world.ts';
import { locateStructures } from './structures.ts';

/** Less holds no more than one biome. In more, the seed's coasts are finer than a usual world's cells. */
const SIDE_BLOCKS = { least: 64, most: 50_000 };
/** Twenty for each cell of a usual world, and few enough to make while the user waits. */
const ATLAS_SAMPLES = 2_000_000;
/** The layers that are sampled: single blocks, the finest with rivers, and the coarsest whose coasts are final. */
const BLOCKS = { single: 1, withRivers: 4, withCoasts: 16 };
const AMPLIFIED_PEAK_M = 7000;

function checkAtlasArea({ x, z, width, height }: Area): void {
  const { least, most } = SIDE_BLOCKS;
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  if (shorter < least || longer > most)
    throw new InputError(`An atlas must be from ${least} to ${formatNumber(most)} blocks on each side.`);
  if (longer > MOST_ELONGATION * shorter)
    throw new InputError(`That area is too narrow: one side may be at most ${MOST_ELONGATION} times the other.`);
  if (Math.min(x, z) < -BORDER_BLOCKS || Math.max(x + width, z + height) > BORDER_BLOCKS)
    throw new InputError(`The area crosses the world border, at ${formatNumber(BORDER_BLOCKS)} blocks.`);
}

/** As wide as a usual world unless a scale is given. Refuses an area or a scale that no atlas can have. */
export function sizeOfAtlas(area: Area, kmPerBlock?: number): MapSize {
  checkAtlasArea(area);
  const shape = area.width / area.height;
  if (kmPerBlock === undefined) return sizeOfShape(shape);
  const widthKm = Math.round(kmPerBlock * area.width);
  const [least, most] = widthLimitsKm(shape);
  if (widthKm >= least && widthKm <= most) return sizeOfShape(shape, widthKm);
  throw new InputError(
    `At ${kmPerBlock} km to a block the atlas would be ${formatNumber(widthKm)} km wide. It must be from ${formatNumber(least)} to ${formatNumber(most)} km.`,
  );
}

/** The biomes of an area in about so many samples, or fewer, without its structures. */
export function sampleLayers(world: Source, area: Area, mostSamples: number): LayersSource {
  let blocksPerSample = BLOCKS.single;
  while (area.width * area.height > mostSamples * blocksPerSample * blocksPerSample)
    blocksPerSample = Math.max(BLOCKS.withRivers, 2 * blocksPerSample);
  const generator = createGenerator(world);
  const layerBlocks =
    blocksPerSample > BLOCKS.withCoasts ? BLOCKS.withCoasts : Math.min(blocksPerSample, BLOCKS.withRivers);
  const sampling = samplingFor(generator.nodes, layerBlocks);
  const box = { left: area.x, top: area.z, right: area.x + area.width, bottom: area.z + area.height };
  const cells = cellsIn(box, blocksPerSample);
  const biomes = sampleCodes(generator, { ...sampling, step: blocksPerSample / sampling.node.blocksPerCell }, cells);
  return { kind: 'layers', columns: cells.width, rows: cells.height, biomes, area, blocksPerSample, structures: [] };
}

export function checkHasLand({ biomes }: LayersSource): void {
  if (biomes.every((id) => IS_OCEANIC[id])) throw new InputError('That area is all ocean. Choose one with some land.');
}

/** The source of a region world, with the settings that keep it true to the seed. */
export interface Bridge {
  source: LayersSource;
  settings: Settings;
}

/** Enough towns for every village, and no fewer than a usual world has. */
function townsFor(structures: readonly SeedStructure[]): number {
  const { step, maximum, default: usual } = TOWN_COUNT;
  const villages = structures.filter(({ kind }) => kind === 'village').length;
  return clamp(step * Math.ceil(villages / step), usual, maximum);
}

/** The area is in blocks. */
export function bridgeLayers(world: Source, area: Area, kmPerBlock?: number): Bridge {
  const size = sizeOfAtlas(area, kmPerBlock);
  const ground = sampleLayers(world, area, ATLAS_SAMPLES);
  checkHasLand(ground);
  const structures = ATLAS_STRUCTURES.flatMap((kind) =>
    locateStructures(world, area, [kind]).map(({ x, z }) => ({ kind, x, z })),
  );
  const peakM = world.game.worldType === 'amplified' ? AMPLIFIED_PEAK_M : USUAL_PEAK_M;
  // Sunken basins would put lakes where the seed has dry land.
  return {
    source: { ...ground, structures },
    settings: { ...size, peakM, lakes: 0, settlements: townsFor(structures) },
  };
}
