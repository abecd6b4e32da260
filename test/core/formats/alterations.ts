import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { InputError } from '../../../core/input-error.ts';

/** `TEST_CASES=50` runs each reader's properties on fifty times as many cases. */
export function cases(count: number) {
  return { numRuns: count * Number(process.env.TEST_CASES ?? 1), endOnFailure: true };
}

/** A test's own time limit cannot stop a loop that never yields. This does, long after any sound work has ended. */
export function withoutHanging<Result>(work: () => Result, timeout = 60_000): Result {
  return runInNewContext('work()', { work }, { timeout });
}

/** What a reader gives, or undefined if it refuses with a sentence. Any other error is a crash, and is thrown on. */
export async function unlessRefused<Result>(read: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await withoutHanging(read);
  } catch (error) {
    if (error instanceof InputError && /^\S.* .*\.$/s.test(error.message) && !/\[object /.test(error.message))
      return undefined;
    throw error;
  }
}

export const anyPick = fc.noBias(fc.nat());

export function pickFrom<Item>(items: ArrayLike<Item>, pick: number) {
  return items[pick % items.length];
}

/** Each changes the bytes at a place, as a failing disk, a broken download or a careless program might. */
const BYTE_CHANGES = {
  cut: (bytes, at) => bytes.subarray(0, at),
  flip: (bytes, at, pick) => bytes.fill(bytes[at] ^ (1 << (pick % 8)), at, at + 1),
  set: (bytes, at, pick) => bytes.fill(pick, at, at + 1),
  borrow: (bytes, at, pick) => bytes.fill(pickFrom(bytes, pick), at, at + 1),
  zero: (bytes, at, pick) => bytes.fill(0, at, at + 1 + (pick % 600)),
  saturate: (bytes, at, pick) => bytes.fill(255, at, at + 1 + (pick % 4)),
  drop: (bytes, at, pick) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + (pick % 16))]),
  repeat: (bytes, at, pick) => Buffer.concat([bytes.subarray(0, at + 1 + (pick % 16)), bytes.subarray(at)]),
} satisfies Record<string, (bytes: Uint8Array, at: number, pick: number) => Uint8Array>;

export const anyByteChange = fc.record({
  kind: fc.constantFrom(...Object.keys(BYTE_CHANGES)),
  // Headers and directories, at the two ends, are where a change is hardest to survive.
  region: fc.constantFrom('anywhere', 'anywhere', 'start', 'end'),
  place: anyPick,
  pick: anyPick,
});

export function changeBytes(bytes: Uint8Array, { kind, region, place, pick }): Uint8Array {
  const offset = place % (region === 'anywhere' ? bytes.length : Math.ceil(bytes.length / 16));
  return BYTE_CHANGES[kind](Uint8Array.from(bytes), region === 'end' ? bytes.length - 1 - offset : offset, pick);
}

const STRAYS = [undefined, null, true, 0, '', 'constructor', [], [[]], {}, { toString: 1 }];
const NUMBERS = [0, 1, -1, 0.5, 1e-300, 255, 5000, 1e6, 2 ** 31, 2 ** 53 - 1, -1e300, 1e300];
const TEXTS = ['', ' ', '__proto__', '{t999}{s999}{r999}{f999}', '\ud800', 'long '.repeat(1000)];

/** Mostly a value of the same type, which only a check of its meaning can refuse. `kin` are the field's other values. */
function changeValue(value: unknown, kin: unknown[], way: number, pick: number) {
  const choices: unknown[] = [pickFrom(STRAYS, pick), pickFrom(kin, pick), pickFrom(kin, pick >> 8)];
  if (typeof value === 'number') choices.push(value + 1, value - 1, pick % 40, pick % 1000, 2 * value, -value);
  if (typeof value === 'number') choices.push(pickFrom(NUMBERS, pick), pickFrom(NUMBERS, pick >> 8));
  if (typeof value === 'string') choices.push(pickFrom(TEXTS, pick));
  if (typeof value === 'boolean') choices.push(!value, !value);
  if (Array.isArray(value))
    choices.push([], value.slice(1), value.slice(0, -1), value.toReversed(), [...value, pickFrom(value, pick)]);
  return structuredClone(pickFrom(choices, way));
}

/** Where each value is held, by its field, so that a rare field is changed as often as one that a long list repeats. */
function placesByField(holder: object, field = '', places = new Map<string, [object, string][]>()) {
  for (const [key, value] of Object.entries(holder)) {
    const inner = Array.isArray(holder) ? `${field}[]` : `${field}.${key}`;
    if (!places.has(inner)) places.set(inner, []);
    places.get(inner).push([holder, key]);
    if (typeof value === 'object' && value && !ArrayBuffer.isView(value)) placesByField(value, inner, places);
  }
  return places;
}

export const anyValueChange = fc.record({ field: anyPick, place: anyPick, way: anyPick, pick: anyPick });

/** A copy of some JSON with one value changed, and a few words that say which. */
export function changeJson(json: unknown, { field, place, way, pick }) {
  const root = { json: structuredClone(json) };
  const [name, places] = pickFrom([...placesByField(root)], field);
  const [holder, key] = pickFrom(places, place);
  const kin = places.map(([other, otherKey]) => other[otherKey]);
  const brief = () => String(JSON.stringify(holder[key])).slice(0, 60);
  const before = brief();
  holder[key] = changeValue(holder[key], kin, way, pick);
  return { json: root.json ?? null, note: `${name}: ${before} to ${brief()}` };
}

export function jsonBytes(json: unknown) {
  return new TextEncoder().encode(JSON.stringify(json));
}
