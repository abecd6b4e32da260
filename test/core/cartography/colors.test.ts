import { expect, test } from 'vitest';
import { coverAt } from '../../../core/cartography/chart/terrain.ts';
import { mixColors } from '../../../core/cartography/color.ts';
import { createGroundPainter } from '../../../core/cartography/ground.ts';
import { appearanceOf, DEFAULT_LOOK } from '../../../core/cartography/look.ts';
import { STYLES } from '../../../core/cartography/styles.ts';
import { VIEWS } from '../../../core/cartography/views.ts';
import { neighborsOf } from '../../../core/geometry/mesh.ts';
import { NONE } from '../../../core/regions/world.ts';
import { momentOf, statesOfCells } from '../../../core/simulation/moment.ts';
import { chartOf, makeWorld, mean } from '../worlds.ts';

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const VISIONS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

const times = (matrix: number[], values: number[]) =>
  [0, 3, 6].map((row) => values.reduce((sum, value, column) => sum + matrix[row + column] * value, 0));

function labOf(color: number, vision: number[]) {
  const linear = [16, 8, 0]
    .map((shift) => ((color >> shift) & 255) / 255)
    .map((value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92));
  const [x, y, z] = times([0.433, 0.377, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873], times(vision, linear)).map(
    (value) => Math.cbrt(Math.max(0.008, value)),
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE 1976. About 2 can just be seen. */
function difference(first: number, second: number, vision = VISIONS.usual) {
  const [one, other] = [labOf(first, vision), labOf(second, vision)];
  return Math.hypot(...one.map((value, axis) => value - other[axis]));
}

const world = makeWorld('colours', { cells: 8000, states: 30 }, 300);

test("every data view's scale can be read with any kind of colour vision", () => {
  const subject = { ...appearanceOf(DEFAULT_LOOK), moment: momentOf(world) };
  const ramps = Object.values(VIEWS)
    .flatMap((view) => view.legends(subject))
    .filter((legend) => legend.kind === 'ramp');
  const confused = ramps.flatMap(({ title, ramp }) =>
    Object.entries(VISIONS).flatMap(([name, vision]) =>
      // Stops that are next to each other may be close, but none further apart may look the same.
      ramp.flatMap(([value, color], index) =>
        ramp
          .slice(index + 2)
          .filter(([, other]) => difference(color, other, vision) < 8)
          .map(([other]) => `${title}: ${value} and ${other} with ${name}`),
      ),
    ),
  );
  expect(ramps.length).toBeGreaterThanOrEqual(9);
  expect(confused).toEqual([]);
});

test('on a political map, neighbours are never alike and no state is like the water', () => {
  const { palette, tints } = STYLES.political;
  const shown = tints.colors.map((color) => mixColors(palette.land, color, tints.opacity));
  expect(Math.min(...shown.map((color) => difference(color, palette.water)))).toBeGreaterThan(12);
  for (const year of [0, 100, 200, 300]) {
    const moment = momentOf(world, year);
    const stateOf = statesOfCells(moment);
    const pairs = new Set(
      Array.from(stateOf).flatMap((state, cell) =>
        neighborsOf(world.mesh, cell)
          .filter((other) => state !== NONE && stateOf[other] > state)
          .map((other) => `${state} ${stateOf[other]}`),
      ),
    );
    const differences = Array.from(pairs, (pair) =>
      difference(...pair.split(' ').map((state) => shown[moment.states[state].tint])),
    );
    expect(Math.min(...differences), `year ${year}`).toBeGreaterThan(9);
  }
});

test.each([1, 2.4])('in ink, the water has a tone and the land has none, at %f pixels to a point', (pixelsPerPoint) => {
  const chart = chartOf(world);
  const pixelsPerKm = 0.3;
  const [width, height] = [chart.widthKm, chart.heightKm].map((km) => Math.floor(km * pixelsPerKm));
  const frame = { left: 0, top: 0, width, height, pixelsPerPoint, pointsPerUnit: pixelsPerKm / pixelsPerPoint };
  const pixels = createGroundPainter(world, chart, appearanceOf({ ...DEFAULT_LOOK, style: STYLES.ink }))(frame);
  const [water, land] = [[], []];
  const strip = Array.from({ length: 20 }, (_, row) => row);
  for (let top = 0; top + strip.length < height; top += strip.length) {
    for (let x = 0; x < width; x += 10) {
      const wet = strip.filter((row) => coverAt(chart.terrain, x / pixelsPerKm, (top + row) / pixelsPerKm) === 'water');
      const ink = mean(strip.map((row) => 1 - pixels[4 * ((top + row) * width + x)] / 255));
      if (wet.length === strip.length) water.push(ink);
      if (wet.length === 0) land.push(ink);
    }
  }
  expect(mean(water.map((ink) => Number(ink > 0.04)))).toBeGreaterThan(0.85);
  expect(mean(land)).toBeLessThan(0.01);
});
