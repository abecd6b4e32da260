import { expect, test } from 'vitest';
import { traceShores } from '../../../core/cartography/chart/shores.ts';
import { createGroundPainter } from '../../../core/cartography/ground.ts';
import { appearanceOf, DEFAULT_LOOK } from '../../../core/cartography/look.ts';
import { STYLES } from '../../../core/cartography/styles.ts';
import { siteOf } from '../../../core/geometry/mesh.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { createRecipe } from '../../../core/regions/recipe.ts';

const world = generateWorld(createRecipe('5', { cells: 10_000, settlements: 30 }, 0));
const shores = traceShores(world);
const port = siteOf(world.mesh, world.settlements.find(({ kind }) => kind === 'port').cell);

test.each([0.03, 0.4, 5])('a painter of one frame paints it as one of the whole map does, at scale %f', (scale) => {
  const [left, top] = [port.x, port.y].map((km) => Math.max(0, Math.round(km * scale) - 10));
  const frame = { left, top, width: 20, height: 20, pointsPerUnit: scale, pixelsPerPoint: 1 };
  for (const style of [STYLES.atlas, STYLES.cells]) {
    const appearance = appearanceOf({ ...DEFAULT_LOOK, style });
    const whole = createGroundPainter(world, shores, appearance)(frame);
    expect(createGroundPainter(world, shores, appearance, frame)(frame)).toEqual(whole);
  }
});
