import { createRequire } from 'node:module';

/** The built package, loaded by Node itself, since the test runner's loader would slow it down. */
export const library: typeof import('../../../main/library/library.ts') = createRequire(import.meta.url)('terrane');
