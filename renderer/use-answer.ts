import { useEffect, useState } from 'react';

/**
 * The engine's answer to the latest question. The one before stays until it comes, so that nothing flickers. Null
 * says that the world has moved on, and that another question will follow.
 */
export function useAnswer<Answer>(ask: (() => Promise<Answer | null>) | null): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isLatest = true;
    if (!ask) setAnswer(undefined);
    // A question fails only if the engine stops, which is reported on its own.
    ask?.().then(
      (value) => isLatest && value !== null && setAnswer(value),
      () => undefined,
    );
    return () => {
      isLatest = false;
    };
  }, [ask]);
  return answer;
}
