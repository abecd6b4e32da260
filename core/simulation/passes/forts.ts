import { type Age, add, occurrences } from '../age.ts';
import { recordEvent } from '../chronicle.ts';
import { ALLIES, type Landmark, RIVALS, type Route } from '../gauges.ts';
import { provinceAt, stateAt } from '../moment.ts';
import { ROAD_TRAFFIC } from '../network/network.ts';
import { definePass, type Pass } from '../pass.ts';
import { refer } from '../phrases.ts';
import { coinLandmarkName, isNear, keptLandmarks } from '../places.ts';
import { crownOf } from '../politics/crown.ts';
import { findRelation } from '../politics/relations.ts';
import { exposureTo } from '../politics/territory.ts';

const FOUNDING_FORTS = 8;
const FORTS_PER_DECADE = 0.8;
/** In town spacings: between two forts, and from a fort to a town. */
const ROOM_SPACINGS = 1.3;
const TOWN_ROOM_SPACINGS = 0.15;
/** A road from a rival is watched as if it were this many times as busy. */
const RIVAL_THREAT = 3;

/** The last cell of a road before it leaves a state. */
interface Crossing {
  road: Route;
  cell: number;
  state: number;
  neighbor: number;
  threat: number;
}

function crossingsOf(age: Age, road: Route): Crossing[] {
  const home = stateAt(age, road.cells[0]);
  const index = road.cells.findIndex((cell) => stateAt(age, cell) !== home);
  if (index < 0) return [];
  const sides = [road.cells[index - 1], road.cells[index]];
  const states = sides.map((cell) => stateAt(age, cell));
  const pact = findRelation(age, states[0], states[1])?.pact;
  if (pact === ALLIES) return [];
  const threat = road.traffic * (pact === RIVALS ? RIVAL_THREAT : 1);
  return sides.map((cell, side) => ({ road, cell, state: states[side], neighbor: states[1 - side], threat }));
}

/** A fort that the border has left behind is abandoned, and manned again if the border comes back. */
function garrison(age: Age, fort: Landmark): void {
  const province = age.provinces[provinceAt(age, fort.cell)];
  fort.isKept = Number(exposureTo(age, province, province.owner) < 1);
}

function build(age: Age, { road, cell, state, neighbor }: Crossing): void {
  const way = `the road between ${refer.town(road.from)} and ${refer.town(road.to)}`;
  const [builder, other] = [refer.state(state), refer.state(neighbor)];
  const { id } = add(age, 'landmarks', {
    kind: 'fort',
    cell,
    name: `Fort ${coinLandmarkName(age, cell)}`,
    reason: `Built by ${builder} where ${way} crossed into ${other}.`,
  });
  if (age.year === 0) return;
  const name = refer.landmark(id);
  const tellings = [
    `${builder} builds ${name} to watch the road from ${other}`,
    `${crownOf(age, state)} of ${builder} raises ${name} on ${way}, facing ${other}`,
    `a toll house on the border of ${builder} and ${other} is walled, and becomes ${name}`,
  ];
  recordEvent(age, {
    kind: 'landmark',
    cell,
    cause: `traffic over the border on ${way}`,
    tellings,
    towns: [road.from, road.to],
  });
}

/** Manned or not. */
function fortsOf({ landmarks }: Age): Landmark[] {
  return landmarks.filter(({ kind, isGone }) => kind === 'fort' && !isGone);
}

/** An abandoned fort needs half the room of a manned one. */
function isTaken(age: Age, cell: number): boolean {
  return (
    isNear(age, cell, keptLandmarks(age, 'fort'), ROOM_SPACINGS) ||
    isNear(age, cell, fortsOf(age), ROOM_SPACINGS / 2) ||
    isNear(age, cell, age.towns, TOWN_ROOM_SPACINGS) ||
    age.landmarks.some((landmark) => landmark.cell === cell)
  );
}

function fortify(age: Age, count: number): void {
  for (const fort of fortsOf(age)) garrison(age, fort);
  if (count === 0) return;
  const crossings = age.routes
    .filter(({ kind, traffic }) => kind === 'road' && traffic >= ROAD_TRAFFIC)
    .flatMap((road) => crossingsOf(age, road))
    .sort((first, second) => second.threat - first.threat);
  let left = count;
  for (const crossing of crossings) {
    if (isTaken(age, crossing.cell)) continue;
    build(age, crossing);
    if (--left === 0) return;
  }
}

/** Forts are built where the busiest roads cross a border. They help to hold their province in war. */
export const fortsPass: Pass = definePass({
  id: 'forts',
  everyYears: 10,
  found: (age) => fortify(age, occurrences(age, FOUNDING_FORTS)),
  advance: (age) => fortify(age, occurrences(age, FORTS_PER_DECADE)),
});
