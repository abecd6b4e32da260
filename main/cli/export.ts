import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { DEFAULT_LOOK, type Look } from '../../core/cartography/look.ts';
import { PICTURE_SIDES } from '../../core/cartography/picture.ts';
import { STYLES } from '../../core/cartography/styles.ts';
import { VIEWS } from '../../core/cartography/views.ts';
import { InputError } from '../../core/input-error.ts';
import type { ExportRequest } from '../../core/protocol.ts';
import { EXPORTERS, exportWorld } from '../engine/exports.ts';
import { isWorldFile, readWorld } from '../engine/files.ts';
import { showProgress, wholeNumber } from './terminal.ts';

type Format = ExportRequest['format'];

interface Options extends Pick<Look, 'style' | 'view'> {
  output: string;
  format?: Format;
  width: number;
  bare?: boolean;
  year?: number;
  force?: boolean;
  threads?: number;
}

const FORMATS = Object.keys(EXPORTERS) as Format[];

function formatOfName(path: string): Format {
  const format = FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (format) return format;
  throw new InputError(
    `Cannot tell the format of "${path}". End its name in ${FORMATS.join(' or ')}, or give --format.`,
  );
}

async function run(path: string, _options: Options, command: Command): Promise<void> {
  const {
    output,
    format = formatOfName(output),
    width,
    style,
    view,
    bare,
    year = 0,
    force,
    threads,
  } = command.optsWithGlobals<Options>();
  if (year > 0) throw new InputError(`This world has no year ${year}; its only year is 0.`);
  if (!force && (await isWorldFile(output)))
    throw new InputError(`"${output}" is a world file. Add --force to replace it.`);
  await exportWorld(output, {
    world: await readWorld(path),
    request: { format, look: { style, view }, widthPixels: width, isBare: bare },
    threads,
    onProgress: (share) => showProgress(`Exporting… ${Math.round(100 * share)}%`),
  });
}

export function exportCommand(): Command {
  return new Command('export')
    .description('write a picture of a world, or its data')
    .argument('<world>', 'a .terrane file')
    .requiredOption('-o, --output <file>', 'the file to write')
    .addOption(new Option('--format <format>', 'overrides the extension').choices(FORMATS))
    .option('--width <pixels>', "the picture's width", wholeNumber(1), PICTURE_SIDES.usual)
    .addOption(
      new Option('--style <name>', 'how the map is drawn').choices(Object.keys(STYLES)).default(DEFAULT_LOOK.style),
    )
    .addOption(
      new Option('--view <name>', 'what the colours show').choices(Object.keys(VIEWS)).default(DEFAULT_LOOK.view),
    )
    .option('--bare', 'leave out borders, towns, names and the scale bar')
    .option('--year <year>', 'the year to show; must be 0', wholeNumber(0))
    .option('--force', 'replace the file even if it is a world')
    .action(run);
}
