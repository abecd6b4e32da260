import { type Frame, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { MARKER_COLORS } from '../../core/cartography/layer-map/overlay.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { type BiomeName, ID } from '../../core/layers/biomes.ts';
import { linkStack, type Stack } from '../../core/layers/stack.ts';
import { teleportCommand } from '../../core/minecraft/coordinates.ts';
import type { Game } from '../../core/minecraft/game.ts';
import {
  checkLayerWorld,
  HOME_BLOCKS_PER_POINT,
  keyOfSource,
  type LayerView,
  type LayerWorld,
  type Place,
  stackOf,
} from '../../core/minecraft/layer-world.ts';
import { SEARCH_RADIUS_BLOCKS } from '../../core/minecraft/nearest-biome.ts';
import type { Sight } from '../../core/minecraft/sights/kinds.ts';
import { formatNumber } from '../../core/wording.ts';
import { engine, shell } from '../engine.ts';
import { mapCamera, useCamera } from '../map/remote.ts';
import { type Focus, layerWorldOf, showError, useApp } from '../store.ts';

/** Choosing a layer zooms only if its cells would otherwise be smaller or larger than these, in points. */
const LAYER_CELL_POINTS = { least: 4, most: 64 };

export function middleOf(frame: Frame): Place {
  const scale = pixelsPerUnit(frame);
  return {
    x: Math.floor((frame.left + frame.width / 2) / scale),
    z: Math.floor((frame.top + frame.height / 2) / scale),
  };
}

/** The world's view, brought up to date with the camera. */
function currentView({ view }: LayerWorld): LayerView {
  const frame = useApp.getState().restingFrame;
  return frame ? { ...view, ...middleOf(frame), blocksPerPoint: 1 / frame.pointsPerUnit } : view;
}

/** Keeps the engine's copy of the view current, so that a save has it. */
export function noteView(): void {
  const { snapshot } = useApp.getState();
  if (snapshot?.kind === 'layers') void engine().noteView.asEvent(snapshot.id, currentView(snapshot.world));
}

/** Applies a change if the world is still valid after it, and otherwise says why not. */
function changeWorld(change: (world: LayerWorld) => Partial<LayerWorld>, sittingId?: string): boolean {
  const { snapshot, focus, progress, pinned, restingFrame } = useApp.getState();
  if (snapshot?.kind !== 'layers' || progress?.isReplacing) return false;
  try {
    const world = checkLayerWorld({ ...snapshot.world, view: currentView(snapshot.world), ...change(snapshot.world) });
    if (JSON.stringify({ ...world, view: null }) === JSON.stringify({ ...snapshot.world, view: null })) return true;
    const layer = stackOf(world).find(({ id }) => id === focus.layer)?.id;
    const isSameMap =
      JSON.stringify(stackOf(world)) === JSON.stringify(stackOf(snapshot.world)) &&
      world.game.seed === snapshot.world.game.seed;
    useApp.setState({
      snapshot: { ...snapshot, world },
      focus: { ...focus, layer, found: isSameMap ? focus.found : undefined },
      pinned: pinned?.sight && keyOfSource(world) !== keyOfSource(snapshot.world) ? null : pinned,
      // What follows the view, such as its structures, then waits for the new ground and does not slow it.
      restingFrame: isSameMap ? restingFrame : null,
      notice: null,
    });
    void engine().changeLayerWorld.asEvent(snapshot.id, world, sittingId);
    return true;
  } catch (error) {
    showError(`That change was not made, because the result would not work. ${messageOf(error)}`);
    return false;
  }
}

export function changeGame(changes: Partial<Game>): void {
  changeWorld(({ game }) => ({ game: { ...game, ...changes } }));
}

/** Undefined gives back the game's own stack. */
export function changeStack(edit: (stack: Stack) => Stack | undefined): boolean {
  return changeWorld((world) => ({ stack: edit(stackOf(world)) }));
}

export function addPin({ x, z }: Place, name: string): void {
  changeWorld(({ pins }) => ({ pins: [...pins, { x, z, id: Math.max(0, ...pins.map(({ id }) => id)) + 1, name }] }));
}

export function renamePin(id: number, name: string, sittingId: string): boolean {
  return changeWorld(({ pins }) => ({ pins: pins.map((pin) => (pin.id === id ? { ...pin, name } : pin)) }), sittingId);
}

export function removePin(id: number): void {
  changeWorld(({ pins }) => ({ pins: pins.filter((pin) => pin.id !== id) }));
}

export function changeView(changes: Partial<LayerView>): void {
  const { snapshot } = useApp.getState();
  if (snapshot?.kind !== 'layers') return;
  useApp.setState({
    snapshot: { ...snapshot, world: { ...snapshot.world, view: { ...snapshot.world.view, ...changes } } },
  });
  noteView();
}

export function changeFocus(changes: Partial<Focus>): void {
  useApp.setState(({ focus }) => ({ focus: { ...focus, ...changes } }));
}

/** `sight` is what stands there. */
export function goTo({ x, z }: Place, sight?: Sight): void {
  const middle = { x: x + 0.5, y: z + 0.5 };
  mapCamera.current?.goTo(middle);
  useApp.setState({ pinned: { ...middle, reachKm: 0, sight } });
}

/** From far out it also zooms in, to where the sight stands clear of its neighbours. */
export function visit(sight: Sight): void {
  mapCamera.current?.keepScale(1 / HOME_BLOCKS_PER_POINT, Number.POSITIVE_INFINITY);
  goTo(sight, sight);
}

export function copyTeleport(place: Place): void {
  const text = teleportCommand(place);
  shell.ask({ type: 'copy', text });
  useApp.setState({ notice: { tone: 'done', text: `Copied ${text}` } });
}

/** Looks outward from the middle of the view, and goes to what it finds. */
export async function findBiome(name: BiomeName): Promise<void> {
  const state = useApp.getState();
  const world = layerWorldOf(state);
  if (!world) return;
  try {
    const place = await engine().findBiome({ game: world.game, stack: world.stack }, ID[name], currentView(world));
    if (useApp.getState().snapshot !== state.snapshot) return;
    if (!place)
      throw new InputError(
        `There is no ${biomeTitle(name).toLowerCase()} within ${formatNumber(SEARCH_RADIUS_BLOCKS)} blocks of here.`,
      );
    changeFocus({ found: { ...place, name: biomeTitle(name), color: MARKER_COLORS.found } });
    goTo(place);
    useApp.setState({
      notice: {
        tone: 'done',
        text: `${biomeTitle(name)} at ${place.x}, ${place.z}: ${formatNumber(place.distance)} blocks away`,
      },
    });
  } catch (error) {
    showError(error);
  }
}

/** Shows a layer on the map or, with undefined, the finished map at the scale that it last had. */
export function selectLayer(id: string | undefined): void {
  const state = useApp.getState();
  const world = layerWorldOf(state);
  if (!world) return;
  const { layer: before, finishedScale = useCamera.getState().pointsPerUnit } = state.focus;
  changeFocus({ layer: id, highlight: undefined, finishedScale: id === undefined ? undefined : finishedScale });
  const blocksPerCell = linkStack(stackOf(world)).find(({ layer }) => layer.id === id)?.blocksPerCell;
  if (blocksPerCell)
    mapCamera.current?.keepScale(LAYER_CELL_POINTS.least / blocksPerCell, LAYER_CELL_POINTS.most / blocksPerCell);
  else if (before !== undefined) mapCamera.current?.keepScale(finishedScale, finishedScale);
}

/** Steps through the stack. Past either end lies the finished map. */
export function stepLayer(step: number): void {
  const state = useApp.getState();
  const world = layerWorldOf(state);
  if (!world) return;
  const choices = [undefined, ...stackOf(world).map(({ id }) => id)];
  useApp.setState({ showsLayers: true, showsSearches: false });
  selectLayer(choices.at((choices.indexOf(state.focus.layer) + step) % choices.length));
}

export function toggleLayers(): void {
  useApp.setState(({ showsLayers }) => ({ showsLayers: !showsLayers, showsSearches: false }));
  selectLayer(undefined);
}
