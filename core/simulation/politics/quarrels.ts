import { between } from '../../random/random.ts';
import { NONE } from '../../regions/world.ts';
import { capitalize } from '../../wording.ts';
import type { Age } from '../age.ts';
import { GOOD_INDEX } from '../economy/goods.ts';
import { depositOf } from '../economy/yields.ts';
import type { Province, Town } from '../gauges.ts';
import { isInhabited, stateAt } from '../moment.ts';
import { HIGHWAY_TRAFFIC, joins } from '../network/network.ts';
import { isSeaPort } from '../network/sailing.ts';
import { countOf, refer } from '../phrases.ts';
import { byFallingSize } from '../townships.ts';
import { chiefTown, townsOfState } from './census.ts';
import { crownOf, isTroubled, rulerOf } from './crown.ts';
import { warsOf } from './relations.ts';
import { frontOf } from './territory.ts';

/** Something that one state would fight another for. */
export interface Quarrel {
  prize: Province;
  /** How much it is wanted; 1 is a middling cause. */
  urge: number;
  cause: string;
  /** Follows "goes to war". */
  aim: string;
  warName: string;
}

interface Claim {
  age: Age;
  attacker: number;
  defender: number;
  /** The attacker's. */
  towns: Town[];
  province: Province;
  town: Town;
  /** The town's reference. */
  place: string;
}

type Motive = (claim: Claim) => Omit<Quarrel, 'prize'> | false;

/** A loss is resented for this long. */
export const GRUDGE_YEARS = 70;
/** For so long a famine is a cause for war, and so is a new ruler's doubtful right. */
const HUNGER_YEARS = 8;
const NEW_REIGN_YEARS = 10;
/** A deposit that supplies this many people is worth a war. */
const RICH_DEPOSIT = 22_000;

const lostLand: Motive = ({ age, attacker, defender, province, place }) => {
  const loss = age.events[province.event];
  if (province.formerOwner !== attacker || age.year - loss.year > GRUDGE_YEARS) return false;
  if (loss.kind === 'secession')
    return {
      urge: 4,
      cause: `the secession of ${refer.state(defender)}`,
      aim: 'to bring its lost lands to heel',
      warName: `War of ${refer.state(defender)}'s Independence`,
    };
  return {
    urge: 2.2,
    cause: `the loss of ${place} in ${loss.year}`,
    aim: `to win back ${place}, lost ${countOf(age.year - loss.year, 'year')} before`,
    warName: `War for ${place}`,
  };
};

const kinship: Motive = ({ age, attacker, defender, province, place }) => {
  const { language } = age.states[province.homeland];
  if (language !== age.states[attacker].language || language === age.states[defender].language) return false;
  const name = refer.language(language);
  return {
    urge: 1.6,
    cause: `foreign rule over speakers of ${name}`,
    aim: `to free the ${name}-speaking people of ${place}`,
    warName: `${name} War`,
  };
};

const succession: Motive = ({ age, attacker, defender }) =>
  isTroubled(age, defender) &&
  warsOf(age, defender).length === 0 &&
  age.year - rulerOf(age, defender).year < NEW_REIGN_YEARS && {
    urge: age.states[attacker].language === age.states[defender].language ? 3 : 1.2,
    cause: `the shaken crown of ${refer.state(defender)}`,
    aim: `to press a claim to the throne of ${crownOf(age, defender)}`,
    warName: `War for the Crown of ${refer.state(defender)}`,
  };

const hunger: Motive = ({ age, towns, town, place }) =>
  towns.some(({ blightYear }) => blightYear !== NONE && age.year - blightYear < HUNGER_YEARS) &&
  town.yields[GOOD_INDEX.grain] > 2 * town.population && {
    urge: 2,
    cause: 'the late famine',
    aim: `to seize the granaries of ${place} after the famine`,
    warName: 'Bread War',
  };

const deposits: Motive = ({ age, towns, town, place }) => {
  const good = (['treasure', 'salt', 'ore'] as const).find(
    (id) => town.yields[GOOD_INDEX[id]] * town.seams > 100 * RICH_DEPOSIT,
  );
  if (!good) return false;
  const isLacking = towns.every(({ yields }) => yields[GOOD_INDEX[good]] < RICH_DEPOSIT);
  const stuff = good === 'salt' ? good : depositOf(age, town, good);
  return {
    urge: isLacking ? 2.2 : 1.1,
    cause: `the ${stuff} of ${place}`,
    aim: `to seize the ${stuff} of ${place}`,
    warName: `${capitalize(stuff.replace(/s$/, ''))} War`,
  };
};

const harbour: Motive = ({ towns, town, place }) => {
  const hasPort = towns.some(isSeaPort);
  return (
    isSeaPort(town) && {
      urge: hasPort ? 0.9 : 3,
      cause: hasPort ? `the sea trade of ${place}` : 'the want of a sea port',
      aim: hasPort ? `to break the hold of ${place} on the sea trade` : `to win a way to the sea at ${place}`,
      warName: hasPort ? `War of the ${place} Merchants` : 'War for the Sea',
    }
  );
};

const tolls: Motive = ({ age, attacker, town, place }) =>
  age.routes.some(
    (route) =>
      route.traffic >= HIGHWAY_TRAFFIC &&
      joins(route, town) &&
      stateAt(age, age.towns[route.from + route.to - town.id].cell) === attacker,
  ) && {
    urge: 1,
    cause: `the tolls taken at ${place}`,
    aim: `to end the tolls that its merchants pay at ${place}`,
    warName: `${place} Toll War`,
  };

const glory: Motive = ({ age, attacker, place }) =>
  rulerOf(age, attacker).temper === 'warlike' && {
    urge: 1,
    cause: `the ambition of ${crownOf(age, attacker)}`,
    aim: `to make ${place} a trophy of the reign`,
    warName: `War of ${crownOf(age, attacker)}`,
  };

const marches: Motive = ({ place }) => ({
  urge: 0.5,
  cause: `raids around ${place}`,
  aim: `to put down the raiders who shelter in ${place}`,
  warName: `War of the ${place} Marches`,
});

const MOTIVES = [lostLand, kinship, succession, hunger, deposits, harbour, tolls, glory, marches];

/** What one state most wants of another that it can reach, with some chance in the choice. */
export function findQuarrel(age: Age, attacker: number, defender: number): Quarrel | undefined {
  const towns = townsOfState(age, attacker);
  const claims = frontOf(age, attacker, defender)
    .provinces.map((province) => ({ province, town: chiefTown(age, province) }))
    .filter(({ town }) => isInhabited(town))
    .sort((first, second) => byFallingSize(first.town, second.town))
    .map(({ province, town }) => ({ age, attacker, defender, towns, province, town, place: refer.town(town.id) }));
  const quarrels = MOTIVES.flatMap((motive) => {
    const luck = between(age.random, 0.3, 1.4);
    return claims.flatMap((claim) => {
      const quarrel = motive(claim);
      return quarrel ? { ...quarrel, urge: luck * quarrel.urge, prize: claim.province } : [];
    });
  });
  return quarrels.sort((first, second) => second.urge - first.urge)[0];
}
