import { describe, expect, test } from 'vitest';
import { LAYER_NAMES } from '../../../core/cartography/layers.ts';
import { symbolLegends } from '../../../core/cartography/legend.ts';
import { appearanceOf, DEFAULT_LOOK, switchLayers } from '../../../core/cartography/look.ts';
import { composePicture, pictureFrame } from '../../../core/cartography/picture.ts';
import { STYLES } from '../../../core/cartography/styles.ts';
import type { Chart } from '../../../core/cartography/year-chart.ts';
import { keyOf } from '../../../core/editing/marks.ts';
import { findClusters } from '../../../core/geometry/clusters.ts';
import { findCell } from '../../../core/geometry/mesh.ts';
import { boxAround, contains, overlaps } from '../../../core/geometry/plane.ts';
import { momentOf, statesOfCells } from '../../../core/simulation/moment.ts';
import { measureWithSkia } from '../../../main/engine/skia.ts';
import { chartOf, makeWorld } from '../worlds.ts';

describe.each(['continents', 'archipelago', 'inland-sea'])('the lettering of %s', (template) => {
  const world = makeWorld(`lettering of ${template}`, { template, cells: 20_000 }, 150);
  for (const town of world.history.annals.towns)
    if (town.id % 7 === 0) town.name = town.id % 2 ? `Великий Новгород ${town.id}` : `東京都${town.id}`;
  const chart = chartOf(world);

  /** A picture 1,500 points wide, around the largest town. */
  function compose(style: string, zoom: number, isEverythingOn = false) {
    const look = switchLayers({ ...DEFAULT_LOOK, style: STYLES[style] }, isEverythingOn ? LAYER_NAMES : [], true);
    const area = zoom === 1 ? undefined : boxAround(chart.towns[0], 1600 / zoom, 900 / zoom);
    const picture = { format: 'png', look, widthPixels: 1500, area } as const;
    const frame = pictureFrame(chart, picture);
    const { layers, lettering, reserved } = composePicture(
      chart,
      symbolLegends(appearanceOf(look)),
      picture,
      measureWithSkia,
    );
    return { frame, lettering, reserved, labels: layers.flatMap(({ sceneIn }) => sceneIn(frame).labels), layers };
  }

  describe.each(Object.keys(STYLES))('in the %s style', (style) => {
    test.each([
      [1, false],
      [2.7, true],
      [9, false],
    ])('has no label that overlaps or is cut, at %f times the whole map', (zoom, isEverythingOn) => {
      const { frame, labels, lettering } = compose(style, zoom, isEverythingOn);
      const things = [
        ...labels.map(({ boxes }) => boxes),
        ...lettering.symbols.map((symbol) => [boxAround(symbol, symbol.radius)]),
      ];
      const edges = {
        left: frame.left,
        top: frame.top,
        right: frame.left + frame.width,
        bottom: frame.top + frame.height,
      };
      const clashes = things.filter((boxes, index) =>
        things.slice(0, index).some((others) => others.some((other) => boxes.some((box) => overlaps(box, other)))),
      );
      expect(labels.length).toBeGreaterThan(zoom < 9 ? 40 : 8);
      expect(clashes).toEqual([]);
      expect(things.flat().filter((box) => !contains(edges, box))).toEqual([]);
    });
  });

  test('keeps clear of the title, the legend and the compass', () => {
    const { lettering, reserved, layers } = compose('parchment', 1, true);
    expect(layers.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['cartouche', 'legend', 'compass', 'scale-bar']),
    );
    expect(
      Object.values(lettering.labels)
        .flat()
        .filter(({ boxes }) => boxes.some((box) => reserved.some((room) => overlaps(box, room)))),
    ).toEqual([]);
  });

  test("names nearly every state, and spreads a large one's name over its own land", () => {
    const { lettering, frame } = compose('political', 1);
    const moment = momentOf(world);
    const stateOf = statesOfCells(moment);
    const names = lettering.labels['state-names'];
    expect(new Set(names.map(({ text }) => text)).size).toBeGreaterThanOrEqual(0.8 * chart.realms.length);
    for (const { text, runs } of names.filter(({ size }) => size > 13)) {
      const owners = runs.map(
        ({ x, y }) =>
          moment.states[stateOf[findCell(world.mesh, x / frame.pointsPerUnit, y / frame.pointsPerUnit)]]?.name,
      );
      expect(owners.filter((name) => name === text).length, text).toBeGreaterThan(0.7 * runs.length);
    }
  });
});

describe('a state in several pieces', () => {
  const world = makeWorld('pieces', { template: 'archipelago', cells: 20_000 }, 300);
  const chart = chartOf(world);

  function namesWith(labelling: Chart['labelling']) {
    const picture = { format: 'png', look: DEFAULT_LOOK, widthPixels: 3200 } as const;
    return composePicture({ ...chart, labelling }, [], picture, measureWithSkia).lettering.labels['state-names'];
  }

  const names = namesWith({});
  const repeated = names.find(({ text }, index) => names.findIndex((name) => name.text === text) < index);
  const isOfState = ({ text }) => text === repeated.text;
  const key = keyOf(repeated.owner);

  test('is named again on a lesser piece', () => {
    const stateOf = statesOfCells(momentOf(world));
    const { clusterOf } = findClusters(world.mesh, (cell) => stateOf[cell]);
    const { pointsPerUnit } = pictureFrame(chart, { format: 'png', look: DEFAULT_LOOK, widthPixels: 3200 });
    const cells = names.filter(isOfState).map(({ runs }) => {
      const { x, y } = runs[runs.length >> 1];
      return findCell(world.mesh, x / pointsPerUnit, y / pointsPerUnit);
    });
    expect(cells.map((cell) => stateOf[cell])).toEqual(cells.map(() => repeated.owner.id));
    expect(new Set(cells.map((cell) => clusterOf[cell])).size).toBe(cells.length);
  });

  test('has all its names hidden together, and only its chief name dragged', () => {
    expect(namesWith({ [key]: { isLabelHidden: true } }).filter(isOfState)).toEqual([]);
    const dragged = namesWith({ [key]: { labelAt: { x: 400, y: 100 } } }).filter(isOfState);
    expect(dragged).toContainEqual(repeated);
    expect(dragged).not.toContainEqual(names.find(isOfState));
  });
});

test('Cyrillic is set in each bundled family, not in one fallback', () => {
  const widths = ['alegreya', 'eb-garamond', 'alegreya-sans'].map((family) =>
    measureWithSkia('Великий Новгород', { family, face: 'regular' }),
  );
  expect(new Set(widths).size).toBe(3);
});
