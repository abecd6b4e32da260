import type { Sites } from '../geometry/mesh.ts';
import { connect, relax } from '../geometry/voronoi.ts';
import { between, type Random } from '../random/random.ts';
import { defineStage, type Stage } from './stage.ts';

/** Sites keep this share of their slot clear on each side, so no two coincide and none lies on the map's edge. */
const SLOT_MARGIN = 0.04;
/** Rows this much closer than the sites within them relax toward hexagons. */
const HEXAGON_ROW_RATIO = 0.866;

/** One site at a random place in each slot of a grid. Neighbours are then near in memory too. */
function scatterSites(widthKm: number, heightKm: number, cellCount: number, random: Random): Sites {
  const rows = Math.round(Math.sqrt((cellCount * heightKm) / widthKm / HEXAGON_ROW_RATIO));
  const siteX = new Float32Array(cellCount);
  const siteY = new Float32Array(cellCount);
  for (let row = 0; row < rows; row++) {
    const first = Math.floor((row * cellCount) / rows);
    const columns = Math.floor(((row + 1) * cellCount) / rows) - first;
    for (let column = 0; column < columns; column++) {
      siteX[first + column] = ((column + between(random, SLOT_MARGIN, 1 - SLOT_MARGIN)) * widthKm) / columns;
      siteY[first + column] = ((row + between(random, SLOT_MARGIN, 1 - SLOT_MARGIN)) * heightKm) / rows;
    }
  }
  return { widthKm, heightKm, cellCount, siteX, siteY };
}

export const MOST_CELLS = 2_000_000;

export const meshStage: Stage = defineStage({
  id: 'mesh',
  title: 'Size and mesh',
  summary: 'Scattered points become Voronoi cells, evened out by Lloyd relaxation. Zoom in to see them.',
  reads: [],
  writes: ['mesh'],
  parameters: {
    widthKm: {
      type: 'integer',
      title: 'Width',
      help: 'The map from west to east.',
      minimum: 200,
      maximum: 20_000,
      step: 100,
      unit: 'km',
      default: 3200,
    },
    heightKm: {
      type: 'integer',
      title: 'Height',
      help: 'The map from north to south; 9/16 of the width unless set.',
      minimum: 100,
      maximum: 20_000,
      step: 100,
      unit: 'km',
      default: ({ widthKm }) => Math.round((Number(widthKm) * 9) / 16),
    },
    cells: {
      type: 'integer',
      title: 'Cells',
      help: 'More cells give the same world in more detail, and take longer.',
      minimum: 1000,
      maximum: MOST_CELLS,
      step: 1000,
      default: 100_000,
    },
    relaxation: {
      type: 'integer',
      title: 'Relaxation',
      help: 'Rounds of Lloyd relaxation. Each makes the cells more even.',
      minimum: 0,
      maximum: 10,
      step: 1,
      default: 1,
    },
  },
  run(_world, { widthKm, heightKm, cells, relaxation }, random) {
    let sites = scatterSites(widthKm, heightKm, cells, random);
    for (let round = 0; round < relaxation; round++) sites = relax(sites);
    return { mesh: connect(sites) };
  },
});
