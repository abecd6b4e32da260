import { create } from 'zustand';

const useShelf = create<Record<string, unknown>>(() => ({}));

/** Like `useState`, but the value outlasts the panel that shows it. */
export function useLastingState<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  return [
    useShelf((shelf) => (shelf[name] as Value | undefined) ?? first),
    (value): void => useShelf.setState({ [name]: value }),
  ];
}
