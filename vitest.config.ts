import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{core,main}/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
