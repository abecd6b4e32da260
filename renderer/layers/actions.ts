import { type Frame, pixelsPerUnit } from '../../core/cartography/frame.ts';
import { keyOf } from '../../core/editing/marks.ts';
import { messageOf } from '../../core/input-error.ts';
import { linkStack, type Stack } from '../../core/layers/stack.ts';
import type { Game } from '../../core/minecraft/game.ts';
import {
  checkLayerWorld,
  keyOfSource,
  type LayerView,
  type LayerWorld,
  type Place,
  stackOf,
} from '../../core/minecraft/layer-world.ts';
import { useTools } from '../editing/tools.ts';
import { engine } from '../engine.ts';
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
export function currentView({ view }: LayerWorld): LayerView {
  const frame = useApp.getState().restingFrame;
  return frame ? { ...view, ...middleOf(frame), blocksPerPoint: 1 / frame.pointsPerUnit } : view;
}

/** Keeps the engine's copy of the view current, so that a save has it. */
export function noteView(): void {
  const { snapshot } = useApp.getState();
  if (snapshot?.kind === 'layers') void engine().noteView.asEvent(snapshot.id, currentView(snapshot.world));
}

function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Applies a change if the world is still valid after it, and otherwise says why not. */
function changeWorld(change: (world: LayerWorld) => Partial<LayerWorld>, sittingId?: string): boolean {
  const { snapshot, focus, progress, picked, restingFrame } = useApp.getState();
  if (snapshot?.kind !== 'layers' || progress?.isReplacing) return false;
  try {
    const world = checkLayerWorld({ ...snapshot.world, view: currentView(snapshot.world), ...change(snapshot.world) });
    if (isEqual({ ...world, view: null }, { ...snapshot.world, view: null })) return true;
    const layer = stackOf(world).find(({ id }) => id === focus.layer)?.id;
    const isSameMap = isEqual(stackOf(world), stackOf(snapshot.world)) && world.game.seed === snapshot.world.game.seed;
    useApp.setState({
      snapshot: { ...snapshot, world },
      focus: { ...focus, layer, found: isSameMap ? focus.found : undefined },
      picked: picked?.sight && keyOfSource(world) !== keyOfSource(snapshot.world) ? null : picked,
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

/** It opens the list of pins, ready for the new one's name to be typed. */
export function addPin({ x, z }: Place, name: string): void {
  const id = Math.max(0, ...(layerWorldOf(useApp.getState())?.pins ?? []).map((pin) => pin.id)) + 1;
  if (!changeWorld(({ pins }) => ({ pins: [...pins, { x, z, id, name }] }))) return;
  useApp.setState({ layerPanel: 'world', showsSettings: true });
  useTools.setState({ naming: keyOf({ target: 'pin', id }) });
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
