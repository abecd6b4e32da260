// The names and sizes of files, apart from their readers, so that the main process need not load the generators.

export const WORLD_EXTENSION = 'terrane';

/** Several times the file of the largest world. */
export const LARGEST_WORLD_BYTES = 512 << 20;

/** Whether a file is named as Minecraft names a level.dat or its backup. */
export function isLevelName(name: string): boolean {
  return /\.dat(_old)?$/i.test(name);
}

/** Of an image to import. It holds the largest RAW heights that a game engine takes. */
export const LARGEST_IMAGE_BYTES = 256 << 20;
