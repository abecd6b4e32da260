import { reletter, type Style, WATER_TEXTS } from '../style.ts';
import { ATLAS } from './atlas.ts';

const HALO = { color: 0xfffdf8, width: 2.4, opacity: 0.6 };

export const POLITICAL: Style = {
  ...ATLAS,
  title: 'Political',
  ground: 'plain',
  shading: 0.5,
  layers: { ...ATLAS.layers, cover: false, tints: true, graticule: true },
  palette: { ...ATLAS.palette, land: 0xf6f3ea, water: 0xcde4f0, shallows: 0xe4f2f7 },
  coast: { color: 0x5188aa, width: 0.7, opacity: 0.9 },
  river: { color: 0x5a9cc8, width: 0.85 },
  border: [{ color: 0x4a3a48, width: 0.9, opacity: 0.85, dash: [5, 2.2, 0.6, 2.2] }],
  ways: {
    trail: [{ color: 0x6e6258, width: 0.9, opacity: 0.75, dash: [2.4, 2.4] }],
    road: [{ color: 0xa8503c, width: 1.1, opacity: 0.8 }],
    highway: [{ color: 0xb5382a, width: 2.1, opacity: 0.9 }],
    lane: [{ color: 0x3f7ba6, width: 1.1, opacity: 0.65, dash: [4, 4] }],
  },
  text: reletter(ATLAS.text, (kind, { halo }) => {
    if (kind === 'state') return { color: 0x33283a, opacity: 0.8, largest: 28, halo: { ...HALO, opacity: 0.35 } };
    if (kind === 'town' || kind === 'capital')
      return { family: 'alegreya-sans', halo: HALO, smallest: kind === 'town' ? 12 : 14 };
    return { halo: halo && HALO, ...(WATER_TEXTS.includes(kind) && { color: 0x2b6794 }) };
  }),
};
