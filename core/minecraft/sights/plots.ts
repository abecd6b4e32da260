import { type Box, boxAround, overlaps } from '../../geometry/plane.ts';
import type { Area } from '../../layers/patch.ts';
import { BORDER_BLOCKS, type Source } from '../layer-world.ts';
import type { StructureKind } from '../structures/rules.ts';
import { locateStructures } from '../structures.ts';
import type { Sight } from './kinds.ts';

/** A fixed square of the world, in blocks, in which one kind is looked for at a time and then remembered. */
export interface Plot {
  kind: StructureKind;
  area: Area;
}

/** Every stronghold is within this of the origin. To find one is to find them all, so they have one plot. */
const STRONGHOLD_REACH = 25_000;
/** Each plot is some tens of milliseconds of work. */
const USUAL_PLOT_BLOCKS = 4096;
const PLOT_BLOCKS: Partial<Record<StructureKind, number>> = {
  mansion: 8192,
  shipwreck: 2048,
  ocean_ruin: 2048,
  mineshaft: 2048,
  buried_treasure: 1024,
  slime_chunk: 1024,
};
/** From the north-west block of its chunk: a treasure's chest, and the middle of a slime chunk. */
const INSET_BLOCKS: Partial<Record<StructureKind, number>> = { buried_treasure: 9, slime_chunk: 8 };
/** Sights and plots together, which is some tens of megabytes. */
const MOST_KEPT = 400_000;

export function plotBlocks(kind: StructureKind): number {
  return PLOT_BLOCKS[kind] ?? USUAL_PLOT_BLOCKS;
}

/** The start and the length of each plot along an axis, cut short at the world's border. */
function spansOver(from: number, to: number, side: number): [start: number, length: number][] {
  const spans: [number, number][] = [];
  const end = Math.min(to, BORDER_BLOCKS);
  for (let edge = side * Math.floor(Math.max(from, -BORDER_BLOCKS) / side); edge < end; edge += side) {
    const start = Math.max(edge, -BORDER_BLOCKS);
    spans.push([start, Math.min(edge + side, BORDER_BLOCKS) - start]);
  }
  return spans;
}

/** The plots that a box of blocks touches. */
export function plotsIn(kind: StructureKind, box: Box): Plot[] {
  if (kind === 'stronghold') {
    const [start, side] = [-STRONGHOLD_REACH, 2 * STRONGHOLD_REACH];
    const isNear = overlaps(box, boxAround({ x: 0, y: 0 }, STRONGHOLD_REACH));
    return isNear ? [{ kind, area: { x: start, z: start, width: side, height: side } }] : [];
  }
  const columns = spansOver(box.left, box.right, plotBlocks(kind));
  return spansOver(box.top, box.bottom, plotBlocks(kind)).flatMap(([z, height]) =>
    columns.map(([x, width]) => ({ kind, area: { x, z, width, height } })),
  );
}

export function surveyPlot(source: Source, { kind, area }: Plot): Sight[] {
  const inset = INSET_BLOCKS[kind] ?? 0;
  return locateStructures(source, area, [kind]).map(({ x, z }) => ({ kind, x: x + inset, z: z + inset }));
}

function keyOf({ kind, area }: Plot): string {
  return `${kind} ${area.x} ${area.z}`;
}

/** What has been found in one world. The plots that were filled first are the first forgotten. */
export class PlotBook {
  private readonly plots: Map<string, Sight[]> = new Map();
  private keptCount: number = 0;

  has(plot: Plot): boolean {
    return this.plots.has(keyOf(plot));
  }

  fill(plot: Plot, sights: Sight[]): Sight[] {
    if (this.has(plot)) return sights;
    this.plots.set(keyOf(plot), sights);
    this.keptCount += 1 + sights.length;
    for (const [key, { length }] of this.plots) {
      if (this.keptCount <= MOST_KEPT) break;
      this.plots.delete(key);
      this.keptCount -= 1 + length;
    }
    return sights;
  }

  /** With a source, it surveys the plots that it lacks. Without one, they count as empty. */
  sightsIn(kind: StructureKind, box: Box, source?: Source): Sight[] {
    const sightsOf = (plot: Plot): Sight[] =>
      this.plots.get(keyOf(plot)) ?? (source ? this.fill(plot, surveyPlot(source, plot)) : []);
    const isInBox = ({ x, z }: Sight): boolean => x >= box.left && x < box.right && z >= box.top && z < box.bottom;
    return plotsIn(kind, box).flatMap((plot) => sightsOf(plot).filter(isInBox));
  }
}
