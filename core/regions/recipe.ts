import { InputError } from '../input-error.ts';
import { checkSeed } from '../random/seed.ts';
import { HISTORY_PARAMETERS } from '../simulation/passes.ts';
import { formatNumber } from '../wording.ts';
import { MOST_ELONGATION } from './imported/map-size.ts';
import type { ChoiceParameter, NumberParameter, Parameter } from './stage.ts';
import { STAGES } from './stages.ts';
import type { Recipe, Settings, SettingValue } from './world.ts';
import { MOST_YEARS, USUAL_YEARS } from './years.ts';

export const PARAMETERS: ReadonlyMap<string, Parameter> = new Map(
  [...STAGES.map(({ parameters }) => parameters), HISTORY_PARAMETERS].flatMap(Object.entries),
);

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** 100,000 or 100_000 or 100 000. Read only for whole numbers, where it cannot be a decimal comma. */
const GROUPED_DIGITS = /^[1-9]\d{0,2}([,_ ]\d{3})+$/;

function readChoice(key: string, parameter: ChoiceParameter, value: SettingValue): string {
  const choice = String(value).trim().toLowerCase();
  if (parameter.choices.includes(choice)) return choice;
  throw new InputError(`${key} must be one of ${parameter.choices.join(', ')}, not "${value}".`);
}

export function readNumber(key: string, { type, minimum, maximum }: NumberParameter, value: SettingValue): number {
  let text = String(value).trim();
  if (type === 'integer' && GROUPED_DIGITS.test(text)) text = text.replace(/\D/g, '');
  // Adding 0 turns −0 into 0, which is what a file would hold.
  const number = DECIMAL.test(text) ? Number(text) + 0 : Number.NaN;
  if (number >= minimum && number <= maximum && (type === 'number' || Number.isInteger(number))) return number;
  const kind = type === 'integer' ? 'a whole number' : 'a number';
  throw new InputError(`${key} must be ${kind} from ${minimum} to ${maximum}, not "${value}".`);
}

export function defaultOf(parameter: Parameter, settings: Settings): SettingValue {
  return typeof parameter.default === 'function' ? parameter.default(settings) : parameter.default;
}

function checkShape({ widthKm, heightKm, northLatitude, southLatitude }: Settings): void {
  if (northLatitude < southLatitude) {
    throw new InputError(
      `The north edge, at ${northLatitude}°, cannot lie south of the south edge, at ${southLatitude}°.`,
    );
  }
  const ratio = Number(widthKm) / Number(heightKm);
  if (ratio > MOST_ELONGATION || ratio < 1 / MOST_ELONGATION) {
    throw new InputError(
      `A map of ${widthKm} by ${heightKm} km is too narrow: one side may be at most ${MOST_ELONGATION} times the other.`,
    );
  }
}

/** Checks the given settings, which may be numbers or text, and fills in the rest. */
export function createRecipe(
  seed: string,
  given: Settings = {},
  years: number = USUAL_YEARS,
  rolls: Recipe['rolls'] = {},
): Recipe {
  checkSeed(seed);
  if (!(Number.isInteger(years) && years >= 0 && years <= MOST_YEARS)) {
    throw new InputError(
      `A history can run from 0 to ${formatNumber(MOST_YEARS)} years in all, not ${formatNumber(years)}.`,
    );
  }
  const unknown = Object.keys(given).find((key) => !PARAMETERS.has(key));
  if (unknown !== undefined) {
    throw new InputError(`There is no setting "${unknown}". The settings are ${[...PARAMETERS.keys()].join(', ')}.`);
  }
  const settings: Record<string, SettingValue> = {};
  for (const [key, parameter] of PARAMETERS) {
    const value = given[key] ?? defaultOf(parameter, settings);
    settings[key] = parameter.type === 'choice' ? readChoice(key, parameter, value) : readNumber(key, parameter, value);
  }
  checkShape(settings);
  return { seed, settings, years, ...(Object.keys(rolls).length > 0 && { rolls }) };
}

/** A recipe with some settings changed. One left at a default that depends on them, such as the height, follows. */
export function changeRecipe({ seed, settings, years, rolls }: Recipe, changes: Settings): Recipe {
  const chosen = [...PARAMETERS]
    .filter(([key, parameter]) => settings[key] !== defaultOf(parameter, settings))
    .map(([key]) => [key, settings[key]]);
  return createRecipe(seed, { ...Object.fromEntries(chosen), ...changes }, years, rolls);
}

/** What can be rolled again, by its id, and what that is called. */
export const REROLLS: ReadonlyMap<string, string> = new Map([
  ...STAGES.flatMap(({ id, reroll }): [string, string][] => (reroll ? [[id, reroll]] : [])),
  ['history', 'New history, same founding'],
]);

export function rollAgain(recipe: Recipe, id: string): Recipe {
  if (!REROLLS.has(id))
    throw new InputError(`"${id}" cannot be rolled again; only ${[...REROLLS.keys()].join(', ')} can.`);
  return { ...recipe, rolls: { ...recipe.rolls, [id]: (recipe.rolls?.[id] ?? 0) + 1 } };
}
