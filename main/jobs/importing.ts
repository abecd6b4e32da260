import { existsSync } from 'node:fs';
import { decodeImage, isRawName } from '../../core/formats/image/decode.ts';
import { interpretImage, type Reading } from '../../core/formats/image/interpret.ts';
import { HEIGHTS_SUFFIX } from '../../core/formats/raster/height-sidecar.ts';
import { LARGEST_IMAGE_BYTES } from '../../core/formats/world-names.ts';
import type { Area } from '../../core/layers/patch.ts';
import { pinsOfAtlas } from '../../core/minecraft/atlas-pins.ts';
import { bridgeLayers } from '../../core/minecraft/bridge.ts';
import type { LayerWorld } from '../../core/minecraft/layer-world.ts';
import { readAs } from '../engine/files.ts';
import type { Imported } from './regions.ts';

export interface ImageReading {
  /** What the image shows. It is judged from the image unless given. */
  readAs?: Reading;
  /** Swap its land and sea. */
  invert?: boolean;
  /** In pixels, of a RAW that is not square. */
  rawWidth?: number;
}

const LARGEST_SIDECAR_BYTES = 1 << 20;

/** What an export wrote beside a RAW. */
async function readSidecar(path: string): Promise<string | undefined> {
  const beside = [path + HEIGHTS_SUFFIX, path.replace(/\.\w+$/, HEIGHTS_SUFFIX)].find((name) => existsSync(name));
  if (!isRawName(path) || !beside) return undefined;
  return readAs(beside, LARGEST_SIDECAR_BYTES, (bytes) => new TextDecoder().decode(bytes));
}

export async function importImage(path: string, options: ImageReading): Promise<Imported> {
  const sidecar = await readSidecar(path);
  return readAs(path, LARGEST_IMAGE_BYTES, async (bytes) => {
    const image = await decodeImage({ name: path, bytes }, { rawWidth: options.rawWidth, sidecar });
    return interpretImage(image, { reading: options.readAs, isInverted: options.invert });
  });
}

/** The area is in blocks. */
export function importAtlas(world: LayerWorld, area: Area, kmPerBlock?: number): Imported {
  const bridge = bridgeLayers(world, area, kmPerBlock);
  return { ...bridge, seed: world.game.seed, editsFor: (size) => pinsOfAtlas(world.pins, size, bridge.source) };
}
