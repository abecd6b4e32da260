import { extname } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DPI, USUAL_WIDTH } from '../../core/cartography/picture.ts';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type FormatName,
  type RegionExport,
} from '../../core/formats/export-formats.ts';
import { RASTER_PRESETS } from '../../core/formats/export-presets.ts';
import { PICTURE_PRESETS, sizedByPreset } from '../../core/formats/picture-presets.ts';
import type { MapSize } from '../../core/geometry/mesh.ts';
import type { Box } from '../../core/geometry/plane.ts';
import { InputError } from '../../core/input-error.ts';
import { addLookOptions, type LookOptions, lookOf } from './look.ts';
import { checkOutput, type OutputOptions, runExport } from './output.ts';
import { readRegionWorld } from './region-world.ts';
import { numberWithin, wholeNumber } from './terminal.ts';

interface Options extends OutputOptions, LookOptions {
  format?: FormatName;
  area?: Box;
  width: number;
  dpi?: number;
  preset?: string;
  gridPx?: number;
  textOnly?: boolean;
}

const FORMATS = Object.entries<ExportFormat>(EXPORT_FORMATS) as [FormatName, ExportFormat][];

function parseArea(text: string): Box {
  const [left, top, width, height, ...rest] = text
    .split(',')
    .map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (rest.length === 0 && [left, top, width, height].every(Number.isFinite))
    return { left, top, right: left + width, bottom: top + height };
  throw new InvalidArgumentError('Write it as X,Y,W,H, in km from the north-west corner.');
}

/** A game engine's preset asks for heights, where the extension alone would give a picture. */
export function formatOf({ format, output, preset = '' }: Pick<Options, 'format' | 'output' | 'preset'>): FormatName {
  const fitting = FORMATS.filter(([, { extensions }]) => extensions.includes(extname(output).slice(1).toLowerCase()));
  const found =
    format ?? (fitting.find(([, { family }]) => preset in RASTER_PRESETS && family === 'raster') ?? fitting[0])?.[0];
  if (found) return found;
  const extensions = new Set(
    FORMATS.map(
      ([
        ,
        {
          extensions: [usual],
        },
      ]) => usual,
    ),
  );
  throw new InputError(
    `Cannot tell the format of "${output}". End its name in one of ${[...extensions].join(', ')}, or give --format.`,
  );
}

export function withPreset(
  request: RegionExport,
  { preset, gridPx }: Pick<Options, 'preset' | 'gridPx'>,
  map: MapSize,
): RegionExport {
  if (gridPx !== undefined && !PICTURE_PRESETS[preset ?? '']?.gridPixels)
    throw new InputError('--grid-px goes with --preset foundry or roll20.');
  if (preset === undefined) return request;
  const { family } = EXPORT_FORMATS[request.format];
  if (family === 'picture' && preset in PICTURE_PRESETS)
    return sizedByPreset(request, PICTURE_PRESETS[preset], map, gridPx);
  if (family === 'raster' && preset in RASTER_PRESETS) return { ...request, ...RASTER_PRESETS[preset] };
  throw new InputError(
    `The ${preset} preset is for ${preset in RASTER_PRESETS ? 'heights and masks' : 'pictures'}, not for the ${request.format} format.`,
  );
}

async function run(path: string, _options: Options, command: Command): Promise<void> {
  const options = command.optsWithGlobals<Options>();
  const { area, width, dpi, textOnly } = options;
  const request: RegionExport = {
    kind: 'region',
    format: formatOf(options),
    look: await lookOf(options),
    area,
    widthPixels: width,
    dpi,
    isTextOnly: textOnly,
  };
  await checkOutput(options);
  const world = await readRegionWorld(
    path,
    'Export part of it with: terrane minecraft map --world FILE --area X,Z,W,H',
  );
  await runExport(world, withPreset(request, options, world.mesh), options);
}

export function exportCommand(): Command {
  const presets = [...Object.keys(PICTURE_PRESETS), ...Object.keys(RASTER_PRESETS)];
  const command = new Command('export')
    .description('write a picture of a world, its heights, or its data')
    .argument('<world>', 'a .terrane file')
    .requiredOption('-o, --output <file>', 'the file to write')
    .addOption(new Option('--format <format>', 'overrides the extension').choices(Object.keys(EXPORT_FORMATS)))
    .option('--area <x,y,w,h>', 'a part of the map, in km from the north-west corner', parseArea)
    .option('--width <pixels>', 'of a picture, heights or a mask', wholeNumber(1), USUAL_WIDTH)
    .option('--dpi <density>', "a picture's density in print", numberWithin(DPI.least, DPI.most))
    .addOption(
      new Option('--preset <name>', 'a size for paper, a tabletop or a game engine')
        .choices(presets)
        .conflicts(['width', 'dpi']),
    )
    .option('--grid-px <pixels>', 'the width of a square or a hex, for a tabletop', wholeNumber(1))
    .option('--text-only', "leave the letters' outlines out of an SVG");
  return addLookOptions(command).option('--force', 'replace the file even if it is a world').action(run);
}
