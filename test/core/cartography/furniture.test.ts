import { expect, test } from 'vitest';
import { coverAt } from '../../../core/cartography/chart/terrain.ts';
import { cartouche } from '../../../core/cartography/furniture/cartouche.ts';
import { legendBox } from '../../../core/cartography/furniture/legend-box.ts';
import { placeFurniture } from '../../../core/cartography/furniture.ts';
import { symbolLegends } from '../../../core/cartography/legend.ts';
import { appearanceOf, DEFAULT_LOOK, switchLayers } from '../../../core/cartography/look.ts';
import { momentOf } from '../../../core/simulation/moment.ts';
import { measureWithSkia as measure } from '../../../main/engine/skia.ts';
import { chartOf, makeWorld } from '../worlds.ts';

const appearance = appearanceOf(switchLayers(DEFAULT_LOOK, ['cartouche', 'legend', 'compass'], true));
const legends = symbolLegends(appearance);
const POINTS_PER_KM = 0.45;

test.each(['continents', 'archipelago', 'pangaea'])(
  'the title, legend, compass and scale of %s stand on water',
  (template) => {
    for (const seed of ['1', '2', '3']) {
      const chart = chartOf(makeWorld(seed, { template, cells: 8000 }, 0));
      const area = { left: 0, top: 0, right: POINTS_PER_KM * chart.widthKm, bottom: POINTS_PER_KM * chart.heightKm };
      const placed = placeFurniture({ chart, appearance, pointsPerUnit: POINTS_PER_KM, measure, legends }, area);
      expect(placed).toHaveLength(4);
      for (const { layer, box } of placed) {
        const covers = [];
        for (let y = box.top; y < box.bottom; y += 2)
          for (let x = box.left; x < box.right; x += 2)
            covers.push(coverAt(chart.terrain, x / POINTS_PER_KM, y / POINTS_PER_KM));
        expect(
          covers.filter((cover) => cover !== 'water').length / covers.length,
          `${layer}, seed ${seed}`,
        ).toBeLessThan(0.02);
      }
    }
  },
);

test("a legend shrinks to keep off the land, unless its discs are the measure of the map's", () => {
  const world = makeWorld('1', { template: 'pangaea', cells: 8000 }, 0);
  const chart = chartOf(world);
  const pointsPerUnit = 0.2;
  const area = { left: 0, top: 0, right: pointsPerUnit * chart.widthKm, bottom: pointsPerUnit * chart.heightKm };
  const sizeIn = (view) => {
    const appearance = appearanceOf({ ...DEFAULT_LOOK, view });
    const legends = appearance.view.legends({ ...appearance, moment: momentOf(world) });
    const placed = placeFurniture({ chart, appearance, pointsPerUnit, measure, legends }, area);
    const { box } = placed.find(({ layer }) => layer === 'legend');
    return (box.right - box.left) / legendBox(appearance.style, legends, measure).width;
  };
  expect(sizeIn('wind')).toBeLessThan(0.9);
  expect(sizeIn('wealth')).toBeCloseTo(1);
});

test('a long title takes two lines, which are larger than the subtitle', () => {
  const labelsOf = (title: string) =>
    cartouche(appearance.style, title, 'in the year 5', measure).draw({ x: 0, y: 0 }).labels;
  const title = 'A True and Faithful Chart of the Sundered Isles and the Seas about Them';
  const [first, second, subtitle] = labelsOf(title);
  expect(`${first.text} ${second.text}`).toBe(title);
  expect(first.size).toBeGreaterThan(subtitle.size);
  expect(labelsOf('The Sundered Isles')).toHaveLength(2);
});
