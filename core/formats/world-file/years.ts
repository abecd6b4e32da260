import { eraOf, worldOfEra } from '../../editing/eras.ts';
import { NONE, type World } from '../../regions/world.ts';
import { Replay } from '../../simulation/changes.ts';
import { demand } from './soundness.ts';

// Any year can be shown, and history can be cut short and run on from any, so every year must hold together.

/** What stays the same through the years of one era. */
interface Setting {
  /** By town. */
  provinceOfTown: Int32Array;
  /** The provinces that have any land. */
  landed: number[];
  /** The routes whose ends are not where their towns are, which can only be closed. */
  strayRoutes: number[];
}

function settingOf({ history: { provinceOf, annals } }: World): Setting {
  const { towns, provinces, routes } = annals;
  const hasLand = new Uint8Array(provinces.length);
  for (let cell = 0; cell < provinceOf.length; cell++) if (provinceOf[cell] !== NONE) hasLand[provinceOf[cell]] = 1;
  const strays = routes.filter(
    ({ from, to, cells }) => cells[0] !== towns[from]?.cell || (to !== NONE && cells.at(-1) !== towns[to]?.cell),
  );
  return {
    provinceOfTown: Int32Array.from(towns, ({ cell }) => provinceOf[cell]),
    landed: provinces.map(({ id }) => id).filter((id) => hasLand[id]),
    strayRoutes: strays.map(({ id }) => id),
  };
}

function checkProvinces(replay: Replay, { landed }: Setting): void {
  const [owners, lawfulOwners] = [replay.valuesOf('provinces', 'owner'), replay.valuesOf('provinces', 'lawfulOwner')];
  const capitals = replay.valuesOf('states', 'capital');
  const count = replay.counts.provinces;
  demand(
    landed.every((id) => id < count && owners[id] !== NONE && lawfulOwners[id] !== NONE) &&
      owners.subarray(0, count).every((state) => state === NONE || capitals[state] >= 0),
    'some of its land belongs to no living state',
  );
  const [formerOwners, losses] = [replay.valuesOf('provinces', 'formerOwner'), replay.valuesOf('provinces', 'event')];
  demand(
    formerOwners.every((state, id) => state === NONE || losses[id] !== NONE),
    'some of its land changed hands for no reason',
  );
}

function checkTowns(replay: Replay, { provinceOfTown }: Setting): void {
  const [populations, isGone] = [replay.valuesOf('towns', 'population'), replay.valuesOf('towns', 'isGone')];
  for (let town = 0; town < replay.counts.towns; town++) {
    if (populations[town] === 0) continue;
    demand(provinceOfTown[town] >= 0 && !isGone[town], 'a town in its history is in no state, or off the map');
  }
}

function checkStates(replay: Replay, { provinceOfTown }: Setting): void {
  const [capitals, rulers] = [replay.valuesOf('states', 'capital'), replay.valuesOf('states', 'ruler')];
  const [populations, owners] = [replay.valuesOf('towns', 'population'), replay.valuesOf('provinces', 'owner')];
  const isRuled = (capital: number, state: number): boolean =>
    rulers[state] !== NONE && populations[capital] > 0 && owners[provinceOfTown[capital]] === state;
  demand(
    capitals.every((capital, state) => capital === NONE || isRuled(capital, state)),
    'a state in its history has no ruler, or does not hold its capital',
  );
}

function checkRoutes(replay: Replay, { strayRoutes }: Setting): void {
  const isOpen = replay.valuesOf('routes', 'isOpen');
  demand(
    strayRoutes.every((id) => id >= replay.counts.routes || !isOpen[id]),
    'a route does not end at its towns',
  );
}

/** Replays every year, which also checks each gauge's range. */
export function checkYears(world: World): void {
  const replay = new Replay(world.history);
  let kept: { era: number; setting: Setting } | undefined;
  for (let year = 0; year <= world.recipe.years; year++) {
    const era = eraOf(world, year);
    if (kept?.era !== era) kept = { era, setting: settingOf(era < 0 ? world : worldOfEra(world, era)) };
    replay.runTo(year);
    for (const check of [checkProvinces, checkTowns, checkStates, checkRoutes]) check(replay, kept.setting);
  }
  demand(replay.offset === world.history.changes.length, 'its history runs past its last year');
}
