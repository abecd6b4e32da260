import { useMemo } from 'react';
import type { Inspection, Probe } from '../../core/regions/inspection.ts';
import { engine } from '../engine.ts';
import { useAnswer } from '../use-answer.ts';

export function useInspection(probe: Probe | null): Inspection | null | undefined {
  return useAnswer(useMemo(() => probe && ((): Promise<Inspection | null> => engine().inspect(probe)), [probe]));
}
