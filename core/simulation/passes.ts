import type { Parameters } from '../regions/stage.ts';
import type { Pass } from './pass.ts';
import { bordersPass } from './passes/borders.ts';
import { capitalsPass } from './passes/capitals.ts';
import { cavesPass } from './passes/caves.ts';
import { citiesPass } from './passes/cities.ts';
import { crossroadsPass } from './passes/crossroads.ts';
import { diplomacyPass } from './passes/diplomacy.ts';
import { faminePass } from './passes/famine.ts';
import { floodPass } from './passes/flood.ts';
import { fortsPass } from './passes/forts.ts';
import { fortunesPass } from './passes/fortunes.ts';
import { foundersPass } from './passes/founders.ts';
import { harboursPass } from './passes/harbours.ts';
import { lighthousesPass } from './passes/lighthouses.ts';
import { peoplePass } from './passes/people.ts';
import { plaguePass } from './passes/plague.ts';
import { reignsPass } from './passes/reigns.ts';
import { roadsPass } from './passes/roads.ts';
import { ruinsPass } from './passes/ruins.ts';
import { secessionPass } from './passes/secession.ts';
import { templesPass } from './passes/temples.ts';
import { tradePass } from './passes/trade.ts';
import { villagesPass } from './passes/villages.ts';
import { warPass } from './passes/war.ts';
import { waterwaysPass } from './passes/waterways.ts';

/** A year, in order. */
export const PASSES: readonly Pass[] = [
  foundersPass,
  templesPass,
  villagesPass,
  crossroadsPass,
  roadsPass,
  waterwaysPass,
  harboursPass,
  fortunesPass,
  tradePass,
  lighthousesPass,
  cavesPass,
  peoplePass,
  citiesPass,
  faminePass,
  floodPass,
  plaguePass,
  reignsPass,
  diplomacyPass,
  warPass,
  secessionPass,
  ruinsPass,
  bordersPass,
  capitalsPass,
  fortsPass,
];

/** The settings of all the passes. */
export const HISTORY_PARAMETERS: Parameters = Object.assign({}, ...PASSES.map(({ parameters }) => parameters));
