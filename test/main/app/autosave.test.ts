import { afterEach, expect, test, vi } from 'vitest';
import { Autosave } from '../../../main/app/autosave.ts';

// Only the pace is tested here. test/app/recovery.spec.ts tests the rest, in the real app.
vi.mock('electron', () => ({}));

afterEach(() => vi.useRealTimers());

/** How long after a change its copy is begun, once earlier copies have taken so long. */
async function pauseAfter(writingsMs: number[]) {
  vi.useFakeTimers();
  let begunAt = 0;
  const takes = [...writingsMs];
  const autosave = async () => {
    begunAt = performance.now();
    vi.advanceTimersByTime(takes.shift() ?? 0);
    return true;
  };
  const keeper = new Autosave({ calls: { autosave } }, ({ text }) => expect.fail(text));
  keeper.adopt({ worldPath: 'unused' }, { revisionId: 'opened' });
  for (const index of writingsMs.keys()) {
    keeper.follow({ revisionId: String(index) });
    await keeper.flush();
  }
  const changedAt = performance.now();
  keeper.follow({ revisionId: 'last' });
  await vi.runAllTimersAsync();
  return begunAt - changedAt;
}

test.each([
  ['a small world', [20, 20], 2000],
  ['a large world', [3000, 3000], 30_000],
  ['a slow first copy', [3000], 2000],
  ["a copy that a night's sleep held up", [20, 30_000_000], 2000],
])('the pause after %s', async (_name, writingsMs, pauseMs) => {
  expect(await pauseAfter(writingsMs)).toBe(pauseMs);
});
