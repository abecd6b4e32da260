import { randomUUID } from 'node:crypto';
import { type Almanac, createAlmanac } from '../../core/almanac/almanac.ts';
import { resurvey, type Survey, sharesGround, surveyWorld } from '../../core/cartography/chart.ts';
import { DEFAULT_LOOK } from '../../core/cartography/look.ts';
import { type AnyWorld, isLayerWorld } from '../../core/formats/world-file.ts';
import type { Blueprint, RegionSnapshot, Snapshot } from '../../core/protocol.ts';
import type { World } from '../../core/regions/world.ts';
import { shareWorld } from './sharing.ts';

/** One state of the open world. Every change gives a new `id`, and undoing it brings back the old one. */
export interface Revision {
  id: string;
  blueprint: Blueprint;
}

export interface OpenWorld {
  snapshot: Snapshot;
  revisionId: string;
  /** Present for a region world. A layer world is all in its snapshot. */
  regions?: { survey: Survey; almanac: Almanac };
}

/** Is given all new ground. */
export interface GroundHolder {
  hold(world: World): void;
  /** Gets ready to paint it, on other threads. */
  prepare(): void;
}

type Lineage = Partial<Pick<RegionSnapshot, 'landId' | 'originId'>>;

export function worldOf({ snapshot, regions }: OpenWorld): AnyWorld {
  return snapshot.kind === 'layers' ? snapshot.world : (regions?.survey.world as World);
}

export function revisionOf(open: OpenWorld): Revision {
  const world = worldOf(open);
  const blueprint = isLayerWorld(world) ? world : { recipe: world.recipe, source: world.source, deeds: world.deeds };
  return { id: open.revisionId, blueprint };
}

export function lineageOf(open?: OpenWorld): Lineage {
  return open?.snapshot.kind === 'region' ? { landId: open.snapshot.landId, originId: open.snapshot.originId } : {};
}

function openSurveyed(survey: Survey, lineage: Lineage = {}): OpenWorld {
  const id = randomUUID();
  const { land, world } = survey;
  const { landId = id, originId = id } = lineage;
  const almanac = createAlmanac(survey);
  const latest = almanac.viewYear(DEFAULT_LOOK);
  return {
    snapshot: {
      kind: 'region',
      id,
      landId,
      originId,
      recipe: world.recipe,
      sourceKind: world.source?.kind,
      land,
      latest,
    },
    revisionId: id,
    regions: { survey, almanac },
  };
}

/** A world that keeps nothing of the one before. */
export function openAnew(world: AnyWorld, holder: GroundHolder): OpenWorld {
  if (isLayerWorld(world)) {
    const id = randomUUID();
    return { snapshot: { kind: 'layers', id, world }, revisionId: id };
  }
  holder.hold(world);
  holder.prepare();
  return openSurveyed(surveyWorld(world));
}

/** The open world's land and names, with another history. */
export function openOnSameLand(before: OpenWorld, world: World): OpenWorld {
  return openSurveyed({ ...(before.regions?.survey as Survey), world }, lineageOf(before));
}

/** The open world after an edit or an undo, with as much as it can keep of what was charted before. */
export function openRevised(before: OpenWorld, revised: AnyWorld, holder: GroundHolder): OpenWorld {
  if (isLayerWorld(revised))
    return { snapshot: { kind: 'layers', id: before.snapshot.id, world: revised }, revisionId: randomUUID() };
  const earlier = before.regions?.survey as Survey;
  const world = shareWorld(revised);
  const { landId, originId } = lineageOf(before);
  const isSameGround = sharesGround(earlier.world, world);
  if (!isSameGround) holder.hold(world);
  return openSurveyed(resurvey(earlier, world), { originId, landId: isSameGround ? landId : undefined });
}
