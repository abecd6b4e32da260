import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { messageOf } from '../../core/input-error.ts';
import './import.css';

/** What some work gave, or why it could not be done. */
interface Attempt<Value> {
  value?: Value;
  fault?: string;
}

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

interface Props {
  preview: ImageData | undefined;
  status: string;
  fault: string | undefined;
  /** Another preview is on its way. */
  isBusy?: boolean;
  /** The fields. */
  children: ReactNode;
}

/** A preview, with a line on what will be made or why it cannot be, beside the fields. */
export function ImportLayout({ preview, status, fault, isBusy, children }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (preview) canvas.current?.getContext('2d', { willReadFrequently: true })?.putImageData(preview, 0, 0);
  }, [preview]);
  return (
    <div className="import">
      <div>
        <div className="preview" aria-busy={isBusy || (!preview && !fault)}>
          {preview && (
            <canvas ref={canvas} role="img" aria-label="Preview" width={preview.width} height={preview.height} />
          )}
        </div>
        <p className={fault ? 'caution' : 'muted'} role="status">
          {fault ?? status}
        </p>
      </div>
      <div className="fields">{children}</div>
    </div>
  );
}
