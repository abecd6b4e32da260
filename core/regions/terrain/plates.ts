import { bell, clamp, cosine, length, sine, smoothstep } from '../../geometry/scalar.ts';
import type { Field } from '../../random/noise.ts';
import { between, type Random } from '../../random/random.ts';
import type { Extent } from './templates.ts';

// Distances here are in spans from the map's centre.

export interface Plate {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  /** Where two plates meet, the less buoyant one dives. */
  buoyancy: number;
}

/** What the plates do to one place, each from 0 to about 1. */
export interface Strain {
  uplift: number;
  /** The broad high ground behind a range. */
  plateau: number;
  trench: number;
  rift: number;
}

/** No effect of a boundary reaches farther from it. */
const BOUNDARY_REACH = 0.15;
const CANDIDATES_PER_PLATE = 4;

/** Plates spaced by Mitchell's best candidate, so that none is a sliver. `continent` says which ride high. */
export function createPlates(random: Random, count: number, extent: Extent, continent: Field): Plate[] {
  const plates: Plate[] = [];
  while (plates.length < count) {
    const candidates = Array.from({ length: CANDIDATES_PER_PLATE }, () => {
      const x = between(random, -1.1, 1.1) * extent.halfWidth;
      const y = between(random, -1.1, 1.1) * extent.halfHeight;
      return { x, y, room: Math.min(9, ...plates.map((plate) => length(plate.x - x, plate.y - y))) };
    });
    const { x, y } = candidates.reduce((best, candidate) => (candidate.room > best.room ? candidate : best));
    const heading = between(random, 0, 360);
    const speed = between(random, 0.5, 1);
    const buoyancy = continent(x, y) + between(random, 0, 0.2);
    plates.push({ x, y, velocityX: cosine(heading) * speed, velocityY: sine(heading) * speed, buoyancy });
  }
  return plates;
}

/** Adds the cross-section of one boundary. `across` is the distance from it, positive on the overriding plate. */
function addBoundary(strain: Strain, upper: Plate, lower: Plate, across: number, presence: number): void {
  const apartX = lower.x - upper.x;
  const apartY = lower.y - upper.y;
  const closing =
    ((upper.velocityX - lower.velocityX) * apartX + (upper.velocityY - lower.velocityY) * apartY) /
    length(apartX, apartY);
  // Plates that only slide past each other still crumple a little.
  const collision = clamp(closing * 0.9 + 0.3, 0, 1) * presence;
  const mainRange = bell(across - 0.012, 0.042);
  const backRange = 0.45 * bell(across - 0.068, 0.026) * collision;
  strain.uplift = Math.max(strain.uplift, collision * (mainRange + backRange));
  strain.plateau = Math.max(strain.plateau, collision * bell(across - 0.04, 0.11));
  strain.trench = Math.max(strain.trench, collision * bell(across + 0.04, 0.02));
  strain.rift = Math.max(strain.rift, clamp(-closing - 0.3, 0, 1) * presence * bell(across, 0.035));
}

/** Gives a function from a place to its strain. The strain is continuous, also where three plates meet. */
export function createTectonics(plates: readonly Plate[]): (x: number, y: number) => Strain {
  const byBuoyancy = plates.toSorted((first, second) => second.buoyancy - first.buoyancy);
  const distances = new Float64Array(plates.length);
  return (x, y) => {
    const strain = { uplift: 0, plateau: 0, trench: 0, rift: 0 };
    let nearest = Number.POSITIVE_INFINITY;
    for (let index = 0; index < distances.length; index++) {
      distances[index] = length(byBuoyancy[index].x - x, byBuoyancy[index].y - y);
      nearest = Math.min(nearest, distances[index]);
    }
    const limit = nearest + 2 * BOUNDARY_REACH;
    for (let upper = 0; upper < distances.length; upper++) {
      if (distances[upper] > limit) continue;
      for (let lower = upper + 1; lower < distances.length; lower++) {
        if (distances[lower] > limit) continue;
        // A boundary fades out where a third plate is nearer than both of its own.
        const beyondEnd = Math.min(distances[upper], distances[lower]) - nearest;
        if (beyondEnd > 0.06) continue;
        const across = (distances[lower] - distances[upper]) / 2;
        addBoundary(strain, byBuoyancy[upper], byBuoyancy[lower], across, smoothstep(0.06, 0, beyondEnd));
      }
    }
    return strain;
  };
}
