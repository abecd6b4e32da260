import { type ReactElement, useEffect, useRef } from 'react';
import { penOf } from '../canvas.ts';

export function ImagePreview({ image, isBusy }: { image: ImageData | undefined; isBusy?: boolean }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (image) penOf(canvas.current)?.putImageData(image, 0, 0);
  }, [image]);
  return (
    <div className="preview fitted" aria-busy={isBusy}>
      {image && <canvas ref={canvas} role="img" aria-label="Preview" width={image.width} height={image.height} />}
    </div>
  );
}
