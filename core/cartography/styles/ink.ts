import { reletter, type Style } from '../style.ts';
import { PARCHMENT } from './parchment.ts';

const BLACK = 0x000000;
const WHITE = 0xffffff;

/** Solid black and white alone, so that a press needs no screen of grey. */
export const INK: Style = {
  ...PARCHMENT,
  title: 'Ink',
  layers: { ...PARCHMENT.layers, paper: false },
  palette: { ...PARCHMENT.palette, land: WHITE, water: WHITE, shallows: WHITE },
  inks: { paper: WHITE, ink: BLACK, accent: BLACK },
  coast: { color: BLACK, width: 1.7 },
  ripples: { color: BLACK, width: 0.7 },
  ruling: { color: BLACK, width: 0.33 },
  river: { color: BLACK, width: 0.8 },
  border: [
    { color: WHITE, width: 6 },
    { color: BLACK, width: 2.4, dash: [0.1, 4.6] },
  ],
  ways: {
    trail: [{ color: BLACK, width: 0.7, dash: [1.4, 2.8] }],
    road: [{ color: BLACK, width: 1, dash: [5, 2.6] }],
    highway: [
      { color: BLACK, width: 3 },
      { color: WHITE, width: 1.6 },
    ],
    lane: [{ color: BLACK, width: 1, dash: [8, 3.5, 0.4, 3.5] }],
  },
  sketch: { size: 1, shade: BLACK, shadeOpacity: 0, foliage: WHITE },
  graticule: { color: BLACK, width: 0.25 },
  grid: { color: BLACK, width: 0.3 },
  text: reletter(PARCHMENT.text, (kind) => ({
    color: BLACK,
    // A sea's name needs the ruling cleared from between its letters.
    halo: { color: WHITE, width: kind === 'ocean' || kind === 'sea' ? 11 : 4.6 },
  })),
};
