// Apart from the file's reader, so that the main process can name worlds without loading the generators.

export const WORLD_EXTENSION = 'terrane';

/** Whether a file is named as Minecraft names a level.dat or its backup. */
export function isLevelName(name: string): boolean {
  return /\.dat(_old)?$/i.test(name);
}
