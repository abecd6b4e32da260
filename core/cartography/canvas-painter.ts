import type { Point } from '../geometry/plane.ts';
import { cssColor } from './color.ts';
import { cssFont } from './fonts.ts';
import type { Frame } from './frame.ts';
import type { Label, MeasureText, Path, Scene } from './scene/marks.ts';
import type { Stroke } from './style.ts';

/** The part of a 2D canvas that a scene needs. The window's canvas and Skia's both have it. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  globalAlpha: number;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  save(): void;
  restore(): void;
  scale(x: number, y: number): void;
  translate(x: number, y: number): void;
  rotate(angle: number): void;
  setLineDash(dash: number[]): void;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  clip(): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
}

/** How far the baseline lies below the middle of a line of type, as a share of its size. */
export const BASELINE_DROP = 0.28;
/** Large enough that hinting does not change the widths. */
const MEASURING_SIZE = 100;

function setStroke(pen: Pen, { color, width, opacity = 1, dash = [] }: Stroke): void {
  pen.strokeStyle = cssColor(color);
  pen.lineWidth = width;
  pen.globalAlpha = opacity;
  pen.setLineDash([...dash]);
}

function trace(pen: Pen, lines: number[][], origin: Point): void {
  pen.beginPath();
  for (const line of lines) {
    pen.moveTo(line[0] - origin.x, line[1] - origin.y);
    for (let index = 2; index < line.length; index += 2) pen.lineTo(line[index] - origin.x, line[index + 1] - origin.y);
  }
}

function paintPath(pen: Pen, { lines, stroke, fill, fillOpacity = 1 }: Path, origin: Point): void {
  trace(pen, lines, origin);
  if (fill !== undefined) {
    pen.fillStyle = cssColor(fill);
    pen.globalAlpha = fillOpacity;
    pen.fill();
  }
  // A canvas ignores a width of 0, and would use the last one.
  if (stroke && stroke.width > 0) {
    setStroke(pen, stroke);
    pen.stroke();
  }
}

/** A clip costs more than most of what it cuts, so paths in a row that have the same one share it. */
function paintPaths(pen: Pen, paths: readonly Path[], origin: Point): void {
  let clip: Path['clip'];
  for (const path of paths) {
    if (path.lines.length === 0) continue;
    if (path.clip !== clip) {
      if (clip) pen.restore();
      clip = path.clip;
      if (clip) beginClip(pen, clip, origin);
    }
    paintPath(pen, path, origin);
  }
  if (clip) pen.restore();
}

function beginClip(pen: Pen, outlines: number[][], origin: Point): void {
  pen.save();
  trace(pen, outlines, origin);
  pen.clip();
}

function paintLabel(pen: Pen, { style, size, runs }: Label, origin: Point): void {
  const paintRuns = (method: 'strokeText' | 'fillText'): void => {
    for (const { text, x, y, angle } of runs) {
      pen.save();
      pen.translate(x - origin.x, y - origin.y);
      pen.rotate(angle);
      pen[method](text, 0, BASELINE_DROP * size);
      pen.restore();
    }
  };
  pen.font = cssFont(style, size);
  if (style.halo && style.halo.width > 0) {
    setStroke(pen, style.halo);
    paintRuns('strokeText');
  }
  pen.fillStyle = cssColor(style.color);
  pen.globalAlpha = style.opacity ?? 1;
  paintRuns('fillText');
}

/** Draws a scene on a canvas whose top left pixel is the frame's. */
export function paintScene(
  pen: Pen,
  { paths, labels }: Scene,
  frame: Pick<Frame, 'left' | 'top' | 'pixelsPerPoint'>,
): void {
  // A canvas works in single precision, which far out in a layer world is coarser than a tile.
  const origin = { x: frame.left / frame.pixelsPerPoint, y: frame.top / frame.pixelsPerPoint };
  pen.save();
  pen.scale(frame.pixelsPerPoint, frame.pixelsPerPoint);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.textAlign = 'center';
  paintPaths(pen, paths, origin);
  for (const label of labels) paintLabel(pen, label, origin);
  pen.restore();
}

/** Measures with a pen, once for each text. */
export function createMeasure(pen: Pen): MeasureText {
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${font.family} ${font.face} ${text}`;
    let width = widths.get(key);
    if (width === undefined) {
      pen.font = cssFont(font, MEASURING_SIZE);
      width = pen.measureText(text).width / MEASURING_SIZE;
      widths.set(key, width);
    }
    return width;
  };
}
