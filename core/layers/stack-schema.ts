import * as z from 'zod/mini';
import { withPlainWords } from '../formats/json-file.ts';
import { InputError } from '../input-error.ts';
import { BIOME_NAMES } from './biomes.ts';
import { CLIMATES, type Rule, TABLE_VERSIONS } from './rule.ts';
import { RULES, type RuleName } from './rules.ts';
import { type Layer, layerError, linkStack, type Stack } from './stack.ts';

const MOST_LAYERS = 100;
export const MOST_CHANCE = 1_000_000;
const LONGEST_ID = 60;
const LONGEST_LIST = 256;

const biomeName = z.enum(BIOME_NAMES);
/** An accented letter can be typed in two ways, which look the same. */
const layerId = z.string().check(z.normalize());

export const LAYER = z.strictObject({
  id: layerId.check(z.minLength(1), z.maxLength(LONGEST_ID)),
  rule: z.enum(Object.keys(RULES) as RuleName[]),
  parents: z._default(z.array(layerId), []),
  salt: z.optional(z.nullable(z.int())),
  off: z.optional(z.boolean()),
  chance: z.optional(z.int().check(z.minimum(1), z.maximum(MOST_CHANCE))),
  biomes: z.optional(z.record(z.enum(CLIMATES), z.array(biomeName).check(z.minLength(1), z.maxLength(LONGEST_LIST)))),
  fixedBiome: z.optional(biomeName),
  tables: z.optional(z.enum(TABLE_VERSIONS)),
});

const EXPECTED: Readonly<Record<keyof Layer, string>> = {
  id: `a text of 1 to ${LONGEST_ID} characters`,
  rule: `one of ${Object.keys(RULES).join(', ')}`,
  parents: 'a list of ids',
  salt: 'a whole number or null',
  off: 'true or false',
  chance: `a whole number from 1 to ${MOST_CHANCE}`,
  biomes: `a list of 1 to ${LONGEST_LIST} biome names for each of ${CLIMATES.join(', ')}`,
  fixedBiome: "a biome's name",
  tables: `one of ${TABLE_VERSIONS.join(', ')}`,
};

function checkLayer(given: unknown, index: number): Layer {
  const id = layerId.safeParse((given as Partial<Layer> | null)?.id).data || `number ${index + 1}`;
  const result = LAYER.safeParse(withPlainWords(given, ['rule', 'fixedBiome']));
  if (!result.success) {
    const [issue] = result.error.issues;
    const field = issue.path[0] as keyof Layer | undefined;
    if (field) throw layerError(id, `has a bad ${issue.path.join('.')}: ${field} must be ${EXPECTED[field]}`);
    throw layerError(
      id,
      issue.code === 'unrecognized_keys' ? `has an unknown field "${issue.keys[0]}"` : 'is not an object',
    );
  }
  const layer = result.data;
  const { defaults = {} }: Rule = RULES[layer.rule];
  const stray = (['chance', 'biomes', 'fixedBiome', 'tables'] as const).find(
    (key) => layer[key] !== undefined && !(key in defaults),
  );
  if (stray) throw layerError(id, `has a ${stray}, which the ${layer.rule} rule does not use`);
  return layer;
}

/** Gives a stack that can run, or throws an `InputError` that names the layer at fault. */
export function checkStack(layers: unknown): Stack {
  if (!Array.isArray(layers) || layers.length === 0 || layers.length > MOST_LAYERS) {
    throw new InputError(`A stack must be a list of 1 to ${MOST_LAYERS} layers.`);
  }
  const stack = layers.map(checkLayer);
  linkStack(stack);
  return stack;
}

/** Whether two stacks do the same, however their usual values are spelled. */
export function isSameStack(first: Stack, second: Stack): boolean {
  const spell = ({ id, rule, parents, salt = 0, off = false, ...options }: Layer): string => {
    const { chance, biomes, fixedBiome, tables } = { ...(RULES[rule] as Rule).defaults, ...options };
    return JSON.stringify([
      id,
      rule,
      parents,
      salt,
      off,
      chance,
      CLIMATES.map((climate) => biomes?.[climate]),
      fixedBiome,
      tables,
    ]);
  };
  return first.map(spell).join() === second.map(spell).join();
}
