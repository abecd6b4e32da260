import * as z from 'zod/mini';
import { LAYER_NAMES } from '../../core/cartography/layers.ts';
import { GRID_KM } from '../../core/cartography/look.ts';
import { DPI } from '../../core/cartography/picture.ts';
import { VIEWS, type ViewName } from '../../core/cartography/views.ts';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import { InputError } from '../../core/input-error.ts';
import { type LayerWorld, MAP_SCALES } from '../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS } from '../../core/minecraft/sights/kinds.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import type { World } from '../../core/regions/world.ts';
import { GOODS } from '../../core/simulation/economy/goods.ts';
import { type BiomePictureOptions, planBiomePicture } from '../jobs/biome-export.ts';
import { type LookOptions, stylePathOf } from '../jobs/look.ts';
import { USUAL_SCALE } from '../jobs/minecraft.ts';
import { FORMAT_NAMES, PRESET_NAMES, planRegionExport, type RegionExportOptions } from '../jobs/region-export.ts';
import { checkExportTarget } from '../jobs/targets.ts';
import type { Scale } from './minecraft.ts';
import { AREA, COUNT, checkKind, checkOptions, checkPath, WORK, type WorkOptions } from './options.ts';

interface WritingOptions extends WorkOptions {
  /** Replace the file even if it is a world. */
  force?: boolean;
  /** The share is from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Each is the option of `terrane export` that has its name. */
export interface ExportOptions extends WritingOptions, RegionExportOptions {}

/** Each is the option of `terrane minecraft map` that has its name. */
export interface BiomeExportOptions extends WritingOptions, BiomePictureOptions {
  scale?: Scale;
}

const flag = z.boolean();
const layers = z.array(z.enum(LAYER_NAMES));

const WRITING = {
  ...WORK,
  force: flag,
  onProgress: z.custom<(share: number) => void>((given) => typeof given === 'function'),
};

const EXPORT = z.partial(
  z.strictObject({
    ...WRITING,
    format: z.enum(FORMAT_NAMES),
    area: z.strictObject({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() }),
    width: COUNT,
    dpi: z.number().check(z.minimum(DPI.least), z.maximum(DPI.most)),
    preset: z.enum(PRESET_NAMES),
    gridPx: COUNT,
    style: z.string(),
    view: z.enum(Object.keys(VIEWS) as ViewName[]),
    good: z.enum(GOODS.map(({ id }) => id)),
    year: z.number(),
    units: z.enum(['km', 'miles']),
    title: z.string(),
    show: layers,
    hide: layers,
    bare: flag,
    grid: z.enum(['hex', 'square']),
    gridKm: z.number().check(z.minimum(GRID_KM.least), z.maximum(GRID_KM.most)),
    players: flag,
    textOnly: flag,
  } satisfies Record<keyof ExportOptions, z.ZodMiniType>),
);

const BIOME_EXPORT = z.extend(
  z.partial(
    z.strictObject({
      ...WRITING,
      scale: z.literal(MAP_SCALES),
      relief: flag,
      structures: z.union([z.array(z.enum(SIGHT_KINDS)), z.literal(['all', true])], {
        error: `Give true, "all", or a list of some of ${SIGHT_KINDS.join(', ')}`,
      }),
      pins: flag,
      grid: flag,
      legend: flag,
    }),
  ),
  { area: AREA },
);

async function write(
  path: string,
  world: AnyWorld,
  request: ExportRequest,
  options: WritingOptions & Pick<LookOptions, 'style'>,
): Promise<void> {
  const { force, threads, signal, onProgress = (): void => undefined } = options;
  await checkExportTarget(path, force, [stylePathOf(options.style)]);
  // The writers are loaded only by a program that exports.
  const engine = await import('../engine/exports/export-world.ts');
  await engine.exportWorld(path, world, request, { threads, signal, onProgress }).catch((error) => {
    throw signal?.aborted ? signal.reason : error;
  });
}

/** Writes a picture of a region world, its heights or its data. A failure leaves no file. */
export async function exportWorld(world: World, path: string, options: ExportOptions = {}): Promise<void> {
  checkKind(world, 'region');
  checkPath(path);
  const checked = checkOptions(EXPORT, options);
  await write(path, world, await planRegionExport(world.mesh, path, checked), checked);
}

/** Writes a PNG of a layer world's biomes, with a pixel for each cell. */
export async function exportBiomes(world: LayerWorld, path: string, options: BiomeExportOptions): Promise<void> {
  checkKind(world, 'layer');
  checkPath(path);
  const checked = checkOptions(BIOME_EXPORT, options);
  if (!/\.png$/i.test(path)) throw new InputError(`A picture of biomes is a PNG, so "${path}" must end in .png.`);
  await write(path, world, planBiomePicture(world, checked.scale ?? USUAL_SCALE, checked), checked);
}
