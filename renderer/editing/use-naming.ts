import { type RefObject, useEffect, useRef } from 'react';
import { keyOf, type Reference } from '../../core/editing/marks.ts';
import { lendFocus } from '../focus.ts';
import { useTools } from './tools.ts';

/** For the field of a thing's name, which takes the focus when that thing is to be named. */
export function useNaming(thing: Reference): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  const isAsked = useTools((state) => state.naming === keyOf(thing));
  useEffect(() => {
    if (!isAsked) return;
    useTools.setState({ naming: undefined });
    lendFocus(input.current as HTMLInputElement);
  }, [isAsked]);
  return input;
}
