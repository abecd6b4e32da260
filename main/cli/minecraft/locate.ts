import type { Command } from 'commander';
import type { Area } from '../../../core/layers/patch.ts';
import { STRUCTURE_KINDS, type StructureKind } from '../../../core/minecraft/structures/rules.ts';
import { locateStructures } from '../../../core/minecraft/structures.ts';
import { formatTable } from '../terminal.ts';
import { addWorldOptions, parseArea, parseKind, readLayerWorld, type WorldOptions } from './options.ts';

interface LocateOptions extends WorldOptions {
  area: Area;
  kind?: StructureKind[];
  json?: boolean;
}

function collectKind(text: string, earlier: StructureKind[] = []): StructureKind[] {
  return [...new Set([...earlier, parseKind(text, STRUCTURE_KINDS)])];
}

async function locate(options: LocateOptions): Promise<void> {
  const structures = locateStructures(await readLayerWorld(options), options.area, options.kind ?? STRUCTURE_KINDS);
  if (options.json) console.log(JSON.stringify(structures));
  else if (structures.length > 0) console.log(formatTable(structures.map(({ kind, x, z }) => [kind, `${x} ${z}`])));
}

export function define(command: Command): void {
  addWorldOptions(command)
    .requiredOption('--area <x,z,w,h>', 'in blocks', parseArea)
    .option('--kind <kind>', `may be repeated; all unless given: ${STRUCTURE_KINDS.join(', ')}`, collectKind)
    .option('--json', 'print JSON')
    .action(locate);
}
