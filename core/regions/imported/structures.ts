import { bestCell } from '../../geometry/clusters.ts';
import { findCell, type Mesh, neighborsOf } from '../../geometry/mesh.ts';
import { length } from '../../geometry/scalar.ts';
import { SIGHTS } from '../../minecraft/sights/kinds.ts';
import type { SeedStructure, Source } from '../source.ts';
import { placeBlock } from './placement.ts';

export interface PlacedStructure {
  structure: SeedStructure;
  cell: number;
}

/**
 * Gives each structure of some kinds a cell of its own that suits it. An atlas's coasts are coarser than the seed's, so
 * that may be a neighbour of the cell that holds it. One with no such cell is left out.
 */
export function placeStructures(
  mesh: Mesh,
  source: Source | undefined,
  kinds: readonly SeedStructure['kind'][],
  suits: (cell: number) => boolean,
): PlacedStructure[] {
  if (source?.kind !== 'layers') return [];
  const taken = new Set<number>();
  let home = 0;
  return source.structures.flatMap((structure) => {
    if (!kinds.includes(structure.kind)) return [];
    const { x, y } = placeBlock(mesh, source, structure);
    home = findCell(mesh, x, y, home);
    const cells = [home, ...neighborsOf(mesh, home)].filter((cell) => suits(cell) && !taken.has(cell));
    if (cells.length === 0) return [];
    const cell = bestCell(cells, (other) => -length(mesh.siteX[other] - x, mesh.siteY[other] - y));
    taken.add(cell);
    return [{ structure, cell }];
  });
}

export function explainStructure({ kind, x, z }: SeedStructure): string {
  return `The seed's ${SIGHTS[kind].title.toLowerCase()} at x ${x}, z ${z}.`;
}
