import * as fc from 'fast-check';
import { entriesOf } from '../../../core/editing/catalogue.ts';
import { BRUSHES, type Edit, LAND_BIOMES } from '../../../core/editing/edits.ts';
import { TARGETS } from '../../../core/editing/marks.ts';
import type { World } from '../../../core/regions/world.ts';
import { momentOf } from '../../../core/simulation/moment.ts';

const share = fc.integer({ min: 0, max: 9999 }).map((whole) => whole / 10_000);

/** The makings of an edit, which `editFrom` fits to a world. */
export const anyWish = fc.record(
  {
    type: fc.constantFrom(
      ...BRUSHES,
      ...(['paint-biome', 'paint-state', 'add-settlement', 'add-state', 'add-road', 'add-pin', 'add-label'] as const),
      ...(['settle', 'move', 'move', 'remove', 'remove', 'rename', 'annotate', 'place-label'] as const),
    ),
    target: fc.constantFrom(...TARGETS, 'settlement', 'settlement', 'state', 'state', 'road'),
    shares: fc.noBias(fc.array(share, { minLength: 8, maxLength: 8 })),
  },
  { noNullPrototype: true },
);

type Wish = typeof anyWish extends fc.Arbitrary<infer Value> ? Value : never;

/** Most edits fall near a town, where they have most to break. */
export function editFrom(world: World, { type, target, shares }: Wish): Edit {
  const moment = momentOf(world);
  const { widthKm, heightKm } = world.mesh;
  const choose = <Item>(items: readonly Item[], index: number) => items[Math.floor(items.length * shares[index])];
  const idOf = (sort, index: number) => choose(entriesOf(moment, sort), index)?.id ?? 0;
  const town = shares[7] < 0.7 ? choose(entriesOf(moment, 'settlement'), 0) : undefined;
  const x = Math.abs(town ? town.x + 0.04 * widthKm * (shares[1] - 0.5) : widthKm * shares[1]);
  const y = Math.abs(town ? town.y + 0.04 * widthKm * (shares[2] - 0.5) : heightKm * shares[2]);
  const path = shares[3] < 0.5 ? [] : [[x + 900 * (shares[4] - 0.5), y + 900 * (shares[5] - 0.5)]];
  const stroke = { x, y, path, radiusKm: 10 + 420 * shares[6] * shares[6] };
  const thing = { target, id: idOf(target, 0) };
  const fields = {
    'paint-biome': { ...stroke, biome: choose(LAND_BIOMES, 4) },
    'paint-state': { ...stroke, id: idOf('state', 4) },
    'add-settlement': { x, y },
    'add-state': { x, y },
    'add-road': { from: idOf('settlement', 0), to: idOf('settlement', 1) },
    'add-pin': { x, y, name: 'A pin' },
    'add-label': { x, y, name: 'A label' },
    settle: {},
    move: { ...thing, x, y },
    remove: thing,
    rename: { ...thing, inEveryYear: shares[1] < 0.5 },
    annotate: { ...thing, note: 'A note', isSecret: shares[1] < 0.5, isLocked: shares[2] < 0.7 },
    'place-label': { ...thing, x, y },
  };
  return { type, ...(fields[type] ?? { ...stroke, strength: shares[4] }) };
}
