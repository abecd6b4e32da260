import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Button, ProgressBar } from 'react-aria-components';
import type { Notice, Progress } from '../../core/protocol.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { engine } from '../engine.ts';
import { useApp } from '../store.ts';

/** Good news goes by itself; an error stays until it is dismissed. */
const GOOD_NEWS_MS = 5000;

function dismiss(): void {
  useApp.setState({ notice: null });
}

function NoticeView({ notice }: { notice: Notice }): ReactElement {
  const isError = notice.tone === 'error';
  useEffect(() => {
    const timer = notice.tone === 'done' ? setTimeout(dismiss, GOOD_NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className={`card notice ${notice.tone}`} role={isError ? 'alert' : 'status'}>
      {isError ? <CircleAlert size={17} aria-hidden /> : <CircleCheck size={17} aria-hidden />}
      <p>{notice.text}</p>
      <IconButton icon={X} label="Dismiss" onPress={dismiss} />
    </div>
  );
}

function ProgressView({ progress: { title, share } }: { progress: Progress }): ReactElement {
  // Cancelling the first world would leave an empty window.
  const hasWorld = useApp((state) => state.snapshot !== null);
  return (
    <div className="card progress">
      <ProgressBar aria-label={title} value={100 * share}>
        <span>{title}…</span>
        <div className="meter">
          <div style={{ width: `${100 * share}%` }} />
        </div>
      </ProgressBar>
      {hasWorld && (
        <Button className="button" onPress={() => engine().cancel()}>
          Cancel
        </Button>
      )}
    </div>
  );
}

export function Notices(): ReactElement {
  const notice = useApp((state) => state.notice);
  const progress = useApp((state) => state.progress);
  return (
    <div className="notices">
      {progress && <ProgressView progress={progress} />}
      {notice && <NoticeView notice={notice} />}
    </div>
  );
}
