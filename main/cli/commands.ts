import type { Command } from 'commander';

/** A command's own file gives it its arguments, its options and its action. */
interface CommandFile {
  define(command: Command): void;
}

type Entry = { name: string; about: string } & ({ load(): Promise<CommandFile> } | { commands: Entry[] });

const MINECRAFT: Entry[] = [
  { name: 'map', about: 'write the biomes of a rectangle', load: () => import('./minecraft/map.ts') },
  { name: 'info', about: 'print the seed, version, world type and spawn', load: () => import('./minecraft/info.ts') },
  {
    name: 'locate',
    about: 'list the structures that start in a rectangle',
    load: () => import('./minecraft/locate.ts'),
  },
  {
    name: 'search',
    about: 'print the seeds that match a query, in order',
    load: () => import('./minecraft/search.ts'),
  },
  {
    name: 'stack',
    about: 'print the stack of layers, to edit for --stack',
    load: () => import('./minecraft/stack.ts'),
  },
];

export const COMMANDS: Entry[] = [
  {
    name: 'generate',
    about: 'make a region world from a seed, an image or a Minecraft map',
    load: () => import('./generate.ts'),
  },
  { name: 'simulate', about: "run a world's history further", load: () => import('./simulate.ts') },
  { name: 'edit', about: 'change a world, and keep what the change does not touch', load: () => import('./edit.ts') },
  { name: 'info', about: 'describe a world file', load: () => import('./info.ts') },
  { name: 'export', about: 'write a picture of a world, its heights, or its data', load: () => import('./export.ts') },
  { name: 'style', about: 'print a style file, to change and give to export', load: () => import('./style.ts') },
  { name: 'minecraft', about: "map Minecraft Java Edition's biomes, 1.7 to 1.17", commands: MINECRAFT },
];

/** Only the command that the words name is loaded, since loading them all takes longer than most of them run. */
export async function addCommands(parent: Command, entries: Entry[], words: string[]): Promise<void> {
  const named = words.find((word) => entries.some(({ name }) => name === word));
  for (const entry of entries) {
    const command = parent.command(entry.name).description(entry.about);
    if (entry.name !== named) continue;
    if ('load' in entry) (await entry.load()).define(command);
    else await addCommands(command, entry.commands, words);
  }
}
