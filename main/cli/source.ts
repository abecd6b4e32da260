import { type Command, Option } from 'commander';
import { READINGS } from '../../core/formats/image/interpret.ts';
import { InputError } from '../../core/input-error.ts';
import type { Area } from '../../core/layers/patch.ts';
import { type ImageReading, importAtlas, importImage } from '../jobs/importing.ts';
import type { Imported } from '../jobs/regions.ts';
import { addWorldOptions, parseArea, readLayerWorld, type WorldOptions } from './minecraft/options.ts';
import { flagOf, numberWithin, wholeNumber } from './options.ts';

export interface SourceOptions extends WorldOptions, ImageReading {
  heightmap?: string;
  minecraft?: boolean;
  area?: Area;
  kmPerBlock?: number;
}

/** The options that mean nothing without another. */
const DEPENDENTS = {
  heightmap: ['readAs', 'invert', 'rawWidth'],
  minecraft: ['area', 'kmPerBlock', 'mc', 'worldType', 'generatorOptions', 'level', 'world', 'stack'],
} as const;

export function addSourceOptions(command: Command): void {
  const minecraft = new Option('--minecraft', 'make an atlas of the world that the options above name');
  const heightmap = new Option('--heightmap <image>', 'a PNG, JPEG or 16-bit RAW of heights, or a sketch of coasts');
  addWorldOptions(command)
    .addOption(minecraft.conflicts('template'))
    .option('--area <x,z,w,h>', "the atlas's area, in blocks", parseArea)
    .option('--km-per-block <km>', "the atlas's scale (default: 3200 km across)", numberWithin(0.001, 1000))
    .addOption(heightmap.conflicts(['minecraft', 'template']))
    .addOption(new Option('--read-as <kind>', 'what the image shows (default: judged from it)').choices(READINGS))
    .option('--invert', "swap the image's land and sea")
    .option('--raw-width <pixels>', 'the width of a RAW that is not square', wholeNumber(1));
}

function checkDependents(options: SourceOptions): void {
  for (const [needed, dependents] of Object.entries(DEPENDENTS)) {
    const stray = dependents.find((name) => options[name] !== undefined);
    if (stray && options[needed as keyof SourceOptions] === undefined)
      throw new InputError(`${flagOf(stray)} needs ${flagOf(needed)}.`);
  }
}

/** Undefined if the terrain is to be generated. */
export async function readSource(options: SourceOptions): Promise<Imported | undefined> {
  checkDependents(options);
  const { heightmap, minecraft, area, kmPerBlock } = options;
  if (heightmap !== undefined) return importImage(heightmap, options);
  if (!minecraft) return undefined;
  if (!area) throw new InputError('--minecraft needs --area X,Z,WIDTH,HEIGHT, in blocks.');
  return importAtlas(await readLayerWorld(options), area, kmPerBlock);
}
