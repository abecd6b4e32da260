import type { StructureKind } from '../structures/rules.ts';

/** What the map can mark: a structure, a slime chunk or the spawn. */
export type SightKind = StructureKind | 'spawn';

/** In blocks. */
export interface Sight {
  kind: SightKind;
  x: number;
  z: number;
  /** For a spawn that no save gave. */
  isEstimate?: boolean;
}

interface Facts {
  title: string;
  plural: string;
  /** The farthest view that shows it, in blocks to a point. Farther out it would hide the map, or take too long to find. */
  farthest: number;
  /** Whether a new world starts with it switched on. */
  isUsual?: boolean;
}

const ANY_VIEW = Number.POSITIVE_INFINITY;

/** Where icons crowd, the earlier kind stays. `farthest` never rises down the list, so zooming in never hides an icon. */
export const SIGHTS: Readonly<Record<SightKind, Facts>> = {
  spawn: { title: 'Spawn', plural: 'Spawn', farthest: ANY_VIEW, isUsual: true },
  stronghold: { title: 'Stronghold', plural: 'Strongholds', farthest: ANY_VIEW, isUsual: true },
  mansion: { title: 'Mansion', plural: 'Mansions', farthest: 128, isUsual: true },
  jungle_temple: { title: 'Jungle temple', plural: 'Jungle temples', farthest: 32, isUsual: true },
  outpost: { title: 'Outpost', plural: 'Outposts', farthest: 32, isUsual: true },
  monument: { title: 'Monument', plural: 'Monuments', farthest: 32, isUsual: true },
  village: { title: 'Village', plural: 'Villages', farthest: 16, isUsual: true },
  desert_pyramid: { title: 'Desert pyramid', plural: 'Desert pyramids', farthest: 16, isUsual: true },
  swamp_hut: { title: 'Swamp hut', plural: 'Swamp huts', farthest: 16, isUsual: true },
  igloo: { title: 'Igloo', plural: 'Igloos', farthest: 16, isUsual: true },
  ruined_portal: { title: 'Ruined portal', plural: 'Ruined portals', farthest: 8 },
  shipwreck: { title: 'Shipwreck', plural: 'Shipwrecks', farthest: 8 },
  ocean_ruin: { title: 'Ocean ruin', plural: 'Ocean ruins', farthest: 8 },
  buried_treasure: { title: 'Buried treasure', plural: 'Buried treasure', farthest: 8 },
  mineshaft: { title: 'Mineshaft', plural: 'Mineshafts', farthest: 4 },
  slime_chunk: { title: 'Slime chunk', plural: 'Slime chunks', farthest: 4 },
};

export const SIGHT_KINDS = Object.keys(SIGHTS) as SightKind[];

export function titleOf({ kind, isEstimate }: Sight): string {
  return SIGHTS[kind].title + (isEstimate ? ' (estimate)' : '');
}

export function showsAt(kind: SightKind, blocksPerPoint: number): boolean {
  return blocksPerPoint <= SIGHTS[kind].farthest;
}

export function isStructureKind(kind: SightKind): kind is StructureKind {
  return kind !== 'spawn';
}
