import { pick } from '../../random/random.ts';
import { MINERALS } from '../../regions/minerals.ts';
import { explainSite } from '../../regions/sites/reasons.ts';
import { judgeSite, type Site } from '../../regions/sites/survey.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { LAND, NONE } from '../../regions/world.ts';
import { type Age, occurrences } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { TOWN_KINDS, type Town } from '../gauges.ts';
import { isInhabited } from '../moment.ts';
import { breakRoadsAt, buildRoad, planRoad, planRoadToTown } from '../network/road-building.ts';
import { definePass, type Pass } from '../pass.ts';
import { countOf, refer } from '../phrases.ts';
import { countryAt, hasRoom, isNear, languageAt, nearestTown, wander } from '../places.ts';
import { foundTown, settle } from '../townships.ts';

/** How many towns send out scouts in a year, and how many places the scouts see. */
const SEARCHES_PER_YEAR = 0.8;
const PLACES_SEEN = 10;
/** Only a town this large, and this near the limit of what it can keep, has people to spare. */
const PARENT_POPULATION = 1500;
const CROWDED = 0.8;
/** How far scouts go, and how much room a village needs, in town spacings. */
const FARTHEST_SPACINGS = 1.6;
const ROOM_SPACINGS = 0.62;
const LEAST_WORTH = 0.16;
const SETTLERS = 180;
/** A ruin is shunned for this long, and for ever unless it could keep this many people. */
const SHUNNED_YEARS = 80;
const LEAST_PROMISE = 4 * SETTLERS;

function scout(age: Age, parent: Town): Site[] {
  const { world } = age;
  const { surface, bodyOf } = world;
  return Array.from({ length: PLACES_SEEN }, () => wander(age, parent.cell, ROOM_SPACINGS, FARTHEST_SPACINGS))
    .filter((cell) => surface[cell] === LAND && bodyOf[cell] === bodyOf[parent.cell])
    .map((cell) => judgeSite(world, cell, undefined))
    .filter(({ worth }) => worth >= LEAST_WORTH)
    .sort((first, second) => second.worth - first.worth);
}

function villageTellings({ world, works }: Age, village: Town, parent: Town, { kind, cell }: Site): string[] {
  const [place, home, country] = [refer.town(village.id), refer.town(parent.id), countryAt(world, cell)];
  if (kind === 'mine') {
    const { name } = MINERALS[world.mineral[cell]];
    return [
      `prospectors from ${home} find ${name} in ${country} and pitch the camp of ${place}`,
      `${place} grows up around diggings of ${name} beyond ${home}`,
    ];
  }
  const water = works.riverOf[cell] === NONE ? `in ${country}` : `on the ${refer.river(works.riverOf[cell])}`;
  return [
    `younger sons and daughters of ${home} break new ground at ${place}, ${water}`,
    `${place} is settled ${water} by families from crowded ${home}`,
    `a lord of ${home} offers seven years free of rent to anyone who will farm at ${place}`,
    `tenants who owe too much in ${home} slip away and build ${place} ${water}`,
    `the summer pastures of ${home} become the village of ${place}`,
    `hermits from ${home} dig a well ${water}, and ${place} gathers around it`,
    `${home} grants a charter to ${place}, a new village ${water}`,
  ];
}

function foundVillage(age: Age, parent: Town, site: Site): void {
  const { cell, kind } = site;
  const name = age.coin(languageAt(age, parent.cell), 'townEndings');
  const village = foundTown(age, {
    cell,
    name,
    reason: explainSite(age.world, site, undefined),
    kind: TOWN_KINDS.indexOf(kind),
    population: SETTLERS,
  });
  parent.population -= SETTLERS;
  breakRoadsAt(age, village);
  buildRoad(age, planRoad(age, cell, parent.cell));
  buildRoad(age, planRoadToTown(age, cell, isInhabited));
  recordEvent(age, {
    kind: 'settlement',
    cell,
    cause: `want of land in ${refer.town(parent.id)}`,
    tellings: villageTellings(age, village, parent, site),
    towns: [parent.id],
  });
}

/** Only a ruin that some disaster emptied is tried again. One whose land failed it would fail again. */
function tryResettling(age: Age, parent: Town): boolean {
  const ruin = nearestTown(age, parent.cell, (town) => !isInhabited(town));
  const fall = ruin && age.events[ruin.woe];
  if (!ruin || !fall || age.year - fall.year < SHUNNED_YEARS || ruin.livelihood < LEAST_PROMISE) return false;
  if (!isNear(age, ruin.cell, [parent], FARTHEST_SPACINGS)) return false;
  settle(ruin, SETTLERS);
  parent.population -= SETTLERS;
  const [place, home] = [refer.town(ruin.id), refer.town(parent.id)];
  const tellings = [
    `after ${countOf(age.year - fall.year, 'year')}, people from ${home} light fires again in the ruins of ${place}`,
    `settlers from ${home} rebuild ${place} with its own fallen stones`,
  ];
  recordEvent(age, { kind: 'settlement', cell: ruin.cell, cause: `want of land in ${home}`, tellings });
  return true;
}

/** Crowded towns send settlers to good empty land. */
export const villagesPass: Pass = definePass({
  id: 'villages',
  parameters: { villages: strengthParameter('New villages', 'How often crowded towns send out settlers.') },
  advance(age, { villages }) {
    for (let count = occurrences(age, SEARCHES_PER_YEAR * villages); count > 0; count--) {
      const parent = pick(age.random, age.towns);
      const isCrowded =
        parent.population >= Math.max(PARENT_POPULATION, CROWDED * Math.min(parent.livelihood, parent.mouths));
      if (!isCrowded || tryResettling(age, parent)) continue;
      const site = scout(age, parent).find(({ cell }) => hasRoom(age, cell, ROOM_SPACINGS));
      if (site) foundVillage(age, parent, site);
    }
  },
});
