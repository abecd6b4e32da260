import { Command, Option } from 'commander';
import { encodeStack } from '../../core/formats/stack-file.ts';
import { InputError } from '../../core/input-error.ts';
import type { Area } from '../../core/layers/patch.ts';
import { findNode, linkStack } from '../../core/layers/stack.ts';
import { describeLayerWorld } from '../../core/minecraft/describe.ts';
import { type LayerWorld, MAP_SCALES, stackOf } from '../../core/minecraft/layer-world.ts';
import { locateCommand } from './locate.ts';
import { chooseSights, parseSights, type SightChoice } from './map-sights.ts';
import { addWorldOptions, parseArea, readLayerWorld, type WorldOptions } from './minecraft-world.ts';
import { checkOutput, formatOfName, type OutputOptions, runExport } from './output.ts';
import { searchCommand } from './search.ts';
import { formatTable } from './terminal.ts';

const FORMATS = ['png', 'bin'] as const;
const PICTURE_OPTIONS = ['structures', 'pins', 'grid', 'legend'] as const;

interface MapOptions extends WorldOptions, OutputOptions {
  area: Area;
  scale: string;
  layer?: string;
  relief?: boolean;
  structures?: SightChoice;
  pins?: boolean;
  grid?: boolean;
  legend?: boolean;
  format?: (typeof FORMATS)[number];
}

async function writeMap(_options: MapOptions, command: Command): Promise<void> {
  const options = command.optsWithGlobals<MapOptions>();
  const { output, format = formatOfName(output, FORMATS), area, scale, layer, relief } = options;
  if (relief && format === 'bin') throw new InputError('--relief shades a picture, so it needs a .png.');
  const drawing = PICTURE_OPTIONS.find((name) => options[name]);
  if (drawing && format === 'bin') throw new InputError(`--${drawing} draws on a picture, so it needs a .png.`);
  await checkOutput(options);
  const world = await readLayerWorld(options);
  const blocksPerCell = layer === undefined ? Number(scale) : findNode(linkStack(stackOf(world)), layer).blocksPerCell;
  const drawn = {
    hasRelief: relief,
    sights: options.structures && chooseSights(options.structures, world, blocksPerCell),
    hasPins: options.pins,
    hasGrid: options.grid,
    hasLegend: options.legend,
  };
  await runExport(world, { kind: 'layers', format, area, blocksPerCell, layer, ...drawn }, options);
}

export function printLayerWorld(world: LayerWorld, isJson?: boolean): void {
  const facts = describeLayerWorld(world);
  const rows = Object.entries(facts)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]): [string, string] => [name, typeof value === 'string' ? value : JSON.stringify(value)]);
  console.log(isJson ? JSON.stringify(facts, null, 2) : formatTable(rows));
}

export function minecraftCommand(): Command {
  const map = addWorldOptions(new Command('map').description('write the biomes of a rectangle'))
    .requiredOption('--area <x,z,w,h>', 'in cells of the scale or the layer', parseArea)
    .addOption(new Option('--scale <blocks>', 'blocks per cell').choices(MAP_SCALES.map(String)).default('4'))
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
    .action(writeMap);
  const info = addWorldOptions(new Command('info').description('print the seed, version, world type and spawn'))
    .option('--json', 'print JSON')
    .action(async (options: WorldOptions & { json?: boolean }) =>
      printLayerWorld(await readLayerWorld(options), options.json),
    );
  const stack = addWorldOptions(
    new Command('stack').description('print the stack of layers as JSON, to edit for --stack'),
  ).action(
    // The stack is the same for every seed.
    async (options: WorldOptions) =>
      void process.stdout.write(encodeStack(stackOf(await readLayerWorld({ seed: '0', ...options })))),
  );
  return new Command('minecraft')
    .description("map Minecraft Java Edition's biomes, 1.7 to 1.17")
    .addCommand(map)
    .addCommand(info)
    .addCommand(locateCommand())
    .addCommand(searchCommand())
    .addCommand(stack);
}
