import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // The tests that need other people's programs, or the registry, run apart: `--mode tools` and `--mode installs`.
    include: [['tools', 'installs'].includes(mode) ? `test/${mode}/*.test.ts` : 'test/{core,main}/**/*.test.ts'],
    // By default one core is left free, which on two doubles the time.
    maxWorkers: '100%',
    setupFiles: ['test/setup.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
