import type { Style } from './style.ts';
import { STYLES, type StyleName } from './styles.ts';
import type { View } from './view.ts';
import { BARE_CELLS, LAND_AND_SEA } from './views/divisions.ts';
import { heightsView } from './views/terrain.ts';
import { VIEWS, type ViewName } from './views.ts';

/** How the user wants to see a world. */
export interface Look {
  style: StyleName;
  view: ViewName;
  /** A stage's id: shows the world as that stage left it, in place of the view. */
  stage?: string;
}

export interface Appearance {
  style: Style;
  view: View;
}

export const DEFAULT_LOOK: Look = { style: 'atlas', view: 'landscape' };

/** What each stage adds, with nothing that comes later. A stage that is not listed shows the finished map. */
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
  settlements: { ...VIEWS.landscape, layers: ['lakes', 'rivers', 'towns'] },
  states: { ...VIEWS.states, layers: ['lakes', 'rivers', 'borders', 'towns'] },
};

export function appearanceOf({ style, view, stage }: Look): Appearance {
  if (stage === undefined) return { style: STYLES[style], view: VIEWS[view] };
  return { style: STYLES[stage === 'mesh' ? 'cells' : style], view: STAGE_VIEWS[stage] ?? VIEWS.landscape };
}
