import { clamp } from '../../geometry/scalar.ts';
import { GOOD_INDEX, GOODS } from '../../simulation/economy/goods.ts';
import { capitalize, formatNumber } from '../../wording.ts';
import type { TownMark } from '../chart/places.ts';
import type { Way } from '../chart/ways.ts';
import { type Color, type Ramp, readRamp } from '../color.ts';
import type { Frame } from '../frame.ts';
import { discSwatch, type Legend, lineSwatch, patchSwatch } from '../legend.ts';
import type { Path } from '../scene/marks.ts';
import { type CellColors, DATA_VIEW, QUIET_LAND, type View } from '../view.ts';
import type { Chart } from '../year-chart.ts';
import { bandPaths, CLASS_WIDTHS, chevronPath, discPaths } from './overlays.ts';

// Okabe and Ito's colours, which every kind of colour vision tells apart.
const ROAD_COLOR = 0xd55e00;
const WATER_COLOR = 0x0072b2;
const SELLER_COLOR = 0x009e73;
const BUYER_COLOR = 0xcc79a7;
const FLOW_COLOR = 0x4b3f72;

const WEALTHS: Ramp = [
  [80, 0x2c1e5c],
  [110, 0x7d2f7f],
  [140, 0xcc4778],
  [200, 0xf8953f],
  [300, 0xf4e95a],
];

/** In cartloads a year. */
const TRAFFIC_CLASSES = [100, 500, 2000, 5000, 15_000, 40_000];
const POPULATION_KEY = [2000, 20_000, 100_000];
/** A good's classes, in people's yearly needs. */
const FLOW_CLASSES = [300, 2000, 8000, 25_000, 75_000, 200_000];

/** A disc's area is in step with its people. */
function discRadius(people: number): number {
  return clamp(Math.sqrt(people) / 22, 1.2, 30);
}

function trafficPaths(ways: readonly Way[], frame: Frame, color: Color): Path[] {
  return bandPaths(ways, frame, TRAFFIC_CLASSES, ({ traffic }) => traffic, color);
}

function townDiscs({ towns }: Chart, frame: Frame, colorOf: (town: TownMark) => Color): Path[] {
  return discPaths(towns, frame, ({ population }) => discRadius(population), colorOf);
}

function classKey(title: string, classes: readonly number[], color: Color): Legend {
  const swatches = classes.map((least, index) =>
    lineSwatch(`${formatNumber(least, least < 10 ? 1 : 0)} or more`, [{ color, width: CLASS_WIDTHS[index] }]),
  );
  return { kind: 'swatches', title, swatches };
}

function sizeKey(color: Color): Legend {
  return {
    kind: 'swatches',
    title: 'People',
    isToScale: true,
    swatches: POPULATION_KEY.map((people) => discSwatch(formatNumber(people), color, discRadius(people))),
  };
}

/** Rivers are left out, since they would pass for flows. */
function quietView(title: string): Omit<View, 'legends'> {
  return {
    ...DATA_VIEW,
    title,
    allows: ['relief', 'coast', 'borders', 'town-names'],
    land: (): CellColors => () => QUIET_LAND,
  };
}

export const TRAFFIC: View = {
  ...quietView('Traffic'),
  overlay({ ways }: Chart, frame: Frame): Path[] {
    const waterways = ways.filter(({ kind }) => kind !== 'road');
    const roads = ways.filter(({ kind }) => kind === 'road');
    return [...trafficPaths(waterways, frame, WATER_COLOR), ...trafficPaths(roads, frame, ROAD_COLOR)];
  },
  legends: () => [
    classKey('Cartloads a year', TRAFFIC_CLASSES, ROAD_COLOR),
    {
      kind: 'swatches',
      title: 'Carried',
      swatches: [
        patchSwatch({ title: 'By road', color: ROAD_COLOR }),
        patchSwatch({ title: 'By water', color: WATER_COLOR }),
      ],
    },
  ],
};

export const POPULATION: View = {
  ...quietView('Population'),
  overlay: (chart, frame) => townDiscs(chart, frame, () => ROAD_COLOR),
  legends: () => [sizeKey(ROAD_COLOR)],
};

export const WEALTH: View = {
  ...quietView('Wealth'),
  overlay: (chart, frame) => townDiscs(chart, frame, ({ wealth }) => readRamp(WEALTHS, wealth)),
  legends: () => [{ kind: 'ramp', title: 'Wealth a head; 100 gets by', ramp: WEALTHS }, sizeKey(0x9a9a9a)],
};

export const GOODS_FLOW: View = {
  ...quietView('Trade in a good'),
  followsGood: true,
  overlay({ ways, towns }: Chart, frame: Frame, good): Path[] {
    const { loads } = GOODS[GOOD_INDEX[good]];
    const needsOf = ({ flow }: Way): number => Math.abs(flow) / loads;
    const traders = towns.filter(({ balance }) => Math.abs(balance) / loads >= FLOW_CLASSES[0]);
    return [
      ...bandPaths(ways, frame, FLOW_CLASSES, needsOf, FLOW_COLOR),
      ...discPaths(
        traders,
        frame,
        ({ balance }) => 0.7 * discRadius(Math.abs(balance) / loads),
        ({ balance }) => (balance > 0 ? SELLER_COLOR : BUYER_COLOR),
      ),
      chevronPath(
        ways.filter((way) => needsOf(way) >= FLOW_CLASSES[2]),
        frame,
        FLOW_COLOR,
      ),
    ];
  },
  legends: ({ good }) => [
    classKey(
      `${capitalize(good)}, cartloads a year`,
      FLOW_CLASSES.map((needs) => needs * GOODS[GOOD_INDEX[good]].loads),
      FLOW_COLOR,
    ),
    {
      kind: 'swatches',
      title: 'Towns',
      swatches: [discSwatch('Sells', SELLER_COLOR, 6), discSwatch('Buys', BUYER_COLOR, 6)],
    },
  ],
};
