import { between } from '../../random/random.ts';
import { type Age, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Province, War } from '../gauges.ts';
import { capitalOf, foundedStates, isInhabited, provinceAt } from '../moment.ts';
import { refer } from '../phrases.ts';
import { keptLandmarks } from '../places.ts';
import { bestOf } from '../tallies.ts';
import { harm, shareOfPeople } from '../townships.ts';
import { chiefTown, mayStateEnd, provincesOf, statesWorth, townsOfProvinces, townsOfState } from './census.ts';
import { oddsOf } from './strength.ts';
import { absorb, exposureTo, frontOf, occupy } from './territory.ts';
import { conquestTellings, fallTellings, repulseTellings, type Thrust } from './thrust.ts';

/** The chance that an offensive fails, for no special reason and for each that a defender can have. */
const REPULSE_CHANCES = { plain: 0.15, fort: 0.35, capital: 0.3, sea: 0.2 };
/** What draws an army to a province, where 1 is having it wholly surrounded. */
const APPEALS = { prize: 0.7, lostLand: 0.3, whim: 0.15 };
const SACK_CHANCE = 0.2;
/** A sack can all but wipe out a town smaller than this. */
const WALLED_POPULATION = 2500;
/** A year's fighting kills this share of each side's townspeople. */
const YEARLY_LOSSES = 0.003;
/** A great victory overruns as many provinces as this share of the usual founding state. */
const WIDEST_ADVANCE = 0.16;
/** Luck multiplies an advance by up to this. */
const BEST_LUCK = 1.6;
/** A state with no more than this share of its conqueror's provinces does not outlive its capital. */
const SWALLOWED_SHARE = 0.45;

/** Armies go for the prize, for what was lately theirs, and for land that they have half surrounded, which keeps borders short. */
function chooseTarget(age: Age, war: War, invader: number, front: readonly Province[]): Province {
  const appeal = (province: Province): number =>
    exposureTo(age, province, invader) +
    (province.id === war.prize ? APPEALS.prize : 0) +
    (province.lawfulOwner === invader || province.formerOwner === invader ? APPEALS.lostLand : 0) +
    APPEALS.whim * age.random();
  return bestOf(front, appeal);
}

function isCapitalIn(age: Age, { id, owner }: Province): boolean {
  return provinceAt(age, capitalOf(age, owner).cell) === id;
}

/** Records the repulse, if the defence holds. */
function isRepulsed(age: Age, thrust: Thrust): boolean {
  const { war, invader, victim, target, town, isBySea } = thrust;
  const fort = keptLandmarks(age, 'fort').find(({ cell }) => provinceAt(age, cell) === target.id);
  const isCapital = isCapitalIn(age, target);
  const { plain, capital, sea } = REPULSE_CHANCES;
  const chance = plain + (fort ? REPULSE_CHANCES.fort : 0) + (isCapital ? capital : 0) + (isBySea ? sea : 0);
  if (!happens(age, chance) && (!isCapital || mayStateEnd(age))) return false;
  const tellings = repulseTellings(age, thrust, fort);
  recordEvent(age, {
    kind: 'battle',
    cell: (fort ?? town).cell,
    cause: refer.war(war.id),
    tellings,
    towns: [town.id],
    states: [invader, victim],
  });
  return true;
}

/** The target, and the provinces that fall in the same advance. */
function overrun(age: Age, { invader, victim, target }: Thrust, odds: number): Province[] {
  const luck = between(age.random, 0, BEST_LUCK);
  const count = 1 + Math.floor((luck * odds * odds * WIDEST_ADVANCE * age.provinces.length) / foundedStates(age));
  const taken = [target];
  const isTaken = (id: number): boolean => age.provinces[id].owner === invader || taken.includes(age.provinces[id]);
  const hemming = (id: number): number =>
    age.provinceMap[id].reduce((sum, { province, length }) => sum + (isTaken(province) ? length : -length), 0);
  while (taken.length < count) {
    const next = taken
      .flatMap(({ id }) => age.provinceMap[id].map(({ province }) => province))
      .filter((id) => age.provinces[id].owner === victim && !isTaken(id) && !isCapitalIn(age, age.provinces[id]));
    if (next.length === 0) break;
    taken.push(age.provinces[bestOf(next, hemming)]);
  }
  return taken;
}

function conquerState(age: Age, thrust: Thrust): void {
  const { war, invader, victim, town } = thrust;
  const towns = townsOfState(age, victim);
  const event = recordEvent(age, {
    kind: 'fall',
    cell: town.cell,
    cause: refer.war(war.id),
    tellings: fallTellings(age, thrust),
    towns: towns.map(({ id }) => id),
    weight: 1.5 + statesWorth(age, towns),
  });
  absorb(age, age.states[victim], invader, event);
}

/** How many die if the town is sacked, and else 0. No army sacks its own people. */
function sack(age: Age, { invader, target, town }: Thrust): number {
  if (!isInhabited(town) || target.lawfulOwner === invader || !happens(age, SACK_CHANCE)) return 0;
  const [least, most] = town.population < WALLED_POPULATION ? [0.5, 0.97] : [0.1, 0.35];
  return shareOfPeople(town, between(age.random, least, most));
}

function conquer(age: Age, thrust: Thrust, odds: number): void {
  const { war, invader, victim, target, town } = thrust;
  const taken = overrun(age, thrust, odds);
  const towns = townsOfProvinces(age, taken);
  if (isCapitalIn(age, target)) {
    const isSmall = provincesOf(age, victim).length <= SWALLOWED_SHARE * provincesOf(age, invader).length;
    if (isSmall || townsOfState(age, victim).length === towns.length) {
      conquerState(age, thrust);
      return;
    }
  }
  const deaths = sack(age, thrust);
  const event = recordEvent(age, {
    kind: 'conquest',
    cell: town.cell,
    cause: refer.war(war.id),
    tellings: conquestTellings(age, thrust, taken, deaths),
    towns: towns.map(({ id }) => id),
    states: [invader, victim],
    weight: statesWorth(age, towns) * (deaths > 0 ? 2 : 1),
  });
  if (deaths > 0) harm(town, deaths, event);
  war.deaths += deaths;
  occupy(taken, invader);
}

function bleed(age: Age, war: War): void {
  for (const town of [war.attacker, war.defender].flatMap((state) => townsOfState(age, state))) {
    const deaths = shareOfPeople(town, YEARLY_LOSSES);
    harm(town, deaths);
    war.deaths += deaths;
  }
}

/** Fights a year of a war. */
export function campaign(age: Age, war: War): void {
  bleed(age, war);
  const odds = oddsOf(age, war.attacker, war.defender);
  // The attacker chose the moment, and always has the first blow.
  const isAttackers = war.year === age.year || happens(age, odds);
  const [invader, victim] = isAttackers ? [war.attacker, war.defender] : [war.defender, war.attacker];
  const { provinces, isBySea } = frontOf(age, invader, victim);
  if (provinces.length === 0) return;
  const target = chooseTarget(age, war, invader, provinces);
  const thrust = { war, invader, victim, target, town: chiefTown(age, target), isBySea };
  if (!isRepulsed(age, thrust)) conquer(age, thrust, isAttackers ? odds : 1 - odds);
}
