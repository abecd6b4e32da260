import { cellSpacingKm, spanKm } from '../../geometry/mesh.ts';
import { decay, smoothstep } from '../../geometry/scalar.ts';
import { BIOMES } from '../../regions/biome-table.ts';
import { SEA, type World } from '../../regions/world.ts';
import { type Color, mixColors, type Ramp, readRamp } from '../color.ts';
import { LAYER_NAMES } from '../layers.ts';
import type { Palette, Style } from '../style.ts';
import { type CellColors, DATA_VIEW, type View } from '../view.ts';

/** How far the pale band reaches from the shore, on natural ground and on plain. */
const SHALLOWS_SPANS = 0.004;
const PLAIN_SHALLOWS_SPANS = 0.012;

const LAND_HEIGHTS: Ramp = [
  [0, 0x5f9f7e],
  [200, 0x98c395],
  [500, 0xe2dfa4],
  [1000, 0xe6bd72],
  [2000, 0xb9834f],
  [3500, 0x7f625c],
  [5000, 0xf7f5f3],
];

function biomeColors(palette: Palette): Color[] {
  return BIOMES.map(({ id }) => palette.biomes[id]);
}

function seaColors(world: World, palette: Palette): CellColors {
  const shallowsKm = Math.max(SHALLOWS_SPANS * spanKm(world.mesh), cellSpacingKm(world.mesh) / 2);
  return (cell) =>
    mixColors(
      readRamp(palette.sea, world.bedrockM[cell]),
      palette.shallows,
      0.8 * decay(world.coastDistanceKm[cell] / shallowsKm),
    );
}

function waterColors(world: World, { palette }: Style): CellColors {
  const sea = seaColors(world, palette);
  const colors = biomeColors(palette);
  return (cell) => (world.surface[cell] === SEA ? sea(cell) : colors[world.biome[cell]]);
}

/** One colour, which pales toward the shore. */
function plainWaterColors(world: World, { palette }: Style): CellColors {
  const shallowsKm = PLAIN_SHALLOWS_SPANS * spanKm(world.mesh);
  return (cell) =>
    world.surface[cell] === SEA
      ? mixColors(palette.water, palette.shallows, decay(world.coastDistanceKm[cell] / shallowsKm))
      : palette.water;
}

export const LANDSCAPE: View = {
  title: 'Landscape',
  allows: LAYER_NAMES,
  isStyled: true,
  land({ biome, elevationM, temperatureC }: World, { ground, palette }: Style): CellColors {
    if (ground === 'plain') return () => palette.land;
    const colors = biomeColors(palette);
    return (cell) => {
      // Bare rock shows through with height, but not through ice.
      const highland = smoothstep(400, 2800, elevationM[cell]) * smoothstep(-9, 0, temperatureC[cell]);
      return mixColors(colors[biome[cell]], palette.highland, 0.75 * highland);
    };
  },
  water: (world, style) => (style.ground === 'plain' ? plainWaterColors : waterColors)(world, style),
  legends: () => [],
};

export function heightsView(title: string, heights?: View['heights']): View {
  return {
    ...DATA_VIEW,
    ...(heights && { allows: ['relief', 'coast'], isDry: true }),
    title,
    heights,
    shading: 0.9,
    land(world: World): CellColors {
      const heightM = world[heights ?? 'elevationM'];
      return (cell) => readRamp(LAND_HEIGHTS, heightM[cell]);
    },
    water: waterColors,
    legends: ({ style }) => [
      { kind: 'ramp', title: 'Height, m', ramp: LAND_HEIGHTS },
      { kind: 'ramp', title: 'Sea floor, m', ramp: style.palette.sea },
    ],
  };
}
