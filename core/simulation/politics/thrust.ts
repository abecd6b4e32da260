import { NONE } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import type { Landmark, Province, Town, War } from '../gauges.ts';
import { isInhabited } from '../moment.ts';
import { listOf, refer, roughly } from '../phrases.ts';
import { countryAt } from '../places.ts';
import { nameOfProvince, townsOfProvinces } from './census.ts';
import { crownOf } from './crown.ts';

// One year's offensive, and the ways to tell how it went.

export interface Thrust {
  war: War;
  invader: number;
  victim: number;
  target: Province;
  /** The target's chief town. */
  town: Town;
  isBySea: boolean;
}

export function repulseTellings(
  age: Age,
  { invader, victim, town, isBySea }: Thrust,
  fort: Landmark | undefined,
): string[] {
  const [foe, place, host] = [refer.state(invader), refer.town(town.id), refer.state(victim)];
  const river = age.works.riverOf[town.cell];
  if (fort)
    return [
      `${refer.landmark(fort.id)} holds the road to ${place} all summer against ${foe}`,
      `the army of ${foe} breaks on the walls of ${refer.landmark(fort.id)}`,
      `${foe} lays siege to ${refer.landmark(fort.id)}, and winter comes first`,
    ];
  if (isBySea)
    return [
      `a storm scatters the fleet of ${foe} off ${place}`,
      `the ships of ${host} drive ${foe} back from the harbour of ${place}`,
      `${foe} lands troops near ${place}, but cannot feed them`,
    ];
  return [
    `${crownOf(age, victim)} of ${host} defeats ${foe} in the Battle of ${place}`,
    river === NONE
      ? `an army of ${foe} is cut to pieces in ${countryAt(age.world, town.cell)} near ${place}`
      : `${host} holds the crossings of the ${refer.river(river)} at ${place} against ${foe}`,
    `${place} withstands a siege by ${foe} until fever empties the camp`,
  ];
}

export function conquestTellings(
  age: Age,
  { invader, victim, town, isBySea }: Thrust,
  taken: Province[],
  deaths: number,
): string[] {
  const [victor, loser, place] = [refer.state(invader), refer.state(victim), nameOfProvince(age, taken[0])];
  const others = townsOfProvinces(age, taken)
    .filter((other) => other !== town)
    .map(({ id }) => refer.town(id));
  const rest = others.length > 0 ? listOf(others) : '';
  const sequel = rest && `, and ${rest} ${others.length > 1 ? 'open their' : 'opens its'} gates`;
  if (!isInhabited(town)) return [`${victor} occupies ${listOf([place, ...others])}`];
  if (deaths > 0)
    return [
      `the army of ${victor} sacks ${place}, killing ${roughly(deaths)}${sequel}`,
      `${place} refuses terms and is burned by ${victor}, with ${roughly(deaths)} dead${sequel}`,
    ];
  if (isBySea)
    return [
      `a fleet of ${victor} takes ${place} from ${loser}${sequel}`,
      `${victor} lands an army at ${place}${sequel || ' and holds it'}`,
    ];
  const all = listOf([place, ...others]);
  if (taken[0].lawfulOwner === invader)
    return [
      `${victor} wins back ${all}`,
      `${loser} is driven out of ${all} by ${victor}`,
      `the people of ${place} rise and let the army of ${victor} back in${sequel}`,
    ];
  return [
    `${victor} takes ${all} from ${loser}`,
    `${crownOf(age, invader)} of ${victor} routs the army of ${loser} before ${place}${sequel || ' and enters the town'}`,
    `${place} is starved into surrender by ${victor}${sequel}`,
    `marching through ${countryAt(age.world, town.cell)}, ${victor} overruns ${all}`,
    `the unpaid garrison of ${place} goes over to ${victor}${sequel}`,
    `${loser} abandons ${all} to the advance of ${victor}`,
    `${victor} breaches the walls of ${place}${sequel || ` and drives out the governor of ${loser}`}`,
  ];
}

export function fallTellings(age: Age, { war, invader, victim }: Thrust): string[] {
  const [victor, fallen, capital] = [refer.state(invader), refer.state(victim), refer.town(age.states[victim].capital)];
  return [
    `${capital} falls to ${victor}, and with it ${fallen}, whose last ruler, ${crownOf(age, victim)}, dies in exile`,
    `${crownOf(age, victim)} surrenders ${capital} and the crown of ${fallen} to ${crownOf(age, invader)} of ${victor}`,
    `${victor} storms ${capital}, and ${refer.war(war.id)} ends with ${fallen} struck from the map`,
  ];
}
