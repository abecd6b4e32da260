import { useEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';
import type { ReadingChoices } from '../../core/formats/image/interpret.ts';
import type { PickedFile } from '../../core/protocol.ts';
import type { ReaderAnswer, ReaderRequest } from './reader.ts';

/** The latest reading of an image. It is stale while another is being made. Closing the dialog stops the work. */
export function useReading(
  file: PickedFile,
  rawWidth: number | undefined,
  choices: ReadingChoices,
): Partial<ReaderAnswer> & { isStale: boolean } {
  const [worker, setWorker] = useState<Worker>();
  const [answer, setAnswer] = useState<Partial<ReaderAnswer>>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const reader = new Worker(new URL('./reader.ts', import.meta.url), { type: 'module' });
    reader.addEventListener('message', ({ data }) => setAnswer(data));
    reader.addEventListener('error', () => setFailed(true));
    reader.postMessage({ file, rawWidth } satisfies ReaderRequest);
    setWorker(reader);
    setAnswer(undefined);
    setFailed(false);
    return () => reader.terminate();
  }, [file, rawWidth]);
  useEffect(() => worker?.postMessage({ choices } satisfies ReaderRequest), [worker, choices]);
  if (hasFailed) return { fault: 'The image reader stopped.', isStale: false };
  return { ...answer, isStale: !shallow(answer?.choices, choices) };
}
