import { releaseOf, type Version } from '../game.ts';
import { firstReleaseOf } from '../structures/rules.ts';
import { SIGHT_KINDS, type SightKind, showsAt } from './kinds.ts';

/** The version that added a kind, if a version is too early to have it. */
export function addedAfter(version: Version, kind: SightKind): string | undefined {
  const first = kind === 'spawn' ? 0 : firstReleaseOf(kind);
  return first > releaseOf(version) ? `1.${first}` : undefined;
}

export function kindsIn(version: Version): SightKind[] {
  return SIGHT_KINDS.filter((kind) => !addedAfter(version, kind));
}

/** Those of the wanted kinds that a version has and a scale shows. */
export function drawnKinds(wanted: readonly SightKind[], version: Version, blocksPerPoint: number): SightKind[] {
  return kindsIn(version).filter((kind) => wanted.includes(kind) && showsAt(kind, blocksPerPoint));
}
