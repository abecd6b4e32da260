import { biomeTitle } from '../../core/cartography/layer-map/legend.ts';
import { MARKER_COLORS } from '../../core/cartography/layer-map/overlay.ts';
import { InputError } from '../../core/input-error.ts';
import { type BiomeName, ID } from '../../core/layers/biomes.ts';
import { teleportCommand } from '../../core/minecraft/coordinates.ts';
import { HOME_BLOCKS_PER_POINT, type Place } from '../../core/minecraft/layer-world.ts';
import { SEARCH_RADIUS_BLOCKS } from '../../core/minecraft/nearest-biome.ts';
import type { Sight } from '../../core/minecraft/sights/kinds.ts';
import { formatNumber } from '../../core/wording.ts';
import { engine, shell } from '../engine.ts';
import { mapCamera } from '../map/remote.ts';
import { layerWorldOf, showNews, useApp } from '../store.ts';

import { changeFocus, currentView } from './actions.ts';

/** `sight` is what stands there. */
export function goTo({ x, z }: Place, sight?: Sight): void {
  const middle = { x: x + 0.5, y: z + 0.5 };
  mapCamera.current?.goTo(middle);
  useApp.setState({ picked: { ...middle, reachKm: 0, sight }, notice: null });
}

/** From far out it also zooms in, to where the sight stands clear of its neighbours. */
export function visitSight(sight: Sight): void {
  mapCamera.current?.keepScale(1 / HOME_BLOCKS_PER_POINT, Number.POSITIVE_INFINITY);
  goTo(sight, sight);
}

export function copyTeleport(place: Place): void {
  const text = teleportCommand(place);
  shell.ask({ type: 'copy', text });
  showNews(`Copied ${text}`);
}

/** Looks outward from the middle of the view, and goes to what it finds. */
export async function findBiome(name: BiomeName): Promise<void> {
  const state = useApp.getState();
  const world = layerWorldOf(state);
  if (!world) return;
  const title = biomeTitle(name);
  const place = await engine().findBiome({ game: world.game, stack: world.stack }, ID[name], currentView(world));
  if (useApp.getState().snapshot !== state.snapshot) return;
  if (!place)
    throw new InputError(
      `There is no ${title.toLowerCase()} within ${formatNumber(SEARCH_RADIUS_BLOCKS)} blocks of here.`,
    );
  changeFocus({ found: { ...place, name: title, color: MARKER_COLORS.found } });
  goTo(place);
  showNews(`${title} at ${place.x}, ${place.z}: ${formatNumber(place.distance)} blocks away`);
}
