import { Command } from 'commander';
import { isLayerWorld } from '../../core/formats/world-file.ts';
import { type Summary, summarize } from '../../core/regions/summary.ts';
import { formatNumber } from '../../core/wording.ts';
import { readWorld } from '../engine/world-files.ts';
import { printLayerWorld } from './minecraft.ts';
import { formatTable } from './terminal.ts';

function describe(summary: Summary): string {
  const settings = Object.entries(summary.settings).map(([key, value]) => `${key}=${value}`);
  return formatTable([
    ['Seed', summary.seed],
    [
      'Size',
      `${formatNumber(summary.widthKm)} × ${formatNumber(summary.heightKm)} km, ${formatNumber(summary.cells)} cells`,
    ],
    ['Land', `${summary.landPercent}%, rising to ${formatNumber(summary.highestM)} m`],
    ['Rivers', formatNumber(summary.rivers)],
    ['Lakes', formatNumber(summary.lakes)],
    ['Settlements', `${formatNumber(summary.settlements)}, with ${formatNumber(summary.population)} people`],
    ['States', formatNumber(summary.states)],
    ['Settings', settings.join(' ')],
  ]);
}

export function infoCommand(): Command {
  return new Command('info')
    .description('describe a world file')
    .argument('<world>', 'a .terrane file')
    .option('--json', 'print JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const world = await readWorld(path);
      if (isLayerWorld(world)) return printLayerWorld(world, json);
      const summary = summarize(world);
      console.log(json ? JSON.stringify(summary, null, 2) : describe(summary));
    });
}
