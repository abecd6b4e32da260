import { reletter, type Style, WATER_TEXTS } from '../style.ts';
import { ATLAS } from './atlas.ts';

const PAPER = 0xf0e2c0;
const SEPIA = 0x3a2a1b;
const RUBRIC = 0x8c2a1c;
const ROSE = 0xb8493f;
const WATER = 0xc6cdb6;
const WATER_INK = 0x35505a;
/** Wide and nearly solid, since names lie over drawn woods and hills. */
const HALO = { color: PAPER, width: 4.2, opacity: 0.94 };

export const PARCHMENT: Style = {
  ...ATLAS,
  title: 'Parchment',
  ground: 'plain',
  shading: 0.4,
  crowding: 0.55,
  layers: {
    ...ATLAS.layers,
    relief: false,
    cover: false,
    sketch: true,
    paper: true,
    ripples: true,
    compass: true,
    cartouche: true,
    frame: true,
  },
  palette: { ...ATLAS.palette, land: PAPER, water: WATER, shallows: WATER },
  inks: { paper: PAPER, ink: SEPIA, accent: RUBRIC },
  coast: { color: SEPIA, width: 1.25 },
  ripples: { color: 0x46504a, width: 0.7, opacity: 0.62 },
  river: { color: 0x4a6a74, width: 0.85 },
  // A border is brushed on in two coats of wash, where a way is drawn with the pen.
  border: [
    { color: ROSE, width: 6.5, opacity: 0.18 },
    { color: ROSE, width: 2.8, opacity: 0.38 },
  ],
  ways: {
    trail: [{ color: SEPIA, width: 0.8, opacity: 0.75, dash: [1.2, 3] }],
    road: [{ color: SEPIA, width: 1.1, opacity: 0.85, dash: [4, 3] }],
    highway: [
      { color: SEPIA, width: 2.8, opacity: 0.85 },
      { color: PAPER, width: 1.4 },
    ],
    lane: [{ color: WATER_INK, width: 1, opacity: 0.6, dash: [2, 5] }],
  },
  tints: { ...ATLAS.tints, opacity: 0.22, bandOpacity: 0.4 },
  sketch: { size: 1, shade: 0x6b4c2a, shadeOpacity: 0.24, foliage: 0xc9c793 },
  graticule: { color: SEPIA, width: 0.5, opacity: 0.3 },
  grid: { color: SEPIA, width: 0.6, opacity: 0.4 },
  text: reletter(ATLAS.text, (kind, { smallest, largest }) => {
    const base = { family: 'eb-garamond', smallest: smallest + 1, largest: largest + 1, opacity: 1 } as const;
    if (kind === 'ocean' || kind === 'sea')
      return { ...base, color: WATER_INK, halo: { color: WATER, width: 4, opacity: 0.7 } };
    if (kind === 'state') return { ...base, halo: HALO, color: RUBRIC };
    return { ...base, halo: HALO, color: WATER_TEXTS.includes(kind) ? WATER_INK : SEPIA };
  }),
};
