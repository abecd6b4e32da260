// Math.sin, Math.pow and their kin give different bits on different engines. These use only exact operations,
// so that one seed is one world everywhere.

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `start` and 1 at `end`, easing between them. `start` may be the greater. */
export function smoothstep(start: number, end: number, value: number): number {
  const share = clamp((value - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/** A bell that is 1 at 0 and ends at ±`reach`. */
export function bell(value: number, reach: number): number {
  const rest = 1 - (value * value) / (reach * reach);
  return rest > 0 ? rest * rest : 0;
}

/** Close to e to the power of −`value`, for values of 0 or more. */
export function decay(value: number): number {
  return 1 / (1 + value * (1 + value * (0.5 + value * 0.25)));
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Bhaskara's approximation, within 0.002. */
export function sine(degrees: number): number {
  const turned = degrees - 360 * Math.floor(degrees / 360);
  const half = turned % 180;
  const product = half * (180 - half);
  return ((turned < 180 ? 4 : -4) * product) / (40500 - product);
}

export function cosine(degrees: number): number {
  return sine(degrees + 90);
}

/** Pairs of input and output, by rising input. */
export type Profile = readonly (readonly [number, number])[];

/** Reads a profile along straight lines between its points, and level beyond its ends. */
export function readProfile(profile: Profile, input: number): number {
  let index = 1;
  while (index < profile.length - 1 && profile[index][0] < input) index++;
  const before = profile[index - 1];
  const after = profile[index];
  return mix(before[1], after[1], clamp((input - before[0]) / (after[0] - before[0]), 0, 1));
}
