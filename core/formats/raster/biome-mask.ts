import type { Survey } from '../../cartography/chart.ts';
import { cssColor } from '../../cartography/color.ts';
import { bestCell } from '../../geometry/clusters.ts';
import { findCell, neighborsOf } from '../../geometry/mesh.ts';
import { length } from '../../geometry/scalar.ts';
import { BIOME_INDEX, BIOMES } from '../../regions/biome-table.ts';
import type { World } from '../../regions/world.ts';
import { BIOME_COLORS } from '../biome-colors.ts';
import { type Boundary, tracePartitions } from '../partition/partition.ts';
import {
  columnFrom,
  describePixels,
  type GridBand,
  type MaskSampler,
  type PixelGrid,
  paddingKmAt,
  skirtKm,
  xOfColumn,
  yOfRow,
} from './pixel-grid.ts';
import { scanLines } from './scan.ts';
import { coverBand, createWaters } from './waters.ts';

/** A partition's points are whole numbers, here of metres. */
const METRES_PER_KM = 1000;
/** By the index into `SURFACES`: the biome of a pixel that no nearby cell accounts for. */
const USUAL_BIOMES = [BIOME_INDEX.shore, BIOME_INDEX['open-sea'], BIOME_INDEX.lake];

function traceBiomes(survey: Survey): Boundary[] {
  const steps = tracePartitions(survey, [Int32Array.from(survey.world.biome)], { x: METRES_PER_KM, y: METRES_PER_KM });
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value[0].map(({ line, right, left }) => ({
    line: line.map(({ x, y }) => ({ x: x / METRES_PER_KM, y: y / METRES_PER_KM })),
    right,
    left,
  }));
}

function fillBiomes({ mesh, biome }: World, boundaries: Boundary[], band: GridBand): Uint8Array {
  const mask = new Uint8Array(band.width * band.rows);
  scanLines(band, boundaries).forEach((all, row) => {
    const y = yOfRow(band, row);
    // Off the map, lines end without closing, and so tell nothing of what lies between them.
    const passings = y < 0 || y > mesh.heightKm ? [] : all.filter(({ xKm }) => xKm > 0 && xKm < mesh.widthKm);
    const pixels = mask.subarray(row * band.width, (row + 1) * band.width);
    let start = 0;
    for (const { xKm, isSouthward, source } of passings) {
      pixels.fill(isSouthward ? source.right : source.left, start, columnFrom(band, xKm));
      start = columnFrom(band, xKm);
    }
    const last = passings.at(-1);
    if (last) pixels.fill(last.isSouthward ? last.source.left : last.source.right, start);
    else pixels.fill(biome[findCell(mesh, mesh.widthKm / 2, y)]);
  });
  return mask;
}

/** The biome of the nearest cell with a given surface, of one cell and its neighbours. */
function nearestBiome({ mesh, surface, biome }: World, cell: number, kind: number, x: number, y: number): number {
  const alike = [cell, ...neighborsOf(mesh, cell)].filter((candidate) => surface[candidate] === kind);
  if (alike.length === 0) return USUAL_BIOMES[kind];
  return biome[bestCell(alike, (candidate) => -length(mesh.siteX[candidate] - x, mesh.siteY[candidate] - y))];
}

/** Indices into `BIOMES`. The outlines' shores are coarser than the rasters', so pixels between the two are put right. */
export function createBiomeSampler(survey: Survey, grid: PixelGrid): MaskSampler {
  const { world } = survey;
  const waters = createWaters(survey, grid);
  const boundaries = traceBiomes(survey);
  const surfaceOfBiome = new Uint8Array(BIOMES.length);
  for (let cell = 0; cell < world.mesh.cellCount; cell++) surfaceOfBiome[world.biome[cell]] = world.surface[cell];
  const landKm = skirtKm(grid, survey.land.cellSpacingKm);
  return (band) => {
    const { surface } = coverBand(survey, waters, band);
    const mask = fillBiomes(world, boundaries, band);
    for (let row = 0, pixel = 0, cell = 0; row < band.rows; row++) {
      const y = yOfRow(band, row);
      for (let column = 0; column < band.width; column++, pixel++) {
        const x = xOfColumn(band, column);
        const paddingKm = paddingKmAt(band, x, y);
        if (paddingKm >= landKm) mask[pixel] = USUAL_BIOMES[surface[pixel]];
        else if (paddingKm > 0 || surfaceOfBiome[mask[pixel]] !== surface[pixel]) {
          cell = findCell(world.mesh, x, y, cell);
          mask[pixel] = nearestBiome(world, cell, surface[pixel], x, y);
        }
      }
    }
    return mask;
  };
}

export function biomePalette(): Int32Array {
  return Int32Array.from(BIOMES, ({ id }) => BIOME_COLORS[id]);
}

export function biomeSidecar(grid: PixelGrid): object {
  return {
    ...describePixels(grid),
    biomes: BIOMES.map(({ id, title }, index) => ({ index, id, title, color: cssColor(BIOME_COLORS[id]) })),
  };
}
