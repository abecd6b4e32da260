import { type Box, boundsOf, type Point } from '../../geometry/plane.ts';
import type { Label, MeasureText, Scene } from '../scene/marks.ts';
import { placePaths } from '../scene/shapes.ts';
import { setStraight } from '../scene/typesetting.ts';
import type { TextStyle } from '../style.ts';

/** Something that stands on a map and takes room from it, such as a legend. Sizes are in points. */
export interface Piece {
  width: number;
  height: number;
  /** Whether the map is measured against it, so that it would be wrong at any other size. */
  isToScale?: boolean;
  draw(corner: Point): Scene;
}

/** The same piece drawn smaller or larger. Its lines keep their widths. */
export function scaledPiece(piece: Piece, factor: number): Piece {
  return {
    width: factor * piece.width,
    height: factor * piece.height,
    draw(corner: Point): Scene {
      const { paths, labels } = piece.draw({ x: 0, y: 0 });
      const move = ({ x, y }: Point): Point => ({ x: corner.x + factor * x, y: corner.y + factor * y });
      return {
        paths: placePaths(paths, corner, factor),
        labels: labels.map((label) => ({
          ...label,
          size: factor * label.size,
          runs: label.runs.map((run) => ({ ...run, ...move(run) })),
          boxes: label.boxes.map(({ left, top, right, bottom }) =>
            boundsOf([move({ x: left, y: top }), move({ x: right, y: bottom })]),
          ),
        })),
      };
    },
  };
}

export function boxAt({ x, y }: Point, { width, height }: Pick<Piece, 'width' | 'height'>): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** Straight text in its style's smallest size. It starts at a point, or has its middle there with an `anchor` of a half. */
export function note(text: string, style: TextStyle, { x, y }: Point, measure: MeasureText, anchor: number = 0): Label {
  const width = measure(text, style) * style.smallest;
  return setStraight(text, style, style.smallest, width, { x: x + (0.5 - anchor) * width, y });
}
