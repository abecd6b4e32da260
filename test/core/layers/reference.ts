import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { exactSampling } from '../../../core/cartography/layer-map/sampling.ts';
import type { Generator } from '../../../core/layers/generator.ts';
import type { Area } from '../../../core/layers/patch.ts';
import { createGenerator } from '../../../core/minecraft/layer-world.ts';

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
export const sha256 = (values: Uint8Array | Int32Array) => createHash('sha256').update(values).digest('hex');

export function generatorOf({ seed = '42', version = '1.8', worldType = 'default', custom = undefined }) {
  return createGenerator({ game: { seed, version, worldType, custom } });
}

export function biomesOf(generator: Generator, scale: number, area: Area) {
  const { node, step } = exactSampling(generator.nodes, scale);
  return generator.codes(node, area, step);
}

/** Checks every area and point that was recorded of a world. */
export function expectRecordedBiomes({ areas, points = [], ...game }) {
  const generator = generatorOf(game);
  expect(areas.length + points.length).toBeGreaterThan(0);
  expect(areas.filter((area) => sha256(biomesOf(generator, area.scale, area)) !== area.sha256)).toEqual([]);
  expect(
    points.filter((point) => biomesOf(generator, point.scale, { ...point, width: 1, height: 1 })[0] !== point.biome),
  ).toEqual([]);
}
