import { NONE } from '../../regions/world.ts';
import type { Age } from '../age.ts';
import { type HistoricEvent, NO_PACT, type Province, type State } from '../gauges.ts';
import { capitalOf, provinceAt } from '../moment.ts';
import { provincesOf } from './census.ts';
import { areAtWar, warsOf } from './relations.ts';

/** Hands provinces to a state for good, by an event that tells why. */
export function cede(provinces: readonly Province[], state: number, event: HistoricEvent): void {
  for (const province of provinces) {
    province.owner = state;
    if (province.lawfulOwner !== state)
      Object.assign(province, { formerOwner: province.lawfulOwner, lawfulOwner: state, event: event.id });
  }
}

/** Puts provinces in a state's hands until a peace decides whose they are. */
export function occupy(provinces: readonly Province[], state: number): void {
  for (const province of provinces) province.owner = state;
}

/** Ends every occupation that no war is still being fought over. */
export function endOccupations(age: Age, event: HistoricEvent): void {
  for (const province of age.provinces) {
    if (province.owner !== province.lawfulOwner && !areAtWar(age, province.owner, province.lawfulOwner))
      cede([province], province.owner, event);
  }
}

/** Ends a state, with its wars and its pacts. */
export function endState(age: Age, state: State): void {
  state.capital = NONE;
  for (const war of warsOf(age, state.id)) war.endYear = age.year;
  for (const relation of age.relations) {
    if (relation.first === state.id || relation.second === state.id)
      Object.assign(relation, { pact: NO_PACT, war: NONE, areInTouch: 0, opinion: 0 });
  }
}

/** Ends a state and gives all that it held to another. */
export function absorb(age: Age, state: State, heir: number, event: HistoricEvent): void {
  occupy(provincesOf(age, state.id), heir);
  endState(age, state);
  endOccupations(age, event);
}

/** The share of a province's land border that it has with a state. */
export function exposureTo({ provinceMap, provinces }: Age, { id }: Province, state: number): number {
  let shared = 0;
  let all = 0;
  for (const { province, length } of provinceMap[id]) {
    all += length;
    if (provinces[province].owner === state) shared += length;
  }
  return all === 0 ? 0 : shared / all;
}

/** Takes a province out of those that are left, with all that hang together with it by land under its owner. */
function takeBlock({ provinceMap, provinces }: Age, first: Province, isLeft: Uint8Array): Province[] {
  const block = [first];
  isLeft[first.id] = 0;
  for (let index = 0; index < block.length; index++) {
    for (const { province } of provinceMap[block[index].id]) {
      if (!isLeft[province] || provinces[province].owner !== first.owner) continue;
      isLeft[province] = 0;
      block.push(provinces[province]);
    }
  }
  return block;
}

/** Some provinces, by default all, in the groups that hang together by land under one owner. */
export function findBlocks(age: Age, provinces: readonly Province[] = age.provinces): Province[][] {
  const isLeft = new Uint8Array(age.provinces.length);
  for (const { id, owner } of provinces) isLeft[id] = Number(owner !== NONE);
  const blocks: Province[][] = [];
  for (const first of provinces) if (isLeft[first.id]) blocks.push(takeBlock(age, first, isLeft));
  return blocks;
}

/**
 * The provinces of `defender` that an army of `attacker` can get at: over the border, or else by a sea lane to
 * another landmass. A beachhead on its own landmass could not be held.
 */
export function frontOf(age: Age, attacker: number, defender: number): { provinces: Province[]; isBySea: boolean } {
  const overland = provincesOf(age, defender).filter((province) => exposureTo(age, province, attacker) > 0);
  if (overland.length > 0) return { provinces: overland, isBySea: false };
  const { bodyOf } = age.world;
  const homeland = bodyOf[capitalOf(age, attacker).cell];
  const beaches = age.routes
    .filter(({ kind, isOpen }) => kind === 'sea' && isOpen)
    .map(({ from, to }) => [from, to].map((town) => age.provinces[provinceAt(age, age.towns[town].cell)]))
    .filter((ends) => ends.some(({ owner }) => owner === attacker))
    .flatMap((ends) => ends.filter(({ id, owner }) => owner === defender && bodyOf[age.hearts[id]] !== homeland));
  return { provinces: [...new Set(beaches)], isBySea: true };
}

/** The length of a block's border with each other state. */
export function neighborsOfBlock({ provinceMap, provinces }: Age, block: readonly Province[]): Map<number, number> {
  const lengths = new Map<number, number>();
  for (const { id } of block) {
    for (const { province, length } of provinceMap[id]) {
      const { owner } = provinces[province];
      if (owner !== block[0].owner) lengths.set(owner, (lengths.get(owner) ?? 0) + length);
    }
  }
  return lengths;
}
