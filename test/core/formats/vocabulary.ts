import * as z from 'zod/mini';
import { EDITS } from '../../../core/formats/world-file/edits.ts';
import { SOURCE_HEAD } from '../../../core/formats/world-file/source.ts';
import { LAYER } from '../../../core/layers/stack-schema.ts';
import { LAYER_WORLD } from '../../../core/minecraft/layer-world.ts';
import { BIOMES } from '../../../core/regions/biome-table.ts';
import { MINERALS } from '../../../core/regions/minerals.ts';
import { PARAMETERS } from '../../../core/regions/recipe.ts';
import { THINGS } from '../../../core/regions/things.ts';
import { COLUMNS, SURFACES } from '../../../core/regions/world.ts';
import { ANNALS, LIST_NAMES } from '../../../core/simulation/annals.ts';
import { GOODS } from '../../../core/simulation/economy/goods.ts';
import { gaugesOf, TOWN_KINDS } from '../../../core/simulation/gauges.ts';

function* linesOf(path: string, schema): Generator<string> {
  const words = schema.enum ?? Object.keys(schema.properties ?? {});
  if (words.length > 0) yield `${path}: ${words.join(' ')}`;
  for (const [name, inner] of Object.entries(schema.properties ?? {})) yield* linesOf(`${path}.${name}`, inner);
  for (const inner of [schema.items, schema.additionalProperties, ...(schema.anyOf ?? schema.oneOf ?? [])])
    if (inner) yield* linesOf(path, inner);
}

/** Every field and word that a world's file may hold, and what each of its stored numbers stands for. */
export function describeVocabulary() {
  const schemas = {
    things: THINGS,
    annals: ANNALS,
    edits: EDITS,
    source: SOURCE_HEAD,
    world: LAYER_WORLD,
    layer: LAYER,
  };
  const lists = {
    columns: Object.entries(COLUMNS).map(([name, Type]) => `${name}:${Type.name}`),
    settings: [...PARAMETERS].map(([key, { choices }]) => (choices ? `${key}:${choices}` : key)),
    surfaces: SURFACES,
    biomes: BIOMES.map(({ id }) => id),
    minerals: MINERALS.map(({ name }) => name),
    goods: GOODS.map(({ id }) => id),
    townKinds: TOWN_KINDS,
    gauges: LIST_NAMES.flatMap((list) => gaugesOf(list).map(([name, { start }]) => `${list}.${name}:${start}`)),
  };
  const lines = [
    ...Object.entries(schemas).flatMap(([name, schema]) => [...linesOf(name, z.toJSONSchema(schema, { io: 'input' }))]),
    ...Object.entries(lists).map(([name, words]) => `${name}: ${words.join(' ')}`),
  ];
  return `${[...new Set(lines)].join('\n')}\n`;
}
