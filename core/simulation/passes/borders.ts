import { isLocked } from '../../editing/marks.ts';
import type { Age } from '../age.ts';
import type { EventKind } from '../annals.ts';
import { recordEvent } from '../chronicle.ts';
import type { Province } from '../gauges.ts';
import { capitalOf, provinceAt } from '../moment.ts';
import { isSeaPort } from '../network/sailing.ts';
import { definePass, type Pass } from '../pass.ts';
import { listTowns, refer } from '../phrases.ts';
import { townsOfProvinces } from '../politics/census.ts';
import { areAtWar } from '../politics/relations.ts';
import { endOccupations, findBlocks, neighborsOfBlock, occupy } from '../politics/territory.ts';
import { retint } from '../politics/tints.ts';
import { bestOf } from '../tallies.ts';

/** A piece of a state that lies on its capital's landmass, but apart from it, needs a port and this many provinces. */
const FEWEST_APART = 3;

/** An enemy has an army at hand, so its border counts this many times over. */
const ENEMY_CLAIM = 10;

const UNSETTLING: readonly EventKind[] = ['conquest', 'treaty', 'secession', 'union', 'fall', 'ruin', 'harbour'];

function holdsCapital(age: Age, block: readonly Province[]): boolean {
  return block.includes(age.provinces[provinceAt(age, capitalOf(age, block[0].owner).cell)]);
}

function isReachedBySea(age: Age, block: readonly Province[]): boolean {
  const { bodyOf } = age.world;
  const isOverseas = bodyOf[age.hearts[block[0].id]] !== bodyOf[capitalOf(age, block[0].owner).cell];
  return (isOverseas || block.length >= FEWEST_APART) && townsOfProvinces(age, block).some(isSeaPort);
}

/** What was founded apart was never cut off, and stays until its borders change or its towns fail. */
function isAsFounded(age: Age, block: readonly Province[]): boolean {
  const around = block.flatMap(({ id }) => age.provinceMap[id].map(({ province }) => age.provinces[province]));
  return (
    [...block, ...around].every(({ owner, homeland }) => owner === homeland) && townsOfProvinces(age, block).length > 0
  );
}

function giveUp(age: Age, block: Province[]): void {
  const lengths = neighborsOfBlock(age, block);
  const heir = bestOf(
    [...lengths.keys()],
    (state) => (lengths.get(state) as number) * (areAtWar(age, state, block[0].owner) ? ENEMY_CLAIM : 1),
  );
  const towns = townsOfProvinces(age, block);
  const [former, next] = [refer.state(block[0].owner), refer.state(heir)];
  const places = towns.length > 0 ? listTowns(towns) : `the empty lands of ${refer.town(block[0].seat)}`;
  const tellings = [
    `cut off from the rest of ${former}, ${places} ${towns.length === 1 ? 'submits' : 'submit'} to ${next}`,
    `${former} can no longer reach ${places}, and ${next} moves in`,
  ];
  const cell = towns[0]?.cell ?? age.hearts[block[0].id];
  occupy(block, heir);
  const cause = `the want of a road or a port to ${former}`;
  endOccupations(age, recordEvent(age, { kind: 'conquest', cell, cause, tellings, towns: towns.map(({ id }) => id) }));
}

function isStray(age: Age, block: readonly Province[]): boolean {
  return (
    !holdsCapital(age, block) &&
    neighborsOfBlock(age, block).size > 0 &&
    !isLocked(age.world, 'state', block[0].owner) &&
    !isReachedBySea(age, block) &&
    !isAsFounded(age, block)
  );
}

/** The smallest stray goes first, since it may join a larger one to its state again. */
function tidy(age: Age): void {
  for (;;) {
    const blocks = findBlocks(age);
    const strays = blocks.filter((block) => isStray(age, block));
    if (strays.length === 0) {
      retint(age, blocks);
      return;
    }
    giveUp(age, strays.sort((first, second) => first.length - second.length)[0]);
  }
}

/** Land that a state cannot reach by road or by sea goes to the neighbour that hems it in most. */
export const bordersPass: Pass = definePass({
  id: 'borders',
  found: (age) => retint(age),
  advance(age) {
    // Nothing moves a border, empties a town or closes a port without an event.
    const recent = age.events.slice(age.events.findLastIndex(({ year }) => year < age.year) + 1);
    if (recent.some(({ kind }) => UNSETTLING.includes(kind))) tidy(age);
  },
});
