import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/app',
  // The windows share one display, and its keyboard focus.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 30_000 },
  maxFailures: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
