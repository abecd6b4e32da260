import { extname } from 'node:path';
import { USUAL_WIDTH } from '../../core/cartography/picture.ts';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type FormatName,
  type RegionExport,
} from '../../core/formats/export-formats.ts';
import { PICTURE_PRESETS, sizedByPreset } from '../../core/formats/picture-presets.ts';
import { RASTER_PRESETS } from '../../core/formats/raster-presets.ts';
import type { MapSize } from '../../core/geometry/mesh.ts';
import type { Box } from '../../core/geometry/plane.ts';
import { InputError } from '../../core/input-error.ts';
import { type LookOptions, readLook } from './look.ts';
import { OptionError } from './option-error.ts';

export interface RegionExportOptions extends LookOptions {
  /** In place of the one that the extension gives. */
  format?: FormatName;
  /** In km from the north-west corner; the whole map unless given. */
  area?: Box;
  /** In pixels. */
  width?: number;
  dpi?: number;
  /** A size for paper, a tabletop or a game engine, in place of `width` and `dpi`. */
  preset?: string;
  /** The width of a square or a hex on a tabletop, in pixels. */
  gridPx?: number;
  /** Leave the letters' outlines out of an SVG. */
  textOnly?: boolean;
}

export const FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as FormatName[];
export const PRESET_NAMES = [...Object.keys(PICTURE_PRESETS), ...Object.keys(RASTER_PRESETS)];

const FORMATS: Readonly<Record<FormatName, ExportFormat>> = EXPORT_FORMATS;

/** A game engine's preset asks for heights, where the extension alone would give a picture. */
function formatOfPath(path: string, preset: string = ''): FormatName {
  const extension = extname(path).slice(1).toLowerCase();
  const fitting = FORMAT_NAMES.filter((name) => FORMATS[name].extensions.includes(extension));
  const format = fitting.find((name) => preset in RASTER_PRESETS && FORMATS[name].family === 'raster') ?? fitting[0];
  if (format) return format;
  const endings = [...new Set(FORMAT_NAMES.map((name) => FORMATS[name].extensions[0]))].join(', ');
  throw new OptionError(
    (spell) => `Cannot tell the format of "${path}". End its name in one of ${endings}, or give ${spell('format')}.`,
  );
}

function checkSizing({ preset, width, dpi, gridPx }: RegionExportOptions): void {
  if (preset !== undefined && (width ?? dpi) !== undefined)
    throw new OptionError((spell) => `A preset gives the size, so leave out ${spell('width')} and ${spell('dpi')}.`);
  if (gridPx !== undefined && !PICTURE_PRESETS[preset ?? '']?.gridPixels)
    throw new OptionError((spell) => `${spell('gridPx')} goes with the preset foundry or roll20.`);
}

function withPreset(request: RegionExport, preset: string, map: MapSize, gridPx?: number): RegionExport {
  const { family } = FORMATS[request.format];
  if (family === 'picture' && preset in PICTURE_PRESETS)
    return sizedByPreset(request, PICTURE_PRESETS[preset], map, gridPx);
  if (family === 'raster' && preset in RASTER_PRESETS) return { ...request, ...RASTER_PRESETS[preset] };
  const use = preset in RASTER_PRESETS ? 'heights and masks' : 'pictures';
  throw new InputError(`The ${preset} preset is for ${use}, not for the ${request.format} format.`);
}

export async function planRegionExport(
  map: MapSize,
  path: string,
  options: RegionExportOptions,
): Promise<RegionExport> {
  checkSizing(options);
  const { preset } = options;
  const request: RegionExport = {
    kind: 'region',
    format: options.format ?? formatOfPath(path, preset),
    look: await readLook(options),
    area: options.area,
    widthPixels: options.width ?? USUAL_WIDTH,
    dpi: options.dpi,
    isTextOnly: options.textOnly,
  };
  return preset === undefined ? request : withPreset(request, preset, map, options.gridPx);
}
