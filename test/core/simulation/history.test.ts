import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeWorld, encodeWorld } from '../../../core/formats/world-file.ts';
import { worldJson } from '../../../core/formats/world-json.ts';
import { generateWorld } from '../../../core/regions/pipeline.ts';
import { TEMPLATE_NAMES } from '../../../core/regions/terrain/templates.ts';
import { NONE, type World } from '../../../core/regions/world.ts';
import { isInhabited, isLiving, momentOf, statesOfCells } from '../../../core/simulation/moment.ts';
import { spell } from '../../../core/simulation/spelling.ts';
import { findFaults } from '../invariants.ts';
import { hashWorld, makeWorld, mean, regress } from '../worlds.ts';

const runTo = (previous: World, years: number) => generateWorld({ ...previous.recipe, years }, { previous });

describe.each(TEMPLATE_NAMES)('five centuries of %s', (template) => {
  const world = makeWorld(
    `history of ${template}`,
    { template, cells: template === 'continents' ? 100_000 : 20_000 },
    500,
  );
  const moment = momentOf(world);

  test('keep the invariants in every sampled year', () => {
    expect(findFaults(world, 12)).toEqual([]);
  });

  test('give town sizes like those of real countries, from a founding that had none such', () => {
    const slopeIn = (year: number) => {
      const sizes = momentOf(world, year).towns.map(({ population }) => population);
      return regress(
        sizes
          .sort((first, second) => second - first)
          .slice(0, 100)
          .map((size, rank) => [Math.log(rank + 1), Math.log(size)]),
      );
    };
    expect(slopeIn(0)).toBeGreaterThan(-0.6);
    expect(slopeIn(500)).toBeLessThan(-0.7);
    expect(slopeIn(500)).toBeGreaterThan(-1.3);
  });

  test('neither freeze nor collapse into one empire', () => {
    const claimed = Array.from(statesOfCells(moment), (state, cell) => [state, world.stateOf[cell]]).filter(
      ([state]) => state !== NONE,
    );
    const shares = moment.states.map(({ id }) => mean(claimed.map(([state]) => Number(state === id))));
    expect(mean(claimed.map(([now, then]) => Number(now !== then)))).toBeGreaterThan(0.05);
    expect(moment.states.filter(isLiving).length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...shares)).toBeLessThan(0.6);
    expect(moment.events.filter(({ kind, year }) => kind === 'conquest' && year > 400)).not.toEqual([]);
  });

  test('have a varied chronicle with a few great events', () => {
    const { events } = moment;
    const wordings = events.map(({ text }) => text.replace(/\{\w+\}|[\d,]+|\b\p{Lu}\S*/gu, ''));
    const commonest = Math.max(...wordings.map((wording) => wordings.filter((other) => other === wording).length));
    expect(new Set(events.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(15);
    expect(commonest / events.length).toBeLessThan(0.04);
    expect(new Set(events.map(({ text }) => spell(moment, text))).size).toBeGreaterThan(0.97 * events.length);
    expect(events.filter(({ isGreat }) => isGreat).length).toBeGreaterThanOrEqual(5);
    expect(events.filter(({ isGreat }) => isGreat).length).toBeLessThan(0.05 * events.length);
  });

  test('found villages and leave ruins, and give every changed border its event', () => {
    expect(moment.towns.filter(({ year }) => year > 0).length).toBeGreaterThan(20);
    expect(moment.events.some(({ kind }) => kind === 'ruin')).toBe(true);
    expect(moment.towns.filter((town) => !isInhabited(town) && moment.events[town.woe].kind !== 'ruin')).toEqual([]);
    expect(
      moment.provinces.filter(({ lawfulOwner, homeland, event }) => lawfulOwner !== homeland && event === NONE),
    ).toEqual([]);
  });
});

test('200 years, saved, opened and run 300 more, are 500 years; and year 200 is the same seen from year 500', async () => {
  const early = makeWorld('resumed', { cells: 12_000 }, 200);
  const whole = makeWorld('resumed', { cells: 12_000 }, 500);
  const resumed = runTo((await decodeWorld(await encodeWorld(early))) as World, 500);
  expect(Buffer.compare(await encodeWorld(resumed), await encodeWorld(whole))).toBe(0);
  expect([...worldJson(momentOf(whole, 200))].join('') === [...worldJson(momentOf(early))].join('')).toBe(true);
  expect(hashWorld(runTo(whole, 200))).toEqual(hashWorld(early));
});

test('a history is the same wherever it is broken off', async () => {
  const holds = (seed: number, stops: number[]) => {
    const whole = makeWorld(seed, { cells: 3000, wars: 2, unrest: 2, plagues: 2, villages: 2 }, 160);
    expect(hashWorld([...stops, 160].reduce(runTo, whole)).history).toEqual(hashWorld(whole).history);
  };
  await fc.assert(
    fc.property(fc.noBias(fc.nat()), fc.array(fc.noBias(fc.nat(160)), { minLength: 3, maxLength: 6 }), holds),
    {
      numRuns: 8,
      endOnFailure: true,
    },
  );
});

test('5,000 years stay sound and lively', () => {
  const world = makeWorld('long', { cells: 6000, settlements: 150 }, 5000);
  const { states, events, towns } = momentOf(world);
  expect(findFaults(world, 6)).toEqual([]);
  expect(states.filter(isLiving).length).toBeGreaterThanOrEqual(3);
  expect(events.filter(({ kind, year }) => kind === 'war' && year > 4500).length).toBeGreaterThan(10);
  expect(towns.filter(isInhabited).length).toBeGreaterThan(100);
});

test.each([
  ['wars', ['war', 'battle', 'treaty']],
  ['unrest', ['secession']],
  ['plagues', ['plague']],
  ['famines', ['famine']],
  ['floods', ['flood']],
])('with %s at 0 there is no %s', (key, kinds) => {
  const countAt = (rate: number) =>
    makeWorld(4, { cells: 4000, [key]: rate }, 300).history.annals.events.filter(({ kind }) => kinds.includes(kind))
      .length;
  expect(countAt(0)).toBe(0);
  expect(countAt(2)).toBeGreaterThan(3);
});
