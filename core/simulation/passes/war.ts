import { isLocked } from '../../editing/marks.ts';
import { strengthParameter } from '../../regions/stage.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, add, happens } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { ALLIES, type Relation, RIVALS, type War } from '../gauges.ts';
import { definePass, type Pass } from '../pass.ts';
import { listOf, nextOfName, refer } from '../phrases.ts';
import { campaign } from '../politics/campaign.ts';
import { chiefTown } from '../politics/census.ts';
import { crownOf, isTroubled, rulerOf } from '../politics/crown.ts';
import { makePeace } from '../politics/peace.ts';
import { findQuarrel, type Quarrel } from '../politics/quarrels.ts';
import { openWars, otherSide, statesUnderPact, warsOf } from '../politics/relations.ts';
import { oddsOf } from '../politics/strength.ts';
import { keepCourts } from './capitals.ts';

/** The yearly chance that a state weighs war on a neighbour, and what multiplies it. */
const TEMPTATION = 0.0024;
const RIVAL_TEMPTATION = 4;
const TROUBLED_PREY = 3;
const TEMPER_TEMPTATION = { warlike: 2.2, thrifty: 0.5, steady: 0.9, weak: 0.4 };
/** Temptation falls with liking, and is gone at this opinion. */
const PACIFYING_OPINION = 60;
/** No one attacks against worse odds than these. */
const LEAST_ODDS = 0.33;
/** The chance of peace grows by this with each year of a war, and by this once the attacker has its prize. */
const WEARINESS = 0.085;
const SATISFACTION = 0.16;
/** The best that two states think of each other once at war. */
const WAR_OPINION = -60;

function declare(age: Age, relation: Relation, attacker: number, { prize, cause, aim, warName }: Quarrel): void {
  const defender = otherSide(relation, attacker);
  const war = add(age, 'wars', {
    name: nextOfName(warName, age.wars, age.year),
    attacker,
    defender,
    relation: relation.id,
    prize: prize.id,
  });
  Object.assign(relation, { war: war.id, opinion: Math.min(relation.opinion, WAR_OPINION), pact: RIVALS });
  const allies = statesUnderPact(age, defender);
  const help =
    allies.length > 0
      ? `; ${listOf(allies.map(refer.state), 'other state')} ${allies.length > 1 ? 'stand' : 'stands'} by the defender`
      : '';
  const [name, foe, victim] = [refer.war(war.id), refer.state(attacker), refer.state(defender)];
  const tellings = [
    `${foe} makes war on ${victim} ${aim}, and so begins ${name}${help}`,
    `${name} opens when ${foe} attacks ${victim} ${aim}${help}`,
    `${crownOf(age, attacker)} leads ${foe} into ${name}, marching on ${victim} ${aim}${help}`,
  ];
  recordEvent(age, { kind: 'war', cell: chiefTown(age, prize).cell, cause, tellings });
}

function weighWar(age: Age, relation: Relation, attacker: number, rate: number): void {
  const defender = otherSide(relation, attacker);
  const enmity = relation.pact === RIVALS ? RIVAL_TEMPTATION : 1 - relation.opinion / PACIFYING_OPINION;
  const chance =
    rate *
    TEMPTATION *
    enmity *
    TEMPER_TEMPTATION[rulerOf(age, attacker).temper] *
    (isTroubled(age, defender) ? TROUBLED_PREY : 1);
  if (!happens(age, chance) || relation.war !== NONE || warsOf(age, attacker).length > 0) return;
  if ([attacker, defender].some((state) => isLocked(age.world, 'state', state))) return;
  if (oddsOf(age, attacker, defender) < LEAST_ODDS) return;
  const quarrel = findQuarrel(age, attacker, defender);
  if (quarrel) declare(age, relation, attacker, quarrel);
}

function isWeary(age: Age, war: War): boolean {
  return happens(
    age,
    WEARINESS * (age.year - war.year) + (age.provinces[war.prize].owner === war.attacker ? SATISFACTION : 0),
  );
}

/** States go to war for a cause, take towns from each other, and make peace. */
export const warPass: Pass = definePass({
  id: 'war',
  parameters: { wars: strengthParameter('Wars', 'How readily states go to war.') },
  advance(age, { wars }) {
    for (const relation of age.relations) {
      if (!relation.areInTouch || relation.pact === ALLIES || relation.truceEnds > age.year) continue;
      for (const attacker of [relation.first, relation.second]) weighWar(age, relation, attacker, wars);
    }
    for (const war of openWars(age)) {
      // The fall of a state ends every war that it was in.
      if (war.endYear === NONE) campaign(age, war);
      keepCourts(age);
      if (war.endYear === NONE && isWeary(age, war)) makePeace(age, war);
    }
  },
});
