import { type ReactElement, useEffect, useRef } from 'react';
import { paletteOf } from '../../core/cartography/layer-map/legend.ts';
import type { Generator } from '../../core/layers/generator.ts';
import type { Area } from '../../core/layers/patch.ts';
import type { Node } from '../../core/layers/stack.ts';
import { imageOf, penOf } from '../canvas.ts';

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
    const codes = generator.codes(node, { x, z, width, height });
    const image = imageOf(width, height, (cell) => palette[codes[cell]]);
    penOf(canvas.current)?.putImageData(image, 0, 0);
  }, [generator, node, x, z, width, height]);
  return <canvas ref={canvas} className={className} width={width} height={height} />;
}
