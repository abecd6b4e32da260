import { between, pick } from '../../random/random.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Town } from '../gauges.ts';
import { isInhabited } from '../moment.ts';
import { definePass, type Pass } from '../pass.ts';
import { listTowns, refer, roughly } from '../phrases.ts';
import { townsAround } from '../places.ts';
import { sumOf } from '../tallies.ts';
import { harm, populationOf, shareOfPeople, worldPopulation } from '../townships.ts';

const FLOODS_PER_YEAR = 0.045;
const REACH_SPACINGS = 3;
/** A town of this size loses half as great a share as a hamlet, having walls and high ground. */
const DYKED_POPULATION = 1200;
/** What is left of a flooded town's wealth. */
const SALVAGE = 0.8;

function flood(age: Age, heart: Town): void {
  const { riverOf } = age.works;
  const river = refer.river(riverOf[heart.cell]);
  const towns = townsAround(age, heart, REACH_SPACINGS).filter(({ cell }) => riverOf[cell] === riverOf[heart.cell]);
  const force = between(age.random, 0.15, 1);
  const dead = towns.map((town) =>
    shareOfPeople(town, (force * force * DYKED_POPULATION) / (DYKED_POPULATION + town.population)),
  );
  const deaths = roughly(sumOf(dead));
  const source = age.world.rivers[riverOf[heart.cell]].cells[0];
  const cause = age.world.temperatureC[source] < 3 ? 'a sudden thaw' : 'weeks of rain upstream';
  const places = listTowns(towns);
  const event = recordEvent(age, {
    kind: 'flood',
    cell: heart.cell,
    cause,
    tellings: [
      `swollen by ${cause}, the ${river} floods ${places} and drowns ${deaths}`,
      `the ${river} breaks its banks in the night at ${refer.town(heart.id)}, and ${deaths} are lost`,
      `boats row through the streets of ${places} in a flood of the ${river} that kills ${deaths}`,
    ],
    towns: towns.map(({ id }) => id),
    weight: (force * 8 * populationOf(towns)) / worldPopulation(age),
  });
  for (const [index, town] of towns.entries()) {
    harm(town, dead[index], event);
    town.wealth = Math.round(SALVAGE * town.wealth);
  }
}

/** Rivers flood the towns that stand on them. */
export const floodPass: Pass = definePass({
  id: 'flood',
  parameters: { floods: strengthParameter('Floods', 'How often rivers flood their towns.') },
  advance(age, { floods }) {
    if (!happens(age, FLOODS_PER_YEAR * floods)) return;
    const riverside = age.towns.filter((town) => isInhabited(town) && age.works.riverOf[town.cell] !== NONE);
    if (riverside.length > 0) flood(age, pick(age.random, riverside));
  },
});
