import { plainClimate, specialCode, valueSet } from '../codes.ts';
import { draw, startAt } from '../dice.ts';
import { changeCells, countSides, drawCells } from '../fills.ts';
import { cells } from '../patch.ts';
import type { Fill, Rule } from '../rule.ts';
import { equalCells, landCells } from '../scans.ts';

export const WARM = 1;
const LUSH = 2;
const COLD = 3;
export const FREEZING = 4;
const SPECIAL_MARKS = 15;

/** The other values among climates are kinds of ocean, and mushroom islands. */
export const isClimate = (value: number): boolean => value >= WARM && value <= FREEZING;

function temper(from: number, besides: Uint8Array, to: number): Fill {
  return changeCells(equalCells, (at, stride) => (countSides(besides, at, stride) > 0 ? to : from), from);
}

export const addSnow: Rule = {
  title: 'Add snow',
  summary: 'Gives each piece of land a climate: mostly warm, sometimes cold or freezing.',
  takes: [['climate']],
  draws: true,
  defaults: { chance: 6 },
  heirs: (value) => (value === 0 ? [0] : [WARM, COLD, FREEZING]),
  prepare: ({ chance }) => drawCells(landCells, chance, [FREEZING, COLD, WARM]),
};

export const coolWarm: Rule = {
  title: 'Cool the warm',
  summary: 'Makes warm land lush where it touches cold or freezing land.',
  takes: [['climate']],
  margins: [1],
  draws: false,
  heirs: (value) => [value, value === WARM ? LUSH : value],
  prepare: () => temper(WARM, valueSet(COLD, FREEZING), LUSH),
};

export const heatIce: Rule = {
  title: 'Heat the ice',
  summary: 'Makes freezing land merely cold where it touches warm or lush land.',
  takes: [['climate']],
  margins: [1],
  draws: false,
  heirs: (value) => [value, value === FREEZING ? COLD : value],
  prepare: () => temper(FREEZING, valueSet(WARM, LUSH), COLD),
};

export const special: Rule = {
  title: 'Special',
  summary: 'Marks a little land for the rare biomes: badlands, jungle and giant taiga.',
  takes: [['climate']],
  draws: true,
  defaults: { chance: 13 },
  heirs(value: number): number[] {
    const climate = plainClimate(value);
    if (!isClimate(climate)) return [climate];
    return [value, ...Array.from({ length: SPECIAL_MARKS }, (_, index) => specialCode(climate, 1 + index))];
  },
  isLottery: true,
  prepare: ({ chance }) =>
    changeCells(landCells, (at, _stride, x, z) => {
      const climate = plainClimate(cells[at]);
      if (!isClimate(climate)) return climate;
      startAt(x, z);
      return draw(chance) === 0 ? specialCode(climate, 1 + draw(SPECIAL_MARKS)) : cells[at];
    }),
};
