import * as fc from 'fast-check';
import { afterAll } from 'vitest';
import { removeScratch } from './scratch.ts';

// The same cases on every run. Set TEST_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
afterAll(removeScratch);
