import { distanceKm } from '../../geometry/mesh.ts';
import { pathKm, sumSteps } from '../../geometry/path.ts';
import { Search } from '../../geometry/search.ts';
import { pick } from '../../random/random.ts';
import { NONE } from '../../regions/world.ts';
import { formatNumber } from '../../wording.ts';
import { type Age, occurrences } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Town } from '../gauges.ts';
import { stateAt } from '../moment.ts';
import { networkOf } from '../network/network.ts';
import { buildRoad, planRoad } from '../network/road-building.ts';
import { type Candidate, chooseLinks } from '../network/spanner.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer } from '../phrases.ts';
import { countryAt, isNear } from '../places.ts';
import { crownOf } from '../politics/crown.ts';

/** Two neighbours get their own road if the way round is more than this many times as long. */
export const ROAD_DETOUR = 1.62;
/** A climb of this many metres counts as a town spacing, in choosing which roads to build. */
const CLIMB_M_PER_SPACING = 1500;
/** Only a town of this size can have a short cut built, and only if it saves this share of the effort. */
const PATRON_POPULATION = 5000;
const LEAST_SAVING = 0.25;
/** A new road's effort is seldom less than this many times the straight line, so no survey is made that needs better. */
const LEAST_WINDING = 1.3;
const SURVEYS_PER_DECADE = 5;
const LONGEST_CUT_SPACINGS = 3;

/** Only the seats of provinces that touch are considered, so the work grows with the towns and not with their pairs. */
function neighborPairs({ world, towns, provinceMap, spacingKm }: Age): Candidate[] {
  const { mesh, elevationM } = world;
  return provinceMap.flatMap((frontiers, from) =>
    frontiers
      .filter(({ province }) => province > from)
      .map(({ province: to }) => {
        const climbM = Math.abs(elevationM[towns[from].cell] - elevationM[towns[to].cell]);
        return {
          from,
          to,
          cost: distanceKm(mesh, towns[from].cell, towns[to].cell) + (spacingKm * climbM) / CLIMB_M_PER_SPACING,
        };
      }),
  );
}

function effortByRoad(age: Age, from: Town, to: Town): number {
  const network = networkOf(age, ({ kind }) => kind === 'road');
  const search = new Search(network);
  search.from(from.id, {
    stepCost: (_near, _far, slot) => network.links[network.linkOf[slot]].effortKm,
    isGoal: (id) => id === to.id,
  });
  return search.cost[to.id];
}

/** Cuts a road from a town straight to its market, where the old way goes far round. */
function tryShortCut(age: Age, town: Town): void {
  const { mesh, bodyOf } = age.world;
  const market = age.towns[town.market];
  if (bodyOf[market.cell] !== bodyOf[town.cell] || !isNear(age, town.cell, [market], LONGEST_CUT_SPACINGS)) return;
  const mostEffortKm = (1 - LEAST_SAVING) * effortByRoad(age, town, market);
  if (mostEffortKm < LEAST_WINDING * distanceKm(mesh, town.cell, market.cell)) return;
  const cells = planRoad(age, town.cell, market.cell);
  if (sumSteps(cells, age.works.going) > mostEffortKm || buildRoad(age, cells).length === 0) return;
  const [from, to, middle] = [refer.town(town.id), refer.town(market.id), cells[cells.length >> 1]];
  const km = formatNumber(pathKm(mesh, cells));
  recordEvent(age, {
    kind: 'road',
    cell: middle,
    cause: `the long way round from ${from} to its market`,
    tellings: [
      `${crownOf(age, stateAt(age, town.cell))} has a road cut through ${countryAt(age.world, middle)} from ${from} to ${to}`,
      `the carters of ${from}, tired of the long way round, pay for a direct road to ${to}`,
      `a new road of ${km} km joins ${from} to the market of ${to}`,
    ],
  });
}

/** Joins the towns of each landmass by least-cost roads, the weightiest first so that the rest feed into them. */
export const roadsPass: Pass = definePass({
  id: 'roads',
  everyYears: 10,
  found(age) {
    const { towns } = age;
    const weightOf = ({ from, to, cost }: Candidate): number =>
      Math.sqrt(towns[from].population * towns[to].population) / cost;
    const links = chooseLinks(neighborPairs(age), ROAD_DETOUR).sort(
      (first, second) => weightOf(second) - weightOf(first),
    );
    for (const { from, to } of links) buildRoad(age, planRoad(age, towns[from].cell, towns[to].cell));
  },
  advance(age) {
    const patrons = age.towns.filter(({ population, market }) => population >= PATRON_POPULATION && market !== NONE);
    for (let count = occurrences(age, SURVEYS_PER_DECADE); count > 0 && patrons.length > 0; count--)
      tryShortCut(age, pick(age.random, patrons));
  },
});
