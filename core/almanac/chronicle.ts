import { positionOf } from '../cartography/chart/places.ts';
import type { Survey } from '../cartography/chart.ts';
import { loreIn } from '../editing/lore.ts';
import type { Reference } from '../editing/marks.ts';
import type { Point } from '../geometry/plane.ts';
import type { Facts } from '../simulation/annals.ts';
import { spell } from '../simulation/spelling.ts';

/** An event with its names spelled out and its place in km. */
export interface ChronicleEntry extends Omit<Facts<'events'>, 'cell'>, Point {
  lore: Reference[];
}

export interface Chronicle {
  entries: ChronicleEntry[];
  /** By id, those that have ended included. */
  stateNames: string[];
}

export function readChronicle(survey: Survey): Chronicle {
  const { world } = survey;
  const { annals } = world.history;
  const names = { ...annals, world };
  const told = (phrase: string): string => spell(names, phrase);
  return {
    entries: annals.events.map(({ cell, text, cause, ...rest }) => ({
      ...rest,
      ...positionOf(survey, cell),
      text: told(text),
      cause: told(cause),
      lore: loreIn(`${text} ${cause}`),
    })),
    stateNames: annals.states.map(({ name }) => name),
  };
}
