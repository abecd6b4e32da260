import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../../core/input-error.ts';
import { findNode, linkStack } from '../../../core/layers/stack.ts';
import { MAP_SCALES, stackOf } from '../../../core/minecraft/layer-world.ts';
import { SIGHT_KINDS } from '../../../core/minecraft/sights/kinds.ts';
import { type BiomePictureOptions, planBiomePicture, type SightChoice } from '../../jobs/biome-export.ts';
import { USUAL_SCALE } from '../../jobs/minecraft.ts';
import { type ExportOutput, runExport } from '../exporting.ts';
import { addWorldOptions, parseArea, parseKind, readLayerWorld, type WorldOptions } from './options.ts';

const FORMATS = ['png', 'bin'] as const;
const PICTURE_OPTIONS = ['relief', 'structures', 'pins', 'grid', 'legend'] as const;

type Format = (typeof FORMATS)[number];

interface MapOptions extends WorldOptions, BiomePictureOptions, ExportOutput {
  scale: string;
  layer?: string;
  format?: Format;
}

function parseSights(text: string): SightChoice {
  return text === 'all' ? text : text.split(',').map((part) => parseKind(part, SIGHT_KINDS));
}

function formatOfPath(path: string): Format {
  const format = FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (format) return format;
  throw new InputError(`Cannot tell the format of "${path}". End its name in png or bin, or give --format.`);
}

async function writeMap(options: MapOptions): Promise<void> {
  const { output, format = formatOfPath(output), scale, layer } = options;
  const drawing = PICTURE_OPTIONS.find((name) => options[name]);
  if (drawing && format === 'bin') throw new InputError(`--${drawing} draws on a picture, so it needs a .png.`);
  const world = await readLayerWorld(options);
  const blocksPerCell = layer === undefined ? Number(scale) : findNode(linkStack(stackOf(world)), layer).blocksPerCell;
  const request = { ...planBiomePicture(world, blocksPerCell, options), format, layer };
  await runExport(world, request, options, [options.world, options.level, options.stack]);
}

export function define(command: Command): void {
  const scale = new Option('--scale <blocks>', 'blocks per cell').choices(MAP_SCALES.map(String));
  addWorldOptions(command)
    .requiredOption('--area <x,z,w,h>', 'in cells of the scale or the layer', parseArea)
    .addOption(scale.default(String(USUAL_SCALE)))
    .option('--layer <id>', "one layer's output, at its own scale")
    .option('--relief', "shade the picture by the biomes' base heights")
    .option(
      '--structures [kinds]',
      "draw icons: all, or kinds parted by commas (default: the world's switches)",
      parseSights,
    )
    .option('--pins', 'draw the pins and the player')
    .option('--grid', 'draw a grid, with its coordinates')
    .option('--legend', 'add a legend and a scale bar below the map')
    .requiredOption('-o, --output <file>', 'a .png, or a .bin of raw cells')
    .addOption(new Option('--format <format>', 'overrides the extension').choices(FORMATS))
    .option('--force', 'replace the file even if it is a world')
    .action(() => writeMap(command.optsWithGlobals()));
}
