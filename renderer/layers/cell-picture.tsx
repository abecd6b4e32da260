import { type ReactElement, useEffect, useRef } from 'react';
import { paletteOf } from '../../core/cartography/layer-map/legend.ts';
import type { Generator } from '../../core/layers/generator.ts';
import type { Area } from '../../core/layers/patch.ts';
import type { Node } from '../../core/layers/stack.ts';

interface Props {
  generator: Generator;
  node: Node;
  area: Area;
  className: string;
}

/** A layer's cells, one pixel each, for the style sheet to enlarge. */
export function CellPicture({ generator, node, area: { x, z, width, height }, className }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const palette = paletteOf(node.kind);
    const image = new ImageData(width, height);
    generator.codes(node, { x, z, width, height }).forEach((code, cell) => {
      image.data.set([palette[code] >> 16, (palette[code] >> 8) & 255, palette[code] & 255, 255], 4 * cell);
    });
    canvas.current?.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  }, [generator, node, x, z, width, height]);
  return <canvas ref={canvas} className={className} width={width} height={height} />;
}
