import type { ReactElement, ReactNode } from 'react';

/** The room for a preview, in points. The style sheet has the same. */
export const PREVIEW_SIZE = { width: 520, height: 380 };

interface Props {
  preview: ReactElement;
  status: string | undefined;
  fault: string | undefined;
  /** The fields. */
  children: ReactNode;
}

/** A preview, with a line on what will be made or why it cannot be, beside the fields. */
export function PreviewLayout({ preview, status, fault, children }: Props): ReactElement {
  return (
    <div className="preview-layout">
      <div>
        {preview}
        <p className={fault ? 'caution' : 'muted'} role="status">
          {fault ?? status}
        </p>
      </div>
      <div className="fields">{children}</div>
    </div>
  );
}
