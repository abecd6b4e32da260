import { type Shores, traceShores } from '../../core/cartography/chart/shores.ts';
import { createGroundPainter, type GroundPainter } from '../../core/cartography/ground.ts';
import { appearanceOf, groundKeyOf, type Look, yearOf } from '../../core/cartography/look.ts';
import { eraOf, worldIn } from '../../core/editing/eras.ts';
import type { World } from '../../core/regions/world.ts';

interface Easel {
  world: World;
  era: number;
  shores: Shores;
  lookKey: string;
  paint: GroundPainter;
}

/** Tiles come in long runs of one world and one look, so only the last is kept. */
let easel: Easel | undefined;

export function groundPainterOf(world: World, look: Look): GroundPainter {
  const year = yearOf(look, Number.POSITIVE_INFINITY);
  const era = eraOf(world, year);
  const lookKey = groundKeyOf(look);
  const kept = easel?.world === world && easel.era === era ? easel : undefined;
  if (kept?.lookKey === lookKey) return kept.paint;
  const then = worldIn(world, year);
  const shores = kept?.shores ?? traceShores(then);
  easel = { world, era, shores, lookKey, paint: createGroundPainter(then, shores, appearanceOf(look)) };
  return easel.paint;
}
