import { beforeEach, expect, test, vi } from 'vitest';
import { Builder } from '../../../main/engine/builder.ts';
import { Cancelled, startThread } from '../../../main/engine/thread.ts';

// A real thread needs the bundle. This one works at a job until it is stopped.
vi.mock('../../../main/engine/thread.ts', async (original) => ({
  ...(await original()),
  startThread: vi.fn(() => {
    let stop: (reason: Error) => void;
    const work = new Promise((_resolve, reject) => {
      stop = reject;
    });
    return { calls: { generate: () => work }, stop };
  }),
}));

const jobOf = (begin, after?: Promise<void>) => ({ title: 'Generating', isReplacing: false, begin, after });
const never = new Promise<void>(() => {});
let builder: Builder;

beforeEach(() => {
  builder = new Builder(() => {});
  vi.mocked(startThread).mockClear();
});

test('a job that waits its turn begins only then', async () => {
  let giveTurn: () => void;
  const turn = new Promise<void>((resolve) => {
    giveTurn = resolve;
  });
  const begin = vi.fn(async () => 'made');
  const result = builder.run(jobOf(begin, turn));
  await new Promise(setImmediate);
  expect([builder.isBusy, begin.mock.calls.length]).toEqual([true, 0]);
  giveTurn();
  expect([await result, builder.isBusy]).toEqual(['made', false]);
});

test('a job that is cancelled while it waits never begins, and costs no thread', async () => {
  const begin = vi.fn();
  const result = builder.run(jobOf(begin, never));
  builder.cancel();
  await expect(result).rejects.toThrow(Cancelled);
  expect([builder.isBusy, begin.mock.calls, vi.mocked(startThread).mock.calls]).toEqual([false, [], []]);
});

test('a job that replaces a waiting one can itself be cancelled at work', async () => {
  const waiting = builder.run(jobOf(vi.fn(), never));
  const working = builder.run(jobOf((calls) => calls.generate()));
  await expect(waiting).rejects.toThrow(Cancelled);
  expect(builder.isBusy).toBe(true);
  builder.cancel();
  await expect(working).rejects.toThrow(Cancelled);
  expect(startThread).toHaveBeenCalledOnce();
});
