import { neighborsOf } from '../../geometry/mesh.ts';
import { LAKE, LAND, NONE, SEA } from '../../regions/world.ts';
import type { Landmark, Route, Town } from '../../simulation/gauges.ts';
import { isInhabited, provinceAt } from '../../simulation/moment.ts';
import { breakRoadsAt, buildRoad, handOn, planRoad } from '../../simulation/network/road-building.ts';
import { isSeaPort, openWaterRoute, planVoyage } from '../../simulation/network/sailing.ts';
import { Works } from '../../simulation/network/works.ts';
import { countOf, sentence } from '../../simulation/phrases.ts';
import { touchesSea } from '../../simulation/places.ts';
import { byFallingSize } from '../../simulation/townships.ts';
import type { Workshop } from '../workshop.ts';

/** A road is surveyed again if the ground under it has risen or sunk by this much. */
const UPHEAVAL_M = 250;
const LONGEST_DETOUR_SPACINGS = 60;

function stands({ world }: Workshop, town: Town): boolean {
  return !town.isGone && world.surface[town.cell] === LAND;
}

function isSound(shop: Workshop, { kind, from, to, cells }: Route): boolean {
  const { world, before, towns, works } = shop;
  const { surface, erodedM, mesh } = world;
  const ends = [towns[from], towns[to]].filter((town) => town !== undefined);
  if (!ends.every((town, index) => stands(shop, town) && town.cell === cells.at(-index))) return false;
  if (kind === 'road')
    return cells.every((cell) => surface[cell] === LAND && Math.abs(erodedM[cell] - before.erodedM[cell]) < UPHEAVAL_M);
  if (kind === 'sea') return ends.every(isSeaPort) && cells.slice(1, -1).every((cell) => surface[cell] === SEA);
  const floats = (cell: number): boolean => surface[cell] === LAKE || works.riverOf[cell] !== NONE;
  const isLanding = (town: Town): boolean =>
    isInhabited(town) && (floats(town.cell) || neighborsOf(mesh, town.cell).some((cell) => surface[cell] === LAKE));
  return ends.every(isLanding) && cells.slice(1, -1).every(floats);
}

/** Takes routes off the map, and the roads among them off the ground. */
export function tearUp(shop: Workshop, routes: readonly Route[]): void {
  if (routes.length === 0) return;
  for (const route of routes) Object.assign(route, { isOpen: 0, isGone: 1, traffic: 0 });
  // A road that a new town once cut in two still marks the ground, though its halves have taken over from it.
  for (const route of shop.routes) if (!route.isOpen) route.isGone = 1;
  shop.works = new Works(shop);
}

function joinByRoad(shop: Workshop, from: number, to: number): Route[] {
  const { bodyOf } = shop.world;
  return from !== to && bodyOf[from] === bodyOf[to] ? buildRoad(shop, planRoad(shop, from, to)) : [];
}

function reroute(shop: Workshop, { kind, from, to, cells }: Route): Route[] {
  const [start, end] = [shop.towns[from], shop.towns[to] as Town | undefined];
  if (!stands(shop, start) || (end && !stands(shop, end))) return [];
  if (kind === 'road') return joinByRoad(shop, start.cell, end?.cell ?? cells[cells.length - 1]);
  if (kind === 'river' || !isSeaPort(start)) return [];
  const voyage = planVoyage(shop, start, LONGEST_DETOUR_SPACINGS, (port) => port === end);
  return voyage.length > 0 ? [openWaterRoute(shop, 'sea', voyage)] : [];
}

/** The towns that were joined through one that is lost are each joined to the largest of them. */
function bypass(shop: Workshop, lost: Town, broken: readonly Route[]): void {
  const [hub, ...others] = broken
    .filter(({ kind, from, to }) => kind === 'road' && to !== NONE && (from === lost.id || to === lost.id))
    .map(({ from, to }) => shop.towns[from + to - lost.id])
    .filter((town) => stands(shop, town))
    .sort(byFallingSize);
  for (const town of others) joinByRoad(shop, town.cell, hub.cell);
}

/** Routes that the ground no longer allows, or whose towns have moved, find a new way. */
export function mendRoutes(shop: Workshop): void {
  const broken = shop.routes.filter((route) => route.isOpen && !isSound(shop, route));
  const traffics = broken.map(({ traffic }) => traffic);
  tearUp(shop, broken);
  for (const town of shop.towns) {
    const hasMoved = town.cell !== shop.before.history.annals.towns[town.id]?.cell;
    if (hasMoved && stands(shop, town)) breakRoadsAt(shop, town);
    // A ruin that loses a road might be cut off if it were settled again.
    if (!isInhabited(town) && broken.some(({ from, to }) => from === town.id || to === town.id)) town.livelihood = 0;
  }
  for (const [index, route] of broken.entries()) handOn(shop, route, traffics[index], reroute(shop, route));
  for (const town of shop.towns) if (!stands(shop, town)) bypass(shop, town, broken);
  if (broken.length > 0)
    shop.notes.push(
      sentence(`${countOf(broken.length, 'route')} ${broken.length > 1 ? 'were' : 'was'} laid anew or given up`),
    );
}

function hasPurpose(shop: Workshop, { kind, cell }: Landmark): boolean {
  const { world, works } = shop;
  // They mark where the seed has them, whatever becomes of the ground.
  if (kind === 'temple' || kind === 'monument') return true;
  if (provinceAt(shop, cell) === NONE) return false;
  if (kind === 'lighthouse') return touchesSea(world, cell);
  if (kind === 'bridge' && works.riverOf[cell] === NONE) return false;
  return (kind !== 'bridge' && kind !== 'pass') || works.roadEnds[cell] > 0;
}

/** Land that no one holds any more loses its roads, and a landmark goes with the ground, road or river that it served. */
export function mendLandmarks(shop: Workshop): void {
  const wild = shop.routes.filter(({ isOpen, cells }) => isOpen && provinceAt(shop, cells[0]) === NONE);
  tearUp(shop, wild);
  for (const town of shop.towns) if (provinceAt(shop, town.cell) === NONE) town.livelihood = 0;
  for (const landmark of shop.landmarks)
    if (!hasPurpose(shop, landmark)) Object.assign(landmark, { isKept: 0, isGone: 1 });
}
