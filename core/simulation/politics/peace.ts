import { between } from '../../random/random.ts';
import { NONE } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import type { Province, War } from '../gauges.ts';
import { capitalOf, provinceAt } from '../moment.ts';
import { countOf, listTowns, refer, roughly } from '../phrases.ts';
import { chiefTown, provincesOf, statesWorth, townsOfProvinces } from './census.ts';
import { crownOf } from './crown.ts';
import { cede, endOccupations, exposureTo } from './territory.ts';

const SHORTEST_TRUCE = 14;
const LONGEST_TRUCE = 35;
const SHAME_YEARS = 8;
/** A province that has this much of its border with the other side is given up in the peace. */
const SALIENT = 0.72;

interface Treaty {
  winner: number;
  loser: number;
  /** What the loser still holds, and must hand over. */
  salients: Province[];
  /** The winner's. */
  gains: Province[];
  losses: Province[];
}

function gainsOf(age: Age, state: number, from: number): Province[] {
  return provincesOf(age, state).filter(({ lawfulOwner }) => lawfulOwner === from);
}

function salientsOf(age: Age, state: number, into: number): Province[] {
  const home = provinceAt(age, capitalOf(age, state).cell);
  return provincesOf(age, state).filter(
    (province) => province.id !== home && exposureTo(age, province, into) >= SALIENT,
  );
}

/** The winner is the side that holds more of the other's land, and the attacker if they hold as much. */
function drawTreaty(age: Age, { attacker, defender }: War): Treaty {
  const hasWon = gainsOf(age, attacker, defender).length >= gainsOf(age, defender, attacker).length;
  const [winner, loser] = hasWon ? [attacker, defender] : [defender, attacker];
  const taken = gainsOf(age, winner, loser);
  const salients = taken.length > 0 ? salientsOf(age, loser, winner) : [];
  const gains = [...taken, ...salients.filter(({ lawfulOwner }) => lawfulOwner !== winner)];
  const losses = gainsOf(age, loser, winner).filter((province) => !salients.includes(province));
  return { winner, loser, salients, gains, losses };
}

function termsOf(age: Age, war: War, { winner, gains, losses }: Treaty): string {
  const names = (provinces: Province[]): string => {
    const towns = townsOfProvinces(age, provinces);
    return towns.length > 0 ? listTowns(towns) : `the ruins of ${refer.town(provinces[0].seat)}`;
  };
  if (gains.length === 0) return 'nothing changes hands';
  const price = losses.length > 0 ? ` but gives up ${names(losses)}` : '';
  const irony = winner === war.defender && losses.length === 0 ? ', which was attacked,' : '';
  const verb = gains.some(({ owner }) => owner !== winner) ? 'is given' : 'keeps';
  return `${refer.state(winner)}${irony} ${verb} ${names(gains)}${price}`;
}

function treatyTellings(age: Age, war: War, treaty: Treaty, place: string): string[] {
  const terms = termsOf(age, war, treaty);
  const length = age.year > war.year ? countOf(age.year - war.year + 1, 'year') : 'a single summer';
  return [
    `the Peace of ${place} ends ${refer.war(war.id)}: ${terms}`,
    `after ${length} and ${roughly(war.deaths)} dead, ${refer.war(war.id)} is over, and ${terms}`,
    treaty.gains.length > 0
      ? `${crownOf(age, treaty.loser)} of ${refer.state(treaty.loser)} sues for peace; by the Treaty of ${place}, ${terms}`
      : `${refer.war(war.id)} peters out, and ${terms}`,
    `envoys meet at ${place} to settle ${refer.war(war.id)}; ${terms}`,
    `with both treasuries empty, ${refer.state(war.attacker)} and ${refer.state(war.defender)} make peace, and ${terms}`,
  ];
}

/** Each side keeps what it holds, and the loser's salients are cut off. */
export function makePeace(age: Age, war: War): void {
  const treaty = drawTreaty(age, war);
  const { winner, loser, salients, gains } = treaty;
  const venue = chiefTown(age, age.provinces[war.prize]);
  const towns = townsOfProvinces(age, gains);
  const event = recordEvent(age, {
    kind: 'treaty',
    cell: venue.cell,
    cause:
      gains.length > 0
        ? `the defeat of ${refer.state(loser)} in ${refer.war(war.id)}`
        : `stalemate in ${refer.war(war.id)}`,
    tellings: treatyTellings(age, war, treaty, refer.town(venue.id)),
    towns: towns.map(({ id }) => id),
    states: [war.attacker, war.defender],
    weight: 2.6 * statesWorth(age, towns),
  });
  war.endYear = age.year;
  if (gains.length > 1) age.states[loser].troubledUntil = age.year + SHAME_YEARS;
  const relation = age.relations[war.relation];
  relation.war = NONE;
  relation.truceEnds = age.year + Math.round(between(age.random, SHORTEST_TRUCE, LONGEST_TRUCE));
  cede(salients, winner, event);
  endOccupations(age, event);
}
