import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';

/** Types bind only callers who use TypeScript, and a misspelt option must not pass for one that was left out. */
export function checkOptions<Schema extends z.ZodMiniType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given, { error: en().localeError });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(`${path.length > 0 ? `The option ${path.join('.')} is` : 'The options are'} wrong. ${message}.`);
}

/** An easy slip is to pass on the other kind of world, a promise of one, or all that `editWorld` gave. */
export function checkKind(world: unknown, kind: 'region' | 'layer'): void {
  if (!((kind === 'region' ? 'mesh' : 'game') in Object(world)))
    throw new InputError(`The first argument must be a ${kind} world.`);
}

/** An easy slip is to give a `URL`, or a file's bytes. */
export function checkPath(path: unknown): void {
  if (typeof path !== 'string') throw new InputError('The path must be text.');
}

export const COUNT = z.int().check(z.minimum(1));
export const AREA = z.object({ x: z.int(), z: z.int(), width: z.int(), height: z.int() });

/** A seed as its digits or its text. A number is refused if JavaScript may already have rounded it. */
export const SEED = z.pipe(
  z.union([z.string(), z.bigint(), z.int({ error: 'Give a seed that is so large, or not whole, as text' })], {
    error: 'Give text, a bigint or a whole number',
  }),
  z.transform((seed) => String(seed)),
);

export type Seed = string | bigint | number;

export interface WorkOptions {
  /** Use at most this many threads. Results never depend on it. */
  threads?: number;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export const WORK = { threads: COUNT, signal: z.instanceof(AbortSignal) };
