import type { Command } from 'commander';
import { type Summary, summarize } from '../../core/almanac/summary.ts';
import { isLayerWorld } from '../../core/formats/world-file.ts';
import { momentOf } from '../../core/simulation/moment.ts';
import { formatExtent } from '../../core/units.ts';
import { formatNumber } from '../../core/wording.ts';
import { readWorld } from '../engine/world-files.ts';
import { printLayerWorld } from './minecraft/info.ts';
import { formatTable } from './terminal.ts';

function describe(summary: Summary): string {
  const settings = Object.entries(summary.settings).map(([key, value]) => `${key}=${value}`);
  return formatTable([
    ['Seed', summary.seed],
    ['Size', `${formatExtent(summary.widthKm, summary.heightKm, 'km')}, ${formatNumber(summary.cells)} cells`],
    ['Land', `${summary.landPercent}%, rising to ${formatNumber(summary.highestM)} m`],
    ['Rivers', formatNumber(summary.rivers)],
    ['Lakes', formatNumber(summary.lakes)],
    ['Year', `${summary.year}, after ${formatNumber(summary.events)} events`],
    ['Settlements', `${formatNumber(summary.settlements)}, with ${formatNumber(summary.population)} people`],
    ['Ruins', formatNumber(summary.ruins)],
    ['Routes', formatNumber(summary.routes)],
    ['States', formatNumber(summary.states)],
    ['Settings', settings.join(' ')],
  ]);
}

async function printWorld(path: string, { json }: { json?: boolean }): Promise<void> {
  const world = await readWorld(path);
  if (isLayerWorld(world)) return printLayerWorld(world, json);
  const summary = summarize(momentOf(world));
  console.log(json ? JSON.stringify(summary, null, 2) : describe(summary));
}

export function define(command: Command): void {
  command.argument('<world>', 'a .terrane file').option('--json', 'print JSON').action(printWorld);
}
