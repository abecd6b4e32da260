import { LARGEST_WORLD_BYTES } from '../../core/formats/world-names.ts';
import { readAs } from '../engine/files.ts';

/**
 * Tells whether a world's file still holds what it held. Its date would not, since syncing programs change those.
 * Undefined if it cannot be read.
 */
export function fingerprintOf(path: string): Promise<string | undefined> {
  return readAs(path, LARGEST_WORLD_BYTES, async (bytes) =>
    Buffer.from(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)).toString('hex'),
  ).catch(() => undefined);
}
