import type { Command } from 'commander';
import { describeLayerWorld } from '../../../core/minecraft/describe.ts';
import type { LayerWorld } from '../../../core/minecraft/layer-world.ts';
import { formatTable } from '../terminal.ts';
import { addWorldOptions, readLayerWorld, type WorldOptions } from './options.ts';

export function printLayerWorld(world: LayerWorld, isJson?: boolean): void {
  const facts = describeLayerWorld(world);
  const rows = Object.entries(facts)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]): [string, string] => [name, typeof value === 'string' ? value : JSON.stringify(value)]);
  console.log(isJson ? JSON.stringify(facts, null, 2) : formatTable(rows));
}

async function printInfo(options: WorldOptions & { json?: boolean }): Promise<void> {
  printLayerWorld(await readLayerWorld(options), options.json);
}

export function define(command: Command): void {
  addWorldOptions(command).option('--json', 'print JSON').action(printInfo);
}
