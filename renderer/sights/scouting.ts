import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type Frame, frameBox, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { ICON_REACH, type SightSupply } from '../../core/cartography/layer-map/icons.ts';
import { grow } from '../../core/geometry/plane.ts';
import { keyOfSource, type LayerWorld } from '../../core/minecraft/layer-world.ts';
import { isStructureKind, type SightKind } from '../../core/minecraft/sights/kinds.ts';
import { distanceTo } from '../../core/minecraft/sights/nearest.ts';
import { type Plot, PlotBook, plotsIn } from '../../core/minecraft/sights/plots.ts';
import { drawnKinds } from '../../core/minecraft/sights/versions.ts';
import { engine } from '../engine.ts';
import { middleOf } from '../layers/actions.ts';
import { useCamera } from '../map/remote.ts';
import { type Focus, layerWorldOf, useApp } from '../store.ts';

interface Scouting {
  /** Whether the view still lacks some of its structures. */
  isBusy: boolean;
  /** Rises when the map should draw what has been found. */
  arrivals: number;
}

/** Redrawing the icons takes a frame or two, so they arrive in batches. */
const BATCH_MS = 250;
/** Once the view is complete, so many points around it are made ready for a pan. */
const AHEAD_POINTS = 256;

export const useScouting: UseBoundStore<StoreApi<Scouting>> = create<Scouting>(() => ({ isBusy: false, arrivals: 0 }));

let latest: { key: string; book: PlotBook } | undefined;
let isRunning = false;

function bookOf(world: LayerWorld): PlotBook {
  const key = keyOfSource(world);
  if (latest?.key !== key) latest = { key, book: new PlotBook() };
  return latest.book;
}

/** A layer from the middle of the stack has no structures. */
function kindsShown({ view, game }: LayerWorld, { layer }: Focus, pointsPerBlock: number): SightKind[] {
  return layer === undefined ? drawnKinds(view.sights, game.version, 1 / pointsPerBlock) : [];
}

/** What has been found so far. */
export function supplyOf(world: LayerWorld, focus: Focus): (pointsPerBlock: number) => SightSupply {
  const book = bookOf(world);
  return (pointsPerBlock) => ({
    kinds: kindsShown(world, focus, pointsPerBlock),
    sightsIn: (kind, box) => book.sightsIn(kind, box),
  });
}

/** Of the plots that are lacking within so many points of a frame, the nearest to its middle. */
function nextPlot(world: LayerWorld, focus: Focus, frame: Frame, marginPoints: number): Plot | undefined {
  const book = bookOf(world);
  const box = grow(frameBox(frame, pixelsPerUnit(frame)), marginPoints / frame.pointsPerUnit);
  const middle = middleOf(frame);
  const away = ({ area }: Plot): number =>
    distanceTo({ x: area.x + area.width / 2, z: area.z + area.height / 2 }, middle) - area.width;
  return kindsShown(world, focus, frame.pointsPerUnit)
    .filter(isStructureKind)
    .flatMap((kind) => plotsIn(kind, box))
    .filter((plot) => !book.has(plot))
    .reduce<Plot | undefined>((best, plot) => (best && away(best) <= away(plot) ? best : plot), undefined);
}

/** Nothing is looked for until the ground has been drawn at the present scale. */
function nextErrand(): { world: LayerWorld; plot: Plot; isInView: boolean } | undefined {
  const state = useApp.getState();
  const { restingFrame: frame, focus } = state;
  const world = layerWorldOf(state);
  if (!world || frame?.pointsPerUnit !== useCamera.getState().pointsPerUnit) return undefined;
  const inView = nextPlot(world, focus, frame, ICON_REACH);
  const plot = inView ?? nextPlot(world, focus, frame, AHEAD_POINTS);
  return plot && { world, plot, isInView: plot === inView };
}

/** One plot at a time, so that a new view is served next. */
async function scout(): Promise<void> {
  let [shownAt, unshown] = [performance.now(), 0];
  const show = (): void => {
    if (unshown > 0) useScouting.setState(({ arrivals }) => ({ arrivals: arrivals + 1 }));
    [shownAt, unshown] = [performance.now(), 0];
  };
  for (let errand = nextErrand(); errand; errand = nextErrand()) {
    const { world, plot, isInView } = errand;
    const book = bookOf(world);
    if (isInView !== useScouting.getState().isBusy || performance.now() - shownAt > BATCH_MS) show();
    useScouting.setState({ isBusy: isInView });
    unshown += book.fill(plot, await engine().surveyPlot({ game: world.game, stack: world.stack }, plot)).length;
  }
  show();
}

async function wake(): Promise<void> {
  // A start with nothing to do would be deaf to a change that follows it at once.
  if (isRunning || !nextErrand()) return;
  isRunning = true;
  // It fails only if the engine stops, which is reported on its own, and the world's return wakes this again.
  await scout().catch(() => undefined);
  isRunning = false;
  useScouting.setState({ isBusy: false });
}

/** Keeps the structures of the view found. */
export function followView(): void {
  useApp.subscribe(({ snapshot, restingFrame, focus }, before) => {
    if (snapshot !== before.snapshot || restingFrame !== before.restingFrame || focus !== before.focus) void wake();
  });
  useCamera.subscribe(({ pointsPerUnit }, before) => pointsPerUnit !== before.pointsPerUnit && void wake());
}
