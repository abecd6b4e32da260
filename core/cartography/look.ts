import type { Grid } from '../geometry/grid.ts';
import type { GoodId } from '../simulation/economy/goods.ts';
import { AIDS, LAYER_NAMES, type MapLayer, NATURE } from './layers.ts';
import type { Style } from './style.ts';
import { STYLES } from './styles.ts';
import type { View } from './view.ts';
import { BARE_CELLS, LAND_AND_SEA } from './views/divisions.ts';
import { heightsView } from './views/terrain.ts';
import { VIEWS, type ViewName } from './views.ts';

/** How the user wants to see a world. */
export interface Look {
  style: Style;
  view: ViewName;
  /** What the goods view follows. */
  good: GoodId;
  /** The world's latest unless given. */
  year?: number;
  /** The grid for play. Exports by the tile use it even while the map does not show it. */
  grid: Grid;
  units: 'km' | 'miles';
  /** In place of the one that the map is given from its chief land. */
  title?: string;
  /** Leaves out what is secret. */
  isForPlayers?: boolean;
  /** A stage's id: shows the world as that stage left it, in place of the view. */
  stage?: string;
}

/** A look with its view looked up. */
export interface Appearance extends Omit<Look, 'view'> {
  view: View;
  /** What the style has on and the view allows, and what the view needs. */
  layers: ReadonlySet<MapLayer>;
}

export const DEFAULT_LOOK: Look = {
  style: STYLES.atlas,
  view: 'landscape',
  good: 'grain',
  grid: { shape: 'hex', sizeKm: 50 },
  units: 'km',
};

export const GRID_KM = { least: 0.5, most: 2000 };

/** What each stage adds, with nothing that comes later. */
const STAGE_VIEWS: Readonly<Record<string, View>> = {
  mesh: BARE_CELLS,
  heights: heightsView('Bedrock', 'bedrockM'),
  seas: LAND_AND_SEA,
  erosion: heightsView('Eroded ground', 'erodedM'),
  climate: VIEWS.wind,
  water: VIEWS.elevation,
  moisture: VIEWS.moisture,
  minerals: VIEWS.minerals,
  biomes: VIEWS.biomes,
  features: VIEWS.clusters,
  settlements: { ...VIEWS.landscape, allows: [...NATURE, 'towns'] },
  states: { ...VIEWS.states, allows: [...NATURE, 'borders', 'towns'] },
  names: {
    ...VIEWS.landscape,
    allows: LAYER_NAMES.filter((layer) => !['roads', 'lanes', 'landmarks'].includes(layer)),
  },
};

export function appearanceOf(look: Look): Appearance {
  const view = look.stage === undefined ? VIEWS[look.view] : STAGE_VIEWS[look.stage];
  const style = look.stage === 'mesh' ? STYLES.cells : look.style;
  const allowed = LAYER_NAMES.filter(
    (layer) => style.layers[layer] && (AIDS.includes(layer) || view.allows.includes(layer)),
  );
  return { ...look, style, view, layers: new Set([...allowed, ...(view.needs ?? [])]) };
}

/** The look with some layers switched. */
export function switchLayers(look: Look, layers: readonly MapLayer[], isOn: boolean): Look {
  const { style } = look;
  return {
    ...look,
    style: { ...style, layers: { ...style.layers, ...Object.fromEntries(layers.map((layer) => [layer, isOn])) } },
  };
}

/** The stages all come before the first year. */
export function yearOf({ year, stage }: Look, latestYear: number): number {
  return stage === undefined ? (year ?? latestYear) : 0;
}

/** Equal for two looks that have the same ground. */
export function groundKeyOf(look: Look): string {
  const { style, view, layers } = appearanceOf(look);
  const switches = (['relief', 'cover', 'paper', 'ripples'] as const).filter((layer) => layers.has(layer));
  return JSON.stringify([
    view.title,
    style.ground,
    style.shading,
    style.palette,
    style.ripples,
    style.ruling,
    switches,
  ]);
}
