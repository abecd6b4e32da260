import { cellAreaKm2 } from '../../geometry/mesh.ts';
import { InputError } from '../../input-error.ts';
import { runStage } from '../../regions/pipeline.ts';
import { settlementsStage } from '../../regions/settlements.ts';
import { statesStage } from '../../regions/states.ts';
import { LAKE, LAND, NONE, type World } from '../../regions/world.ts';
import { TOWN_KINDS, type Town } from '../../simulation/gauges.ts';
import { findMeetings } from '../../simulation/network/meetings.ts';
import { buildRoad, planRoad } from '../../simulation/network/road-building.ts';
import { chooseLinks } from '../../simulation/network/spanner.ts';
import { ROAD_DETOUR } from '../../simulation/passes/roads.ts';
import { holdMarket } from '../../simulation/passes/trade.ts';
import { openWaterways } from '../../simulation/passes/waterways.ts';
import { countOf, sentence } from '../../simulation/phrases.ts';
import { drawProvinces } from '../../simulation/politics/province-map.ts';
import { foundTown } from '../../simulation/townships.ts';
import { foundState } from '../mend/borders.ts';
import { addProvince } from '../mend/provinces.ts';
import { mend } from '../mend.ts';
import type { Workshop } from '../workshop.ts';

/** The towns and states that the stages would found if the land that no one holds were all there is. */
function foundOnEmptyLand(shop: Workshop): World {
  const { world, stateOf, spacingKm } = shop;
  const { settings } = world.recipe;
  const isEmpty = (cell: number): boolean => world.surface[cell] === LAND && stateOf[cell] === NONE;
  const emptyKm2 = stateOf.filter((_, cell) => isEmpty(cell)).length * cellAreaKm2(world.mesh);
  const settlements = Math.ceil(emptyKm2 / (spacingKm * spacingKm));
  const states = Math.ceil((settlements * Number(settings.states)) / Number(settings.settlements));
  // To the stages, held land is a lake: nothing is founded there, and no port faces it.
  const surface = world.surface.map((kind, cell) => (kind === LAND && !isEmpty(cell) ? LAKE : kind));
  const founded = { ...world, surface, recipe: { ...world.recipe, settings: { ...settings, settlements, states } } };
  const sites = settlements > 0 ? runStage(settlementsStage, founded).settlements : [];
  founded.settlements = sites.filter(({ cell }) => !shop.works.townAt.has(cell)).map((town, id) => ({ ...town, id }));
  if (founded.settlements.length === 0)
    throw new InputError('There is no empty land to settle. Paint an island first.');
  return { ...founded, ...runStage(statesStage, founded) };
}

function buildRoads(shop: Workshop, towns: Town[]): void {
  const { mesh, surface } = shop.world;
  const meetings = findMeetings(mesh, towns, (from, to) =>
    surface[to] === LAND ? shop.works.going(from, to) : Number.POSITIVE_INFINITY,
  );
  for (const { from, to } of chooseLinks(meetings, ROAD_DETOUR))
    buildRoad(shop, planRoad(shop, shop.towns[from].cell, shop.towns[to].cell));
}

/** Founds towns, states, roads and lanes on every landmass that no one holds. */
export function settle(shop: Workshop): void {
  const { world } = shop;
  const founded = foundOnEmptyLand(shop);
  const languageOf = (state: number): number => (shop.states.length + state) % world.languages.length;
  const languages = founded.states.map(({ id }) => languageOf(id));
  const towns = founded.settlements.map(({ cell, kind, population, reason }) => {
    const name = shop.coin(languages[founded.stateOf[cell]], 'townEndings');
    return foundTown(shop, { cell, name, reason, kind: TOWN_KINDS.indexOf(kind), population });
  });
  const states = founded.states.map(({ id, capital }) => foundState(shop, towns[capital], undefined, languages[id]));
  const provinces = towns.map((town) => addProvince(shop, town, states[founded.stateOf[town.cell]].id));
  const drawn = drawProvinces(founded);
  world.history.provinceOf = world.history.provinceOf.map((id, cell) => provinces[drawn[cell]] ?? id);
  shop.stateOf = shop.stateOf.map((id, cell) => states[founded.stateOf[cell]]?.id ?? id);
  buildRoads(shop, towns);
  openWaterways(shop, towns);
  mend(shop);
  holdMarket(shop, true);
  shop.notes.unshift(sentence(`founded ${countOf(towns.length, 'town')} in ${countOf(states.length, 'state')}`));
}
