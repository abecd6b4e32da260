import * as z from 'zod/mini';
import { LAYER_NAMES, type MapLayer } from '../../core/cartography/layers.ts';
import { DEFAULT_LOOK, GRID_KM, type Look } from '../../core/cartography/look.ts';
import { DPI, USUAL_WIDTH } from '../../core/cartography/picture.ts';
import type { StyleName } from '../../core/cartography/styles.ts';
import { VIEWS, type ViewName } from '../../core/cartography/views.ts';
import { EXPORT_FORMATS, type FormatName, type RegionExport } from '../../core/formats/export-formats.ts';
import { RASTER_PRESETS } from '../../core/formats/export-presets.ts';
import { PICTURE_PRESETS } from '../../core/formats/picture-presets.ts';
import type { AnyWorld } from '../../core/formats/world-file.ts';
import type { Grid } from '../../core/geometry/grid.ts';
import type { Box } from '../../core/geometry/plane.ts';
import { InputError } from '../../core/input-error.ts';
import type { Area } from '../../core/layers/patch.ts';
import { type LayerWorld, MAP_SCALES } from '../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS, type SightKind } from '../../core/minecraft/sights/kinds.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import type { World } from '../../core/regions/world.ts';
import { GOODS } from '../../core/simulation/economy/goods.ts';
import { formatOf, withPreset } from '../cli/export.ts';
import { lookOf } from '../cli/look.ts';
import { chooseSights } from '../cli/map-sights.ts';
import { isWorldFile } from '../engine/world-files.ts';
import { type Scale, USUAL_SCALE } from './minecraft.ts';
import { checkKind, checkOptions, WORK, type WorkOptions } from './options.ts';

interface WritingOptions extends WorkOptions {
  /** Replace the file even if it is a world. */
  force?: boolean;
  /** The share is from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Each is the option of `terrane export` that has its name. */
export interface ExportOptions
  extends WritingOptions,
    Partial<Pick<Look, 'view' | 'good' | 'year' | 'units' | 'title'>> {
  /** In place of the one that the extension gives. */
  format?: FormatName;
  /** In km from the north-west corner; the whole map unless given. */
  area?: Box;
  /** In pixels. */
  width?: number;
  dpi?: number;
  /** A size for paper, a tabletop or a game engine, in place of `width` and `dpi`. */
  preset?: string;
  gridPx?: number;
  /** A built-in style, or the path of a style file. */
  style?: StyleName | (string & {});
  show?: MapLayer[];
  hide?: MapLayer[];
  /** Only the land and the water. */
  bare?: boolean;
  grid?: Grid['shape'];
  gridKm?: number;
  /** Leave out what is secret. */
  players?: boolean;
  /** Leave the letters' outlines out of an SVG. */
  textOnly?: boolean;
}

/** Each is the option of `terrane minecraft map` that has its name. */
export interface BiomeExportOptions extends WritingOptions {
  /** In cells of the scale. */
  area: Area;
  scale?: Scale;
  relief?: boolean;
  /** The icons to draw. */
  structures?: SightKind[] | 'all';
  pins?: boolean;
  grid?: boolean;
  legend?: boolean;
}

const flag = z.boolean();
const count = z.int().check(z.minimum(1));
const layers = z.array(z.enum(LAYER_NAMES));

const WRITING = {
  ...WORK,
  force: flag,
  onProgress: z.custom<(share: number) => void>((given) => typeof given === 'function'),
};

const EXPORT = z.partial(
  z.strictObject({
    ...WRITING,
    format: z.enum(Object.keys(EXPORT_FORMATS) as FormatName[]),
    area: z.strictObject({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() }),
    width: count,
    dpi: z.number().check(z.minimum(DPI.least), z.maximum(DPI.most)),
    preset: z.enum([...Object.keys(PICTURE_PRESETS), ...Object.keys(RASTER_PRESETS)]),
    gridPx: count,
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
      structures: z.union([z.array(z.enum(SIGHT_KINDS)), z.literal('all')], {
        error: `Give "all", or a list of some of ${SIGHT_KINDS.join(', ')}`,
      }),
      pins: flag,
      grid: flag,
      legend: flag,
    }),
  ),
  { area: z.object({ x: z.number(), z: z.number(), width: z.number(), height: z.number() }) },
);

async function write(path: string, world: AnyWorld, request: ExportRequest, options: WritingOptions): Promise<void> {
  const { force, threads, signal, onProgress = (): void => undefined } = options;
  if (!force && (await isWorldFile(path))) throw new InputError(`"${path}" is a world file. Set force to replace it.`);
  const engine = await import('../engine/exports/export-world.ts');
  await engine.exportWorld(path, world, request, { threads, signal, onProgress }).catch((error) => {
    throw signal?.aborted ? signal.reason : error;
  });
}

/** Writes a picture of a region world, its heights or its data. A failure leaves no file. */
export async function exportWorld(world: World, path: string, options: ExportOptions = {}): Promise<void> {
  checkKind(world, 'region');
  const checked = checkOptions(EXPORT, options);
  const { area, width, dpi, preset, textOnly } = checked;
  if (preset !== undefined && (width ?? dpi) !== undefined)
    throw new InputError('A preset gives the width and the dpi, so leave those out.');
  const { style = 'atlas', view = DEFAULT_LOOK.view, good = DEFAULT_LOOK.good } = checked;
  const { units = DEFAULT_LOOK.units, gridKm = DEFAULT_LOOK.grid.sizeKm } = checked;
  const request: RegionExport = {
    kind: 'region',
    format: formatOf({ ...checked, output: path }),
    look: await lookOf({ ...checked, style, view, good, units, gridKm }),
    area,
    widthPixels: width ?? USUAL_WIDTH,
    dpi,
    isTextOnly: textOnly,
  };
  await write(path, world, withPreset(request, checked, world.mesh), checked);
}

/** Writes a PNG of a layer world's biomes, with a pixel for each cell. */
export async function exportBiomes(world: LayerWorld, path: string, options: BiomeExportOptions): Promise<void> {
  checkKind(world, 'layer');
  const checked = checkOptions(BIOME_EXPORT, options);
  const { area, scale = USUAL_SCALE, relief, structures, pins, grid, legend } = checked;
  if (!/\.png$/i.test(path)) throw new InputError(`A picture of biomes is a PNG, so "${path}" must end in .png.`);
  const sights = structures && chooseSights(structures, world, scale);
  const drawn = { hasRelief: relief, sights, hasPins: pins, hasGrid: grid, hasLegend: legend };
  await write(path, world, { kind: 'layers', format: 'png', area, blocksPerCell: scale, ...drawn }, checked);
}
