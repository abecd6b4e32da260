import { type ComponentType, type ReactElement, useEffect, useState } from 'react';
import { showError } from './store.ts';

/**
 * A component whose code is loaded when it is first shown, which shortens the app's start. React's own `lazy` would
 * hold it back for 300 ms, though it loads in a few.
 */
export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function Deferred(props: Props): ReactElement {
    const [Loaded, setLoaded] = useState(() => loaded);
    useEffect(() => {
      load().then((component) => {
        loaded = component;
        setLoaded(() => component);
      }, showError);
    }, []);
    return Loaded ? <Loaded {...props} /> : <span hidden aria-busy />;
  };
}
