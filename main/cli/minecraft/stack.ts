import type { Command } from 'commander';
import { encodeStack } from '../../../core/formats/stack-file.ts';
import { stackOf } from '../../../core/minecraft/layer-world.ts';
import { addWorldOptions, readLayerWorld, type WorldOptions } from './options.ts';

async function printStack(options: WorldOptions): Promise<void> {
  // The stack is the same for every seed, so none need be given.
  process.stdout.write(encodeStack(stackOf(await readLayerWorld({ seed: '0', ...options }))));
}

export function define(command: Command): void {
  addWorldOptions(command).action(printStack);
}
