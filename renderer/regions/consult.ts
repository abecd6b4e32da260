import { useMemo } from 'react';
import type { Almanac } from '../../core/almanac/almanac.ts';
import { engine } from '../engine.ts';
import { useApp } from '../store.ts';
import { useAnswer } from '../use-answer.ts';

type Answer<Name extends keyof Almanac> = ReturnType<Almanac[Name]> | null;

/** Asks the engine about a region world. Null if that world is no longer the open one. */
export function consult<Name extends keyof Almanac>(
  id: string,
  name: Name,
  ...given: Parameters<Almanac[Name]>
): Promise<Answer<Name>> {
  return Reflect.apply(engine().consult, undefined, [id, name, ...given]);
}

/** The answer about the world on screen, kept up to date. With no arguments given, nothing is asked. */
export function useConsult<Name extends keyof Almanac>(
  name: Name,
  given: Parameters<Almanac[Name]> | null,
): ReturnType<Almanac[Name]> | undefined {
  const id = useApp((state) => state.shown?.snapshot.id);
  const question = given && JSON.stringify(given);
  return useAnswer<ReturnType<Almanac[Name]>>(
    useMemo(
      () => (id && question ? (): Promise<Answer<Name>> => consult(id, name, ...JSON.parse(question)) : null),
      [id, name, question],
    ),
  );
}

/** The year that the map shows. */
export function useYear(): number {
  return useApp((state) => state.shown?.view.chart.year ?? 0);
}
