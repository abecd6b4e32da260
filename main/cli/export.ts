import { type Command, InvalidArgumentError, Option } from 'commander';
import { LAYER_NAMES, type MapLayer } from '../../core/cartography/layers.ts';
import { DEFAULT_LOOK, GRID_KM } from '../../core/cartography/look.ts';
import { DPI, USUAL_WIDTH } from '../../core/cartography/picture.ts';
import { VIEWS } from '../../core/cartography/views.ts';
import type { Box } from '../../core/geometry/plane.ts';
import { GOODS } from '../../core/simulation/economy/goods.ts';
import { STYLE_NAMES, stylePathOf } from '../jobs/look.ts';
import { FORMAT_NAMES, PRESET_NAMES, planRegionExport, type RegionExportOptions } from '../jobs/region-export.ts';
import { type ExportOutput, runExport } from './exporting.ts';
import { numberWithin, wholeNumber } from './options.ts';
import { readRegionWorld } from './region-world.ts';

function parseBox(text: string): Box {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (numbers.length !== 4 || !numbers.every(Number.isFinite))
    throw new InvalidArgumentError('Write it as X,Y,W,H, in km from the north-west corner.');
  const [left, top, width, height] = numbers;
  return { left, top, right: left + width, bottom: top + height };
}

function collectLayers(text: string, earlier: MapLayer[] = []): MapLayer[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase()) as MapLayer[];
  if (names.every((name) => LAYER_NAMES.includes(name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`The layers are ${LAYER_NAMES.join(', ')}.`);
}

function addLookOptions(command: Command): void {
  const { view, good, units, grid } = DEFAULT_LOOK;
  const goods = GOODS.map(({ id }) => id);
  const shape = new Option('--grid <shape>', `draw a grid, and use it for tiles (default for tiles: ${grid.shape})`);
  command
    .option('--year <year>', 'the year to show (default: the latest)', wholeNumber(0))
    .option('--players', 'leave out what is secret')
    .option('--style <name>', `${STYLE_NAMES.join(', ')}, or a style file`, 'atlas')
    .addOption(new Option('--view <name>', 'what the map shows').choices(Object.keys(VIEWS)).default(view))
    .addOption(new Option('--good <name>', 'the good that the goods view follows').choices(goods).default(good))
    .option('--show <layers>', `switch on some of: ${LAYER_NAMES.join(', ')}`, collectLayers)
    .option('--hide <layers>', 'switch some of those off', collectLayers)
    .option('--bare', 'only the land and the water')
    .option('--title <text>', 'the title on the map')
    .addOption(new Option('--units <name>', 'of the scale bar').choices(['km', 'miles']).default(units))
    .addOption(shape.choices(['hex', 'square']))
    .option('--grid-km <km>', 'the width of a square or a hex', numberWithin(GRID_KM.least, GRID_KM.most), grid.sizeKm);
}

async function write(path: string, options: RegionExportOptions & ExportOutput): Promise<void> {
  const advice = 'Export part of it with: terrane minecraft map --world FILE --area X,Z,W,H';
  const world = await readRegionWorld(path, advice);
  const request = await planRegionExport(world.mesh, options.output, options);
  await runExport(world, request, options, [path, stylePathOf(options.style)]);
}

export function define(command: Command): void {
  command
    .argument('<world>', 'a .terrane file')
    .requiredOption('-o, --output <file>', 'the file to write')
    .option('--force', 'replace the file even if it is a world')
    .addOption(new Option('--format <format>', 'overrides the extension').choices(FORMAT_NAMES))
    .option('--area <x,y,w,h>', 'a part of the map, in km from the north-west corner', parseBox)
    .option('--width <pixels>', `of a picture, heights or a mask (default: ${USUAL_WIDTH})`, wholeNumber(1))
    .option('--dpi <density>', "a picture's density in print", numberWithin(DPI.least, DPI.most))
    .addOption(new Option('--preset <name>', 'a size for paper, a tabletop or a game engine').choices(PRESET_NAMES))
    .option('--grid-px <pixels>', 'the width of a square or a hex, for a tabletop', wholeNumber(1))
    .option('--text-only', "leave the letters' outlines out of an SVG")
    .action((path: string) => write(path, command.optsWithGlobals()));
  addLookOptions(command);
}
