import { hashPair, unitOfHash } from '../../random/hash.ts';
import type { FeatureKind } from '../../regions/things.ts';
import { NONE, type World } from '../../regions/world.ts';
import { type Color, mixColors } from '../color.ts';
import { type CellColors, DATA_SHADING, type Legend, QUIET_LAND, QUIET_WATER, type View } from '../view.ts';

const FEATURE_KEY: Readonly<Record<FeatureKind, { title: string; color: Color }>> = {
  continent: { title: 'Continent', color: 0xe6dcb8 },
  island: { title: 'Island', color: 0xf0b27e },
  range: { title: 'Range', color: 0x96705a },
  forest: { title: 'Forest', color: 0x5fa065 },
  desert: { title: 'Desert', color: 0xf2cd62 },
  marsh: { title: 'Marsh', color: 0x62b8ac },
  ocean: { title: 'Ocean', color: 0x5f93c4 },
  sea: { title: 'Sea', color: 0x8fbbdf },
  gulf: { title: 'Gulf', color: 0xbfe0ee },
  lake: { title: 'Lake', color: 0x4fb0e0 },
  'salt-lake': { title: 'Salt lake', color: 0xdcb8e0 },
};

/** None is blue, which is the water's. */
const STATE_COLORS: readonly Color[] = [
  0xf2b9a0, 0xf5e08a, 0xa9d48e, 0xd5b0e0, 0xf2a95e, 0x86c9ae, 0xf4b6d2, 0xbdbd62, 0xc2a184, 0xdd7f7a, 0x9f92cf,
  0x63a873, 0xfbe9cf, 0xc977a8, 0xdff0b5, 0xd9a73f, 0xa8aca3, 0xb87a52, 0xeadcf3, 0x8a9a58,
];

function clusterColors({ features, bodyOf, tractOf }: World): CellColors {
  // Each gets its own shade, so that two of a kind can be told apart where they touch.
  const colors = features.map(({ id, kind }) =>
    mixColors(FEATURE_KEY[kind].color, 0xffffff, 0.3 * unitOfHash(hashPair(id, 0))),
  );
  return (cell) => colors[tractOf[cell] === NONE ? bodyOf[cell] : tractOf[cell]];
}

/** Each state takes the next colour that none of its neighbours has. */
function colorStates({ mesh, stateOf, states }: World): Color[] {
  const neighbors = states.map(() => new Set<number>());
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    if (stateOf[cell] === NONE) continue;
    for (let slot = mesh.neighborStart[cell]; slot < mesh.neighborStart[cell + 1]; slot++) {
      if (stateOf[mesh.neighbors[slot]] !== stateOf[cell]) neighbors[stateOf[cell]].add(stateOf[mesh.neighbors[slot]]);
    }
  }
  const colors: Color[] = [];
  for (const { id } of states) {
    const taken = new Set(Array.from(neighbors[id], (neighbor) => colors[neighbor]));
    const turn = STATE_COLORS.map((_, index) => STATE_COLORS[(id + index) % STATE_COLORS.length]);
    colors.push(turn.find((color) => !taken.has(color)) ?? turn[0]);
  }
  return colors;
}

export const CLUSTERS: View = {
  title: 'Clusters',
  layers: ['lakes'],
  shading: DATA_SHADING,
  land: clusterColors,
  water: clusterColors,
  legends: () => [{ kind: 'swatches', title: 'Clusters', swatches: Object.values(FEATURE_KEY) }],
};

export const STATES: View = {
  title: 'States',
  layers: ['lakes', 'rivers', 'borders', 'towns', 'names'],
  shading: DATA_SHADING,
  land(world: World): CellColors {
    const colors = colorStates(world);
    return (cell) => colors[world.stateOf[cell]] ?? QUIET_LAND;
  },
  legends(world: World): Legend[] {
    const swatches = colorStates(world).map((color, id) => ({ title: world.names.states[id], color }));
    return [{ kind: 'swatches', title: 'States', swatches: [...swatches, { title: 'Unclaimed', color: QUIET_LAND }] }];
  },
};

export const LAND_AND_SEA: View = {
  title: 'Land and sea',
  layers: [],
  shading: 0,
  land: (): CellColors => () => QUIET_LAND,
  legends: () => [
    {
      kind: 'swatches',
      title: 'Surface',
      swatches: [
        { title: 'Land', color: QUIET_LAND },
        { title: 'Sea', color: QUIET_WATER },
      ],
    },
  ],
};

function shadesOfCells(): CellColors {
  return (cell) => mixColors(0xeeebe2, 0xd8dcdc, unitOfHash(hashPair(cell, 0)));
}

export const BARE_CELLS: View = {
  title: 'Cells',
  layers: [],
  shading: 0,
  land: shadesOfCells,
  water: shadesOfCells,
  legends: () => [],
};
