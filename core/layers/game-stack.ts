import type { BiomeName } from './biomes.ts';
import type { Tables } from './rule.ts';
import { RULES, type RuleName } from './rules.ts';
import type { Layer, Stack } from './stack.ts';

/** What decides the game's stack. */
export interface StackShape {
  /** The 8 of 1.8. */
  release: number;
  biomeSize: number;
  riverSize: number;
  fixedBiome?: BiomeName;
}

/** Id, rule, salt, and what else differs. Without `parents`, a layer's parent is the row before it. */
type Row = [id: string, rule: RuleName, salt?: number | null, rest?: Partial<Layer>];

/** In blocks to a cell. Only the Voronoi zoom goes finer. */
const FINEST_SCALE = 4;

/** Zooms are named for their scale in a default world. Those that a larger size adds are numbered. */
function zooms(prefix: string, firstScale: number, count: number, firstSalt: number): Row[] {
  return Array.from({ length: count }, (_, index) => {
    const scale = firstScale >> index;
    const name = scale >= FINEST_SCALE ? scale : `extra-${index - Math.log2(firstScale / FINEST_SCALE)}`;
    return [`${prefix}-${name}`, 'zoom', firstSalt + index];
  });
}

const CONTINENTS: Row[] = [
  ['island', 'island', 1],
  ['fuzzy-zoom-2048', 'fuzzy-zoom', 2000],
  ['add-island-2048', 'add-island', 1],
  ['zoom-1024', 'zoom', 2001],
  ['add-island-1024-a', 'add-island', 2],
  ['add-island-1024-b', 'add-island', 50],
  ['add-island-1024-c', 'add-island', 70],
  ['remove-ocean', 'remove-ocean', 2],
  ['add-snow', 'add-snow', 2],
  ['add-island-1024-d', 'add-island', 3],
  ['cool-warm', 'cool-warm'],
  ['heat-ice', 'heat-ice'],
  ['special', 'special', 3],
  ...zooms('zoom', 512, 2, 2002),
  ['add-island-256', 'add-island', 4],
  ['mushroom-island', 'mushroom-island', 5],
  ['deep-ocean', 'deep-ocean'],
];

function biomeRows({ release, biomeSize, fixedBiome }: StackShape): Row[] {
  const tables: Tables = release >= 16 ? '1.16' : release === 9 || release === 10 ? '1.9' : '1.7';
  // Up to 1.12 the game never seeds the two zooms of the hills' noise.
  const hillsSalt = (salt: number): number | null => (release >= 13 ? salt : null);
  const sizing = zooms('zoom', 32, biomeSize, 1000);
  return [
    ['biome', 'biome', 200, fixedBiome && { fixedBiome }],
    ...(release >= 14 ? [['bamboo', 'bamboo', 1001] satisfies Row] : []),
    ...zooms('zoom', 128, 2, 1000),
    ['biome-edge', 'biome-edge', undefined, { tables }],
    ['river-init', 'river-init', 100, { parents: ['deep-ocean'] }],
    ['hills-zoom-128', 'zoom', hillsSalt(1000)],
    ['hills-zoom-64', 'zoom', hillsSalt(1001)],
    ['hills', 'hills', 1000, { parents: ['biome-edge', 'hills-zoom-64'], tables }],
    ['rare-biome', 'rare-biome', 1001],
    sizing[0],
    ['add-island-32', 'add-island', 3],
    ...sizing.slice(1, 2),
    ['shore', 'shore'],
    ...sizing.slice(2),
    ['smooth', 'smooth', 1000],
  ];
}

function riverRows({ riverSize }: StackShape): Row[] {
  return [
    ['river-zoom-128', 'zoom', 1000, { parents: ['river-init'] }],
    ['river-zoom-64', 'zoom', 1001],
    ...zooms('river-zoom', 32, riverSize, 1000),
    ['river', 'river'],
    ['river-smooth', 'smooth', 1000],
    ['river-mix', 'river-mix', undefined, { parents: ['smooth', 'river-smooth'] }],
  ];
}

const OCEANS: Row[] = [
  ['ocean-temperature', 'ocean-temperature'],
  ...zooms('ocean-zoom', 128, 6, 2001),
  ['ocean-mix', 'ocean-mix', undefined, { parents: ['river-mix', 'ocean-zoom-4'] }],
];

/** The stack of Java Edition 1.7 to 1.17. */
export function gameStack(shape: StackShape): Stack {
  const rows: Row[] = [
    ...CONTINENTS,
    ...biomeRows(shape),
    ...riverRows(shape),
    ...(shape.release >= 13 ? OCEANS : []),
    shape.release >= 15 ? ['voronoi', 'hashed-voronoi'] : ['voronoi', 'voronoi', 10],
  ];
  return rows.map(([id, rule, salt, rest], index) => ({
    id,
    rule,
    parents: RULES[rule].takes.length === 0 ? [] : [rows[index - 1][0]],
    ...(salt === undefined ? {} : { salt }),
    ...rest,
  }));
}
