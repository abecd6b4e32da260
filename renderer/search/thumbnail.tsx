import { type ReactElement, useEffect, useRef } from 'react';
import { paintScene } from '../../core/cartography/canvas-painter.ts';
import type { Frame } from '../../core/cartography/frame.ts';
import { overlayScene } from '../../core/cartography/layer-map/overlay.ts';
import { clamp } from '../../core/geometry/scalar.ts';
import type { Game } from '../../core/minecraft/game.ts';
import { type Query, wishesOf } from '../../core/minecraft/search/query.ts';
import { type Sight, showsAt } from '../../core/minecraft/sights/kinds.ts';
import type { Plot } from '../../core/minecraft/sights/plots.ts';
import { penOf } from '../canvas.ts';
import { engine } from '../engine.ts';
import { measureText } from '../map/ink.ts';

const SIDE_POINTS = 148;
/** It shows a little more than the query's widest square, within these limits, in blocks. */
const MARGIN = 1.15;
const REACH = { least: 256, most: 8192 };
const ORIGIN = { x: 0, z: 0, name: '', color: 0x14161a };

/** The squares in which structures were asked for, but for those that would hold too many to draw. */
function plotsOf(query: Query): Plot[] {
  return wishesOf(query).flatMap((wish) => {
    const side = 2 * wish.within;
    if (!('structure' in wish) || !showsAt(wish.structure, side / SIDE_POINTS)) return [];
    return { kind: wish.structure, area: { x: -wish.within, z: -wish.within, width: side, height: side } };
  });
}

async function paintThumbnail(canvas: HTMLCanvasElement, game: Game, query: Query): Promise<void> {
  const widest = Math.max(...wishesOf(query).map(({ within }) => within));
  const reach = Math.round(clamp(MARGIN * widest, REACH.least, REACH.most));
  const side = canvas.width;
  const scale = { pointsPerUnit: SIDE_POINTS / (2 * reach), pixelsPerPoint: side / SIDE_POINTS };
  const frame: Frame = { ...scale, left: -side >> 1, top: -side >> 1, width: side, height: side };
  const plots = plotsOf(query);
  const kinds = [...new Set(plots.map(({ kind }) => kind))];
  const [ground, ...found] = await Promise.all([
    engine().paintLayers({ game }, { hasRelief: false, isAmplified: false }, frame),
    ...plots.map((plot) => engine().surveyPlot({ game }, plot)),
  ]);
  const pen = penOf(canvas);
  if (!pen) return;
  pen.putImageData(new ImageData(ground as Uint8ClampedArray<ArrayBuffer>, side, side), 0, 0);
  const sightsIn = (kind: string): Sight[] => found.flat().filter((sight) => sight.kind === kind);
  const overlay = { markers: kinds.length > 0 ? [] : [ORIGIN], hasChunkGrid: false, sights: { kinds, sightsIn } };
  paintScene(pen, overlayScene(overlay, frame, measureText), frame);
}

/** The land around a seed's origin. Its holder gives each seed a new one, so it is painted only once. */
export function Thumbnail({ game, query }: { game: Game; query: Query }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const first = useRef({ game, query });
  useEffect(() => {
    // It fails only if the engine stops, which is reported on its own.
    if (canvas.current) paintThumbnail(canvas.current, first.current.game, first.current.query).catch(() => undefined);
  }, []);
  const side = Math.round(SIDE_POINTS * devicePixelRatio);
  return <canvas ref={canvas} width={side} height={side} />;
}
