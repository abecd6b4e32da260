import { InputError } from '../../input-error.ts';
import { BIOME_NAMES, type BiomeName } from '../../layers/biomes.ts';
import { formatNumber } from '../../wording.ts';
import { STRUCTURE_KINDS, type StructureKind } from '../structures/rules.ts';

/** Something in the square from −`within` up to `within` around the origin, in blocks. */
export type Wish = { biome: BiomeName; within: number } | { structure: StructureKind; within: number };

export type Query = Wish | { all: Query[] } | { any: Query[] } | { not: Query };

export const FARTHEST_BLOCKS = 32_768;
export const DEEPEST_NESTING = 16;
const MOST_WISHES = 256;

const SHAPES =
  'A condition is {"biome": NAME, "within": BLOCKS}, {"structure": KIND, "within": BLOCKS}, {"all": […]}, {"any": […]} or {"not": …}.';

export function isWish(query: Query): query is Wish {
  return 'within' in query;
}

export function subjectOf(wish: Wish): BiomeName | StructureKind {
  return 'biome' in wish ? wish.biome : wish.structure;
}

export function partsOf(query: Exclude<Query, Wish>): Query[] {
  if ('not' in query) return [query.not];
  return 'all' in query ? query.all : query.any;
}

export function wishesOf(query: Query): Wish[] {
  return isWish(query) ? [query] : partsOf(query).flatMap(wishesOf);
}

export function structuresOf(query: Query): StructureKind[] {
  return [...new Set(wishesOf(query).flatMap((wish) => ('structure' in wish ? [wish.structure] : [])))];
}

/** Finds a name however it is cased or spaced, and with or without the game's `minecraft:`. */
export function findName<Name extends string>(names: readonly Name[], text: string): Name | undefined {
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, '')
    .replace(/[- ]/g, '_');
  return names.find((name) => name === plain);
}

function fault(path: string, text: string): InputError {
  return new InputError(`${path ? `In the query, ${path}` : 'The query'} ${text}`);
}

function checkName<Name extends string>(names: readonly Name[], given: unknown, path: string, what: string): Name {
  const name = typeof given === 'string' ? findName(names, given) : undefined;
  if (name) return name;
  throw fault(path, `asks for ${JSON.stringify(given)}, which is not a ${what}. They are ${names.join(', ')}.`);
}

function checkWish({ biome, structure, within }: Record<string, unknown>, path: string): Wish {
  if (typeof within !== 'number' || !Number.isInteger(within) || within < 1 || within > FARTHEST_BLOCKS)
    throw fault(path, `needs "within" to be a whole number of blocks from 1 to ${formatNumber(FARTHEST_BLOCKS)}.`);
  if (structure !== undefined) return { structure: checkName(STRUCTURE_KINDS, structure, path, 'structure'), within };
  return { biome: checkName(BIOME_NAMES, biome, path, 'biome'), within };
}

function checkParts(given: unknown, path: string, depth: number): Query[] {
  if (!Array.isArray(given) || given.length === 0) throw fault(path, 'must be a list of one or more conditions.');
  return given.map((part, index) => checkCondition(part, `${path}[${index}]`, depth + 1));
}

function checkCondition(given: unknown, path: string, depth: number): Query {
  if (depth > DEEPEST_NESTING) throw fault('', `nests more than ${DEEPEST_NESTING} deep.`);
  if (typeof given !== 'object' || !given || Array.isArray(given)) throw fault(path, `is not a condition. ${SHAPES}`);
  const fields = given as Record<string, unknown>;
  const keys = Object.keys(fields).sort();
  const shape = keys.join();
  const inner = path ? `${path}.${shape}` : shape;
  if (['biome', 'structure', 'biome,within', 'structure,within'].includes(shape)) return checkWish(fields, path);
  if (shape === 'all') return { all: checkParts(fields.all, inner, depth) };
  if (shape === 'any') return { any: checkParts(fields.any, inner, depth) };
  // A list under "not" means none of them.
  if (shape === 'not' && Array.isArray(fields.not)) return { not: { any: checkParts(fields.not, inner, depth + 1) } };
  if (shape === 'not') return { not: checkCondition(fields.not, inner, depth + 1) };
  throw fault(path, `has ${keys.map((key) => JSON.stringify(key)).join(', ') || 'nothing in it'}. ${SHAPES}`);
}

/** Gives a query in its one proper form, or throws an `InputError` that says where it is wrong. */
export function checkQuery(given: unknown): Query {
  const query = checkCondition(given, '', 0);
  if (wishesOf(query).length > MOST_WISHES) throw fault('', `has more than ${MOST_WISHES} conditions.`);
  return query;
}
