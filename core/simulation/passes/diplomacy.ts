import { clamp, mix } from '../../geometry/scalar.ts';
import { between } from '../../random/random.ts';
import { NONE } from '../../regions/world.ts';
import { type Age, add } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { ALLIES, NO_PACT, type Province, type Relation, RIVALS, type Route } from '../gauges.ts';
import { isLiving, pairKey, stateAt } from '../moment.ts';
import { HIGHWAY_TRAFFIC } from '../network/network.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer } from '../phrases.ts';
import { nameOfProvince } from '../politics/census.ts';
import { crownOf, rulerOf } from '../politics/crown.ts';
import { GRUDGE_YEARS } from '../politics/quarrels.ts';
import { findRelation, statesUnderPact } from '../politics/relations.ts';
import { bestOf } from '../tallies.ts';

/** What two states have between them. */
interface Contact {
  traffic: number;
  /** How many provinces lie along their border. */
  marches: number;
  /** The provinces that one has lately taken from the other. */
  grudges: number[];
}

interface Feeling {
  strength: number;
  cause: () => string;
}

/** Opinion moves this share of the way to what the facts warrant each time, give or take so many points of mood. */
const RESPONSE = 0.3;
const MOOD = 16;
/** The opinions at which pacts begin. Each ends when opinion comes back past `INDIFFERENCE` on its side. */
const RIVALRY_OPINION = -38;
const ALLIANCE_OPINION = 42;
const INDIFFERENCE = 4;

type Contacts = Map<Relation, Contact>;

/** Two states that have never met are given a relation. */
function contactOf(age: Age, contacts: Contacts, first: number, second: number): Contact {
  let relation = findRelation(age, first, second);
  if (!relation) {
    relation = add(age, 'relations', { first, second });
    age.relationOf.set(pairKey(first, second), relation);
  }
  return contacts.getOrInsertComputed(relation, () => ({ traffic: 0, marches: 0, grudges: [] }));
}

function noteProvince(age: Age, contacts: Contacts, { id, owner, formerOwner, event }: Province): void {
  for (const { province } of age.provinceMap[id]) {
    const neighbor = age.provinces[province].owner;
    if (neighbor !== owner) contactOf(age, contacts, owner, neighbor).marches++;
  }
  const isResented =
    formerOwner !== NONE &&
    formerOwner !== owner &&
    isLiving(age.states[formerOwner]) &&
    age.year - age.events[event].year < GRUDGE_YEARS;
  if (isResented) contactOf(age, contacts, owner, formerOwner).grudges.push(id);
}

function noteRoute(age: Age, contacts: Contacts, { from, to, isOpen, traffic }: Route): void {
  if (!isOpen || to === NONE) return;
  const first = stateAt(age, age.towns[from].cell);
  const second = stateAt(age, age.towns[to].cell);
  if (first !== second) contactOf(age, contacts, first, second).traffic += traffic;
}

function findContacts(age: Age): Contacts {
  const contacts: Contacts = new Map();
  for (const province of age.provinces) noteProvince(age, contacts, province);
  for (const route of age.routes) noteRoute(age, contacts, route);
  return contacts;
}

/** In points of opinion. One that grows with an amount levels off, so that no single cause decides. */
function feelingsOf(
  age: Age,
  { first, second }: Relation,
  { traffic, marches, grudges }: Contact,
  rivalsOf: (state: number) => number[],
): Feeling[] {
  const isKin = age.states[first].language === age.states[second].language;
  const foe = rivalsOf(first).find((rival) => rivalsOf(second).includes(rival));
  const hawk = [first, second].find((state) => rulerOf(age, state).temper === 'warlike');
  return [
    { strength: isKin ? 18 : -12, cause: () => (isKin ? 'their common tongue' : 'old slights') },
    { strength: (30 * traffic) / (traffic + 2 * HIGHWAY_TRAFFIC), cause: () => 'the trade between them' },
    { strength: (-30 * marches) / (marches + 20), cause: () => 'quarrels along their border' },
    {
      strength: (-70 * grudges.length) / (grudges.length + 2),
      cause: () => `the right to ${nameOfProvince(age, age.provinces[grudges[0]])}`,
    },
    { strength: foe === undefined ? 0 : 50, cause: () => `their fear of ${refer.state(foe as number)}` },
    { strength: hawk === undefined ? 0 : -16, cause: () => `the threats of ${crownOf(age, hawk as number)}` },
  ];
}

function pactFor({ opinion, pact, war }: Relation): number {
  if (opinion <= RIVALRY_OPINION || (pact === RIVALS && opinion < -INDIFFERENCE)) return RIVALS;
  return war === NONE && (opinion >= ALLIANCE_OPINION || (pact === ALLIES && opinion > INDIFFERENCE))
    ? ALLIES
    : NO_PACT;
}

function announce(age: Age, relation: Relation, pact: number, feelings: Feeling[]): void {
  const sign = pact === ALLIES ? 1 : -1;
  const cause = bestOf(feelings, ({ strength }) => sign * strength).cause();
  const [first, second] = [refer.state(relation.first), refer.state(relation.second)];
  const { capital } = age.states[relation.first];
  const tellings = {
    [ALLIES]: [
      `drawn together by ${cause}, ${first} and ${second} swear an alliance at ${refer.town(capital)}`,
      `a marriage between the houses of ${first} and ${second} seals a league built on ${cause}`,
      `${first} and ${second} lift the tolls between them and pledge to defend each other`,
    ],
    [RIVALS]: [
      `${first} and ${second} fall out over ${cause}`,
      `the envoy of ${second} is insulted at ${refer.town(capital)}, and ${first} has a new rival`,
      `merchants of ${second} are driven out of ${first}, in a feud fed by ${cause}`,
    ],
    [NO_PACT]: [
      `the alliance of ${first} and ${second} lapses over ${cause}`,
      `${first} tears up its treaty with ${second}`,
    ],
  }[pact] as string[];
  recordEvent(age, { kind: pact === RIVALS ? 'rivalry' : 'alliance', cell: age.towns[capital].cell, cause, tellings });
}

function review(age: Age): void {
  const contacts = findContacts(age);
  const rivals = new Map<number, number[]>();
  const rivalsOf = (state: number): number[] =>
    rivals.getOrInsertComputed(state, () => statesUnderPact(age, state, RIVALS));
  for (const relation of age.relations) {
    const contact = contacts.get(relation);
    relation.areInTouch = Number(contact !== undefined && contact.marches + contact.traffic > 0);
    if (!contact) {
      relation.pact = NO_PACT;
      continue;
    }
    const feelings = feelingsOf(age, relation, contact, rivalsOf);
    const warranted = feelings.reduce((sum, { strength }) => sum + strength, 0);
    const opinion = mix(relation.opinion, warranted, RESPONSE) + between(age.random, -MOOD, MOOD);
    // Rounding can give −0, which would make V8 store every relation in a new and slower shape.
    relation.opinion = Math.round(clamp(opinion, -100, 100)) | 0;
    const pact = pactFor(relation);
    // A rivalry that fades is no news, and neither is one between states that have just fought.
    const isNews =
      pact === RIVALS
        ? relation.war === NONE && relation.truceEnds < age.year
        : pact === ALLIES || relation.pact === ALLIES;
    if (pact !== relation.pact && isNews) announce(age, relation, pact, feelings);
    relation.pact = pact;
  }
}

/** Neighbours form opinions of each other, and from those, rivalries and alliances. */
export const diplomacyPass: Pass = definePass({ id: 'diplomacy', everyYears: 4, found: review, advance: review });
