import { pathKm } from '../geometry/path.ts';
import { BIOME_OF_ID } from '../layers/biomes.ts';
import { BIOMES } from '../regions/biome-table.ts';
import { blocksAt, gameBiomeAt, isInMargin, placeSource } from '../regions/imported/placement.ts';
import { MINERALS } from '../regions/minerals.ts';
import type { River } from '../regions/things.ts';
import { COMPASS } from '../regions/weather/winds.ts';
import { LAKE, NONE, SEA, type World } from '../regions/world.ts';
import { capitalize, formatNumber } from '../wording.ts';
import type { Card, Fact } from './card.ts';

export function riverAt({ rivers }: World, cell: number): River | undefined {
  return rivers.find(({ cells }) => cells.includes(cell) && cells.at(-1) !== cell);
}

/** The name of the river or the water that it ends in. */
export function mouthOf(world: World, { cells }: River): string {
  const end = cells[cells.length - 1];
  const joined = riverAt(world, end);
  return joined ? world.names.rivers[joined.id] : world.names.features[world.bodyOf[end]];
}

export function riverCard(world: World, river: River, cell: number): Card {
  return {
    kind: 'River',
    title: world.names.rivers[river.id],
    references: [{ target: 'river', id: river.id }],
    facts: [
      ['Length', `${formatNumber(pathKm(world.mesh, river.cells))} km`],
      ['Flow here', `${formatNumber(world.dischargeM3s[cell])} m³/s`],
      ['Flows into', mouthOf(world, river)],
    ],
  };
}

function climateFacts(world: World, cell: number): Fact[] {
  const directions = Object.keys(COMPASS);
  const wind = Math.round((world.windFromDegrees[cell] * directions.length) / 360) % directions.length;
  return [
    ['Temperature', `${formatNumber(world.temperatureC[cell], 1)} °C`],
    ['Rain', `${formatNumber(world.precipitationMm[cell])} mm a year`],
    ['Wind from', capitalize(directions[wind])],
  ];
}

/** Where a cell of an atlas lies in the game, written as a command takes it. */
function gameFacts({ mesh, source }: World, cell: number): Fact[] {
  if (source?.kind !== 'layers') return [];
  const place = placeSource(mesh, source)(mesh.siteX[cell], mesh.siteY[cell]);
  if (isInMargin(place)) return [];
  const { x, z } = blocksAt(source, place);
  const biome = BIOME_OF_ID.get(gameBiomeAt(source, place))?.name ?? 'unknown';
  return [
    ['Block', `x ${Math.floor(x)}, z ${Math.floor(z)}`],
    ['In the game', capitalize(biome.replaceAll('_', ' '))],
  ];
}

export function landCard(world: World, cell: number): Card {
  const { names, tractOf, mineralRichness } = world;
  const facts: Fact[] = [
    ...gameFacts(world, cell),
    ['Height', `${formatNumber(world.elevationM[cell])} m`],
    ...climateFacts(world, cell),
    ['Moisture', `${world.moisture[cell]}%`],
    ['Fertility', `${world.fertility[cell]} of 100`],
    ['Comfort', `${world.comfort[cell]} of 100`],
  ];
  if (mineralRichness[cell] > 0)
    facts.push([capitalize(MINERALS[world.mineral[cell]].name), `${mineralRichness[cell]} of 100`]);
  const places = [tractOf[cell], world.bodyOf[cell]].filter((id) => id !== NONE);
  return {
    kind: `Cell ${cell}`,
    title: BIOMES[world.biome[cell]].title,
    text: places.map((id) => names.features[id]).join(', '),
    references: places.map((id) => ({ target: 'feature', id })),
    facts,
  };
}

export function waterCard(world: World, cell: number): Card {
  const body = world.features[world.bodyOf[cell]];
  const surfaceM = world.surface[cell] === SEA ? 0 : world.elevationM[cell];
  const facts: Fact[] = [
    ...gameFacts(world, cell),
    ['Depth', `${formatNumber(Math.max(1, surfaceM - world.erodedM[cell]))} m`],
    ['Area', `${formatNumber(body.areaKm2)} km²`],
    ...climateFacts(world, cell),
  ];
  if (world.surface[cell] === LAKE) facts.unshift(['Surface', `${formatNumber(surfaceM)} m`]);
  return {
    kind: `Cell ${cell} · ${BIOMES[world.biome[cell]].title}`,
    title: world.names.features[body.id],
    references: [{ target: 'feature', id: body.id }],
    facts,
  };
}
